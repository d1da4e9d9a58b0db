// The build runs this once, to fill the code cache: node warm-up.cjs COMMAND..., each a JSON list.
import { recordCode } from '../runner/code-cache'
import { compileSparingly } from '../runner/compiler'
import { loadThroughCache } from './loading'

async function warmUp(commands: readonly string[]): Promise<void> {
  const save = recordCode()
  const { runCommand } = await import('./main')
  for (const command of commands) await runCommand(JSON.parse(command))
  const { openRegistry } = await import('./locations')
  const { loadLearner } = await import('../runner/plugins/loader')
  for (const learner of openRegistry().learners) loadLearner(learner)
  save()
}

compileSparingly()
loadThroughCache()
void warmUp(process.argv.slice(2))
