import { gunzipSync, gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { range } from '../../../src/core/data/column'
import { readTestSource } from '../../../src/core/formats/read/read-source'
import { readNewRows } from '../../../src/core/models/new-data'
import { RECIPE_VERSION } from '../../../src/core/recipes/recipe'
import { plainViews } from '../../../src/core/reports/views/plain'
import { makeSplit } from '../../../src/core/splits/split'
import { buildDataset, readStored } from '../../../src/runner/datasets/datasets'
import { planRun } from '../../../src/runner/jobs/run'
import { explainItem, runJob, viewModel } from '../../../src/runner/jobs/run-job'
import { trainModel } from '../../../src/runner/jobs/training'
import { decodeModel, encodeModel } from '../../../src/runner/models/file'
import { OpenModel } from '../../../src/runner/models/open-model'
import { inventor, joined } from '../../support/invented'
import { classLearners, formLearners, formTaggers, registry } from '../../support/learning'
import { savedModel } from '../../support/models'
import { file } from '../../support/reading'
import { requested } from '../../support/wug'

const invent = inventor(5)
const table = (rows: number) => `x,y,z,count,symbol,class\n${joined(invent.numbers(rows))}`
const WORDS = ['the/D a/D that/D', 'dog/N walk/N run/N that/P', 'walk/V run/V barks/V']
const corpus = (sentences: number) =>
  joined(
    invent.times(sentences, () => WORDS.map((slot) => slot.split(' ')[invent.below(3)])),
    ' ',
  )
const FILES = {
  // The last rows have a number spelled another way, unseen values, a new class and no class.
  classifier: ['data.csv', table(80), `${table(20)}1,0,5,3.0,s9,c9\n2,0.5,7,9,s1,\n`],
  tagger: ['data.txt', corpus(60), `${corpus(8)}That/P wug/N glorps/X\n`],
}

test.for(classLearners)(
  'a reloaded $id predicts, explains and shows what a job does',
  async ({ id, kind, capabilities }) => {
    const [name, training, testing] = FILES[kind].map((text) =>
      capabilities.twoClasses ? text.replaceAll(/,c2$/gm, ',c1') : text,
    )
    const { read, job: trained, model, rowsOf } = await savedModel(id, name, training)
    const { sheet } = await readTestSource(file(name, testing), {}, read)
    const { dataset, folds } = makeSplit(trained.dataset, { kind: 'test-file', seed: 7 }, sheet)
    const job = { ...trained, dataset, fold: folds[0], foldNumber: 1 }

    const rows = (await rowsOf(name, testing)).dataset
    // A saved model knows its words, but not the rows of a table.
    const unsaved = { notes: [], ...(kind === 'classifier' && { familiarity: undefined }) }
    const expected = await runJob(job, () => {})
    expect({ ...model.predict(rows).result, notes: [] }).toEqual({ ...expected, ...unsaved })
    expect(model.explain(rows, 1)).toEqual(await explainItem({ job, item: 1 }))
    expect(plainViews(model.views())).toBe(plainViews(await viewModel(job)))
  },
)

const NOUNS = 'bak mat rol pen lama foto kade tak mol auto'
  .split(' ')
  .map((stem) => [stem, stem + (/[aeo]$/.test(stem) ? 's' : 'en')])
const FORMS = {
  classifier: () => ({
    source: requested('nouns.csv', `word,plural\n${joined(NOUNS)}`, { header: true }),
    steps: [{ step: 'choose-class', options: { column: 'plural', treat: 'form' } }],
  }),
  tagger: ([name]: string[]) => ({
    source: requested('text.txt', NOUNS.map(([one, many]) => `de/de ${many}/${one}\n`).join('')),
    steps: [{ step: 'rename', options: { column: 'tag', name } }],
  }),
}

test.for([...formLearners, ...formTaggers])(
  'a reloaded $id gives, explains and shows the forms that a job in a sandbox does',
  async ({ id, kind, defaultClass }) => {
    const { source, steps } = FORMS[kind](defaultClass)
    const roles = { class: defaultClass?.[0] }
    const { dataset } = await buildDataset({ file: source, others: {}, steps, roles })
    const job = { registry, ...planRun(registry, id, {}, dataset), dataset, seed: 7 }
    const pipeline = await readStored({
      file: source,
      others: {},
      recipe: { version: RECIPE_VERSION, steps },
    })
    const bytes = encodeModel(await trainModel(job, pipeline, () => {}))
    const model = new OpenModel({ name: 'saved', bytes }, registry)
    const rows = (await readNewRows(model.saved.pipeline, source)).dataset

    const learners = registry.learners.map((one) => ({ ...one, isBuiltIn: false }))
    const all = range(0, dataset.rows)
    const fold = { train: all, test: all, leaveOneOut: false }
    const confined = { ...job, registry: { ...registry, learners }, fold, foldNumber: 1 }
    const { predictions } = await runJob(confined, () => {})
    expect(model.predict(rows).result.predictions).toEqual(predictions)
    expect(model.explain(rows, 1)).toEqual(await explainItem({ job: confined, item: 1 }))
    expect(plainViews(model.views())).toBe(plainViews(await viewModel(confined)))
  },
)

const small = () =>
  savedModel('ib1', 'plurals.csv', 'id,end,pl\nAnna,t,en\nBert,r,s\n', { ignored: ['id'] })
const opening =
  (bytes: Uint8Array, installed = registry) =>
  () =>
    new OpenModel({ name: 'm', bytes }, installed)

test('typed arrays, special numbers and odd keys survive', async () => {
  const learned = {
    numbers: [NaN, Infinity, -Infinity, -0, 2 ** 60, 0.1, undefined, null],
    arrays: [Float64Array.of(1, NaN, 3).subarray(1), Uint8Array.of(1), Int16Array.of(-2)],
    counts: JSON.parse('{ "z": 1, "__proto__": 2, "constructor": 3 }'),
  }
  const bytes = encodeModel({ ...(await small()).model.saved, learned })
  const reloaded = decodeModel({ name: 'm', bytes }).learned
  expect(reloaded.numbers).toStrictEqual(learned.numbers)
  expect(reloaded.arrays).toStrictEqual(learned.arrays)
  expect(Object.entries(reloaded.counts)).toEqual(Object.entries(learned.counts))
})

test('a model holds no folder and nothing of an ignored column', async () => {
  const text = 'id,end,pl\nAnna,t,en\nBert,r,s\n'
  const { bytes } = await savedModel('ib1', '/private/data.csv', text, { ignored: ['id'] })
  const content = gunzipSync(bytes.subarray(16)).toString('latin1')
  expect(content).toContain('data.csv')
  expect(content).not.toMatch(/private|Anna/)
})

test('a changed byte or a lost end is reported as damage', async () => {
  const { bytes } = await small()
  // The signature, the format and gzip's own header come first.
  for (let at = 26; at < bytes.length; at += 7) {
    const changed = Uint8Array.from(bytes)
    changed[at] ^= 1
    expect(opening(changed)).toThrow('m: this model is damaged or cut short')
    expect(opening(bytes.subarray(0, at))).toThrow('m: this model is damaged or cut short')
  }
})

test('another kind of file, a newer format and a wrong part are each named', async () => {
  const { bytes, model } = await small()
  expect(opening(gzipSync('end,pl'))).toThrow('m: this is not a Kindred model.')
  expect(opening(new Uint8Array())).toThrow('m: this is not a Kindred model.')
  expect(opening(Uint8Array.from(bytes).fill(3, 15, 16))).toThrow(/newer Kindred: its format is 3/)
  expect(opening(encodeModel({ ...model.saved, vocabulary: [{}] }))).toThrow(
    'damaged: "vocabulary.0.name" is missing or wrong',
  )
})

test('a missing plugin or another version of it is named', async () => {
  const { saved } = (await small()).model
  const bytes = encodeModel({
    ...saved,
    facts: { ...saved.facts, plugins: [{ id: 'memory-based', version: '1.9.0' }] },
  })
  const withVersion = (version: string) => ({
    ...registry,
    learners: registry.learners.map((one) => ({ ...one, plugin: { ...one.plugin, version } })),
  })
  expect(opening(bytes, { ...registry, learners: [] })).toThrow(
    'memory-based 1.9.0, which is not installed',
  )
  expect(opening(bytes, withVersion('2.0.0'))).toThrow('1.9.0, but 2.0.0 is installed')
  expect(opening(bytes, withVersion('1.8.0'))).toThrow('1.9.0, but 1.8.0 is installed')
  expect(opening(bytes, withVersion('1.10.0'))().notes).toEqual([
    'This model was made with the plugin memory-based 1.9.0, and is used with 1.10.0.',
  ])
})
