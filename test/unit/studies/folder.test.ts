import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../../../build/setup.js'
import { parseRecipe } from '../../../src/core/recipes/recipe'
import { makeSplit } from '../../../src/core/splits/split'
import { writeClusterFolder } from '../../../src/runner/cluster/exporting'
import { buildDataset, buildTestSheet } from '../../../src/runner/datasets/datasets'
import { collectSource } from '../../../src/runner/datasets/sources'
import { writeStudyFolder } from '../../../src/runner/studies/folder'
import { loadStudy } from '../../../src/runner/studies/loading'
import { numbered, outlineSplit, planRuns } from '../../../src/runner/studies/planning'
import { registry } from '../../support/learning'
import { scratchFile, scratchFolder } from '../../support/scratch'
import { clauses, latencies, resultsOfFile } from '../../support/studies'

const FOLDS = { kind: 'folds', folds: 3, seed: 2 }
const request = (name, text) => ({ source: { name, bytes: Buffer.from(text) }, reading: {} })

/** Makes a dataset as the app does, and exports a study of it as the store would give it. */
async function exported({
  file,
  others = {},
  steps = [],
  roles = {},
  test,
  plan = FOLDS,
  tagging,
  learner = 'majority',
}) {
  const { dataset, recipe, reading } = await buildDataset({ file, others, steps, roles })
  const sheet =
    test && (await buildTestSheet({ file: test, training: { file, others, recipe } })).sheet
  const split = { ...makeSplit(dataset, plan, sheet), tagging }
  const own = 'files' in file.source ? file : { ...file, reading }
  const folder = join(scratchFolder(), 'study')
  await writeStudyFolder({
    ...{ registry, folder, withData: true, plugins: [{ id: 'baselines', version: '0.0.9' }] },
    design: { name: 'A study', split: plan, learners: [{ id: learner, settings: {} }] },
    datasets: [{ name: 'Data', file: own, others, recipe, test, split }],
  })
  return { folder, file: join(folder, 'study.json'), split }
}

const table = () =>
  exported({ file: request('clauses.csv', clauses(30)), roles: { class: 'form' } })
const load = (file) => loadStudy({ registry, file })

function change(file: string, edit: (content) => void) {
  const content = JSON.parse(readFileSync(file, 'utf8'))
  edit(content)
  writeFileSync(file, JSON.stringify(content))
}

async function expectSameSplit({ file, split }) {
  const [loaded] = (await load(file)).datasets
  expect(loaded.differences).toEqual([])
  expect(loaded.split.folds.map(({ train, test }) => `${train} ${test}`)).toEqual(
    split.folds.map(({ train, test }) => `${train} ${test}`),
  )
  expect(loaded.split.dataset.columns.map(({ values }) => values)).toEqual(
    split.dataset.columns.map(({ values }) => values),
  )
}

test.for([undefined, 'bins', 'categories'])(
  'a folder keeps numbers treated as %s',
  async (treat) => {
    const file = request('rt.csv', latencies(30))
    const saved = await exported({ file, roles: { class: 'rt', treat } })
    await expectSameSplit(saved)
    const [{ split }] = (await load(saved.file)).datasets
    expect(split.dataset.provenance?.outcome).toBe(treat ? undefined : 'number')
  },
)

const EXAMPLES = join(ROOT, 'examples', 'projects')

test.for(readdirSync(EXAMPLES))(
  'the folder of the example %s gives its instances and folds',
  async (id) => {
    const text = (name) => readFileSync(join(EXAMPLES, id, name), 'utf8')
    const { reading = {}, steps } = existsSync(join(EXAMPLES, id, 'recipe.json'))
      ? parseRecipe(text('recipe.json'), id)
      : {}
    const example = JSON.parse(text('example.json'))
    const source = collectSource([join(EXAMPLES, id, example.source)])
    const roles = { class: example.class }
    await expectSameSplit(await exported({ file: { source, reading }, steps, roles }))
  },
)

