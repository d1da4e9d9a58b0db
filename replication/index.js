// npm run replicate -- [EXPERIMENT]... [--jobs N]. With no experiment it runs all, and writes the page.
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { ensureBuilt } from '../build/setup.js'
import { main } from '../build/shell.js'
import { linkData } from './kindred.js'

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { jobs: { type: 'string' } },
    allowPositionals: true,
  })
  ensureBuilt()
  linkData()

  // These need npm packages, which are installed only now.
  const { limitJobs } = await import('./commands.js')
  const { EXPERIMENTS } = await import('./experiments/index.js')
  const { PAGE, pageText, sectionText } = await import('./page.js')
  if (positionals.some((name) => !Object.hasOwn(EXPERIMENTS, name)))
    throw new Error(`The experiments are: ${Object.keys(EXPERIMENTS).join(', ')}.`)
  if (values.jobs) limitJobs(values.jobs)

  for (const name of positionals) console.log(await sectionText(EXPERIMENTS[name]()))
  if (positionals.length > 0) return
  const page = await pageText(Object.entries(EXPERIMENTS).map(([name, run]) => [name, run()]))
  writeFileSync(PAGE, page)
  console.log(`Wrote ${PAGE}.`)
})
