// npm run replicate -- [EXPERIMENT]... [--page] [--jobs N]. With no experiment it runs all.
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { ensureBuilt } from '../build/setup.js'
import { main } from '../build/shell.js'
import { linkData } from './kindred.js'

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { jobs: { type: 'string' }, page: { type: 'boolean' } },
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

  const isAll = positionals.length === 0
  if (!isAll && !values.page) {
    for (const name of positionals) console.log(await sectionText(EXPERIMENTS[name]()))
    return
  }
  const names = Object.keys(EXPERIMENTS)
  const leftOut = isAll ? [] : names.filter((name) => !positionals.includes(name))
  const chosen = names.filter((name) => !leftOut.includes(name))
  const page = await pageText(
    chosen.map((name) => [name, EXPERIMENTS[name]()]),
    leftOut,
  )
  writeFileSync(PAGE, page)
  console.log(`Wrote ${PAGE}.`)
})