test.for([
  [
    'a spreadsheet with a title and decimal commas',
    {
      file: request('t.csv', 'My nouns;;\n\nf;size;c\na;1,5;X\nb;NA;Y\na;2,5;X\nb;3;Y\n'),
      roles: { class: 'c' },
    },
  ],
  [
    'a class of numbers',
    {
      file: request(
        'n.csv',
        `f,rating\n${[...Array(40).keys()].map((n) => `f${n % 3},${n * 1.5}\n`).join('')}`,
      ),
      roles: { class: 'rating' },
    },
  ],
  [
    'ARFF',
    {
      file: request(
        't.arff',
        '@relation r\n@attribute f {a,b}\n@attribute c {X,Y}\n@data\na,X\n?,Y\nb,Y\n',
      ),
      roles: { class: 'c' },
    },
  ],
  [
    'a test file',
    {
      file: request('a.csv', clauses(20)),
      test: request('b.csv', clauses(9)),
      roles: { class: 'form' },
      plan: { kind: 'test-file', seed: 1 },
    },
  ],
  [
    'disjoint parts',
    {
      file: request('a.csv', clauses(40)),
      roles: { class: 'form' },
      plan: { kind: 'disjoint-parts', parts: 2, seed: 1 },
    },
  ],
  [
    'leave-one-out',
    {
      file: request('a.csv', clauses(9)),
      roles: { class: 'form' },
      plan: { kind: 'leave-one-out', seed: 1 },
    },
  ],
  [
    'a second sheet',
    {
      file: request('a.csv', clauses(20)),
      others: { more: request('b.csv', clauses(9)) },
      steps: [{ step: 'stack', options: { sheet: 'more' } }],
      roles: { class: 'form' },
    },
  ],
])('the folder of %s gives its instances and folds', async ([, study]) => {
  await expectSameSplit(await exported(study))
})

test("a tagger's dictionary goes with the study", async () => {
  const tagging = { dictionary: { name: 'words.tsv', entries: [['runs', ['V']]] } }
  const file = request('t.conll', 'a\tD\ndog\tN\ncat\tN\n\na\tD\nruns\tV\n\na\tD\ncow\tN\nhen\tN\n')
  const study = await exported({
    file,
    roles: { class: 'column 2' },
    tagging,
    learner: 'most-frequent-tag',
  })
  const results = await resultsOfFile(study.file)
  const [{ dataset, runs }] = results.datasets
  const { test: rows, result } = runs[0].folds.find((fold) => fold.test.includes(4))
  expect(results.datasets[0].tagging).toEqual({ dictionary: 'words.tsv' })
  expect(dataset.columns[1].values[result.predictions.predicted[rows.indexOf(4)]]).toBe('V')
})

test('the saved folds are used, unless the split or the data has changed, which is said', async () => {
  const { folder, file, split } = await table()
  change(join(folder, 'folds-1.json'), ({ folds }) => folds.reverse())
  const reversed = await load(file)
  expect([...reversed.datasets[0].split.folds[0].test]).toEqual([...split.folds[2].test])
  expect(reversed.versionDifferences).toEqual([
    expect.stringContaining('the plugin baselines 0.0.9, but'),
  ])

  scratchFile('data/1/clauses.csv', clauses(31), folder)
  expect((await load(file)).datasets[0].differences).toEqual([
    'clauses.csv: it is not the file that the study was saved with.',
    expect.stringContaining('its instances are not those'),
  ])
  change(file, (study) => (study.split.folds = 5))
  const [{ differences, split: fresh }] = (await load(file)).datasets
  expect([differences[1], fresh.folds.length]).toEqual([
    expect.stringContaining('its split is not'),
    5,
  ])
})

test('saved folds that train on what they test, or name no row, are refused', async () => {
  for (const fold of [{ test: [1, 2], train: [2, 3] }, { test: [31] }, { test: [] }]) {
    const { folder, file } = await table()
    change(join(folder, 'folds-1.json'), ({ folds }) => (folds[1] = fold))
    await expect(load(file)).rejects.toThrow('folds-1.json: fold 2 must train on rows')
  }
})

test('no folder goes to a cluster whose jobs would not be those of the study’s runs', async () => {
  const { split } = await table()
  const design = { name: 'Old', split: FOLDS, learners: [{ id: 'ib1', settings: {} }] }
  const [run] = numbered(planRuns(registry, design, [outlineSplit(split)]))
  const folder = join(scratchFolder(), 'study')
  const write = (settings) =>
    writeClusterFolder({
      ...{ registry, folder, design, withData: true, plugins: [] },
      datasets: [{ name: 'Data', file: request('clauses.csv', clauses(30)), others: {}, split }],
      runs: [{ ...run, settings }],
    })
  await expect(write({ ...run.settings, k: 2 })).rejects.toThrow('could not be imported')
  expect(readdirSync(dirname(folder))).toEqual([])
  await write(run.settings)
  expect(readdirSync(folder)).toContain('kindred')
})

test('no folder is left of a study that its files no longer give', async () => {
  const { split } = await table()
  const folder = join(scratchFolder(), 'study')
  const writing = writeStudyFolder({
    ...{ registry, folder, withData: true, plugins: [] },
    design: { name: 'Old', split: FOLDS, learners: [{ id: 'majority', settings: {} }] },
    datasets: [
      { name: 'Data', file: request('../../clauses.csv', clauses(31)), others: {}, split },
    ],
  })
  await expect(writing).rejects.toThrow('no longer give the instances of this study')
  expect(readdirSync(dirname(folder))).toEqual([])
})
