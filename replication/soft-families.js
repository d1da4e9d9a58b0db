// node replication/soft-families.js [--tuned] [--jobs N] [pp|np|ms|gs|uci]...
// Soft families beside IB1-IG, on the replication's data and folds. They are no part of the paper,
// so their figures are printed for the learner's page.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { ensureBuilt, ROOT } from '../build/setup.js'
import { main } from '../build/shell.js'
import { CACHE, kindred, linkData } from './kindred.js'
import { figure, signed, stars, table } from './markdown.js'

/** @import { Run } from './results.js' */

const STUDIES = ['ms', 'gs', 'np', 'pp', 'uci']
const SOFT = { id: 'fambl', settings: { method: 'soft' } }

await main(async () => {
  const { values, positionals } = parseArgs({
    options: { jobs: { type: 'string' }, tuned: { type: 'boolean' } },
    allowPositionals: true,
  })
  if (positionals.some((name) => !STUDIES.includes(name)))
    throw new Error(`The studies are: ${STUDIES.join(', ')}.`)
  ensureBuilt()
  linkData()

  const rival = values.tuned ? 'Tuned IB1' : 'IB1-IG'
  const learners = [SOFT, { id: 'ib1', tune: values.tuned }]
  const options = values.jobs ? [`--jobs=${values.jobs}`] : []
  const rows = []
  for (const name of positionals.length > 0 ? positionals : STUDIES) {
    const folder = `soft-${name}${values.tuned ? '-tuned' : ''}`
    const { results, names } = await rerun(name, folder, learners, options)
    rows.push(...names.map((dataset) => rowOf(dataset, results.runs(dataset, ['Soft', rival]))))
  }
  const sizes = ['Families:', 'Share of types, %:', 'Stored values:']
  console.log(table(['Data', 'Soft:', `${rival}:`, 'Lead:', 'Stars', ...sizes], rows))
})

/**
 * Runs one of the replication's studies with other learners.
 * @param {string} name
 * @param {string} folder
 * @param {object[]} learners
 * @param {string[]} options
 */
async function rerun(name, folder, learners, options) {
  // These need npm packages, which are installed only now.
  const { datasetsOf } = await import('./commands.js')
  const { alignedWindows } = await import('./lexicon.js')
  const { Results } = await import('./results.js')
  if (name === 'gs') alignedWindows(name)

  const found = datasetsOf(name)
  const stored = JSON.parse(
    readFileSync(join(ROOT, 'replication', 'studies', `${name}.json`), 'utf8'),
  )
  const datasets = found.map(({ files, recipes }, at) => ({
    ...stored.datasets[at],
    file: files.length > 1 ? files : files[0],
    recipe: recipes[0],
  }))
  const file = join(CACHE, `${folder}.json`)
  writeFileSync(file, JSON.stringify({ name: folder, datasets, learners, split: stored.split }))
  const inputs = [file, ...found.flatMap(({ files, recipes }) => [...files, ...recipes])]
  const results = new Results(kindred(folder, ['run', file, '--out=.', ...options], inputs))
  return { results, names: found.map((dataset) => dataset.name) }
}

/**
 * @param {string} dataset
 * @param {Run[]} runs
 */
function rowOf(dataset, [soft, rival]) {
  return [
    ...[dataset, figure(soft.accuracy, 2), figure(rival.accuracy, 2)],
    signed(soft.accuracy - rival.accuracy),
    stars(soft.starsOver(rival)),
    figure(soft.mean('model_size')),
    figure((100 * soft.mean('model_size')) / rival.mean('model_size'), 1),
    figure(soft.mean('own_storedValues')),
  ]
}
