// The build runs this once, to fill the code cache: node warm-up.cjs COMMAND..., each a JSON list.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { recordCode } from '../runner/code-cache'
import { compileSparingly } from '../runner/compiler'
import { loadThroughCache } from './loading'

const MOST_BYTES = 150_000

async function warmUp(commands: readonly string[]): Promise<void> {
  const save = recordCode()
  const { runCommand } = await import('./main')
  for (const command of commands) await runCommand(JSON.parse(command))
  const { openRegistry } = await import('./locations')
  const { scriptsIn } = await import('../runner/built')
  const { loadLearner } = await import('../runner/plugins/loader')
  for (const learner of openRegistry().learners) loadLearner(learner)
  // The few large files that are left draw charts and write documents.
  for (const name of scriptsIn(__dirname))
    if (name.includes('-') && statSync(join(__dirname, name)).size < MOST_BYTES)
      module.require(`./${name}`)
  save()
}

compileSparingly()
loadThroughCache()
void warmUp(process.argv.slice(2))
