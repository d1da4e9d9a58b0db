import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { textColumn } from '../../../src/core/data/column'
import { featuresOf } from '../../../src/core/data/dataset'
import { seededRandom } from '../../../src/core/random'
import { fitSteps } from '../../../src/core/recipes/fit'
import { candidatesAmong } from '../../../src/core/recipes/steps/interactions/candidates'
import { methodsOf } from '../../../src/core/reports/methods'
import { kindred, kindredJson } from '../../support/command'
import { attachments, INTERACTIONS } from '../../support/interactions'
import { inventor } from '../../support/invented'
import { registry } from '../../support/learning'
import { scratchFile, scratchFolder } from '../../support/scratch'
import { applied, datasetOf, table } from '../../support/sheets'
import { resultsOfFile, runsOn, studyFile } from '../../support/studies'

const JOINT = 'verb × preposition'
const withStep = { dataset: { recipe: 'recipe.json' }, files: { 'recipe.json': INTERACTIONS } }
const split = { kind: 'folds', folds: 3, copies: 'apart' }
const namesIn = ({ folds }) => folds.map(({ result }) => result.joints.map(({ name }) => name))

describe('candidates', () => {
  const { below, times } = inventor(1)
  const rows = times(4000, () => times(4, () => below(2)))
  const ranked = (classOf: (row: number[]) => number, largest = 3) =>
    candidatesAmong(
      [...'abcd'].map((name, at) =>
        textColumn(
          name,
          rows.map((row) => `v${row[at]}`),
        ),
      ),
      textColumn(
        'class',
        rows.map((row) => `c${classOf(row)}`),
      ),
      largest,
    )

  test('two features that settle the class only together add its one bit', () => {
    const [first, second] = ranked(([, b, , d]) => b ^ d)
    expect(first.features).toEqual(['b', 'd'])
    expect(first.bits).toBeCloseTo(1, 1)
    expect(second?.bits ?? 0).toBeLessThan(0.01)
  })

  test('a triple adds what its pairs do not, and only if triples are asked for', () => {
    const classOf = ([a, b, c]) => a ^ b ^ c
    const strong = (largest: number) =>
      ranked(classOf, largest).flatMap(({ features, bits }) =>
        bits > 0.9 ? features.join('') : [],
      )
    expect(strong(3)).toEqual(['abc'])
    expect(strong(2)).toEqual([])
  })

  test('features that each tell their own part add nothing together', () => {
    expect(ranked(([a, b]) => 2 * a + b).filter(({ bits }) => bits > 0.01)).toEqual([])
  })
})

test('each learner keeps what helps it, and one that is not helped answers as without the step', async () => {
  const study = { learners: [{ id: 'logistic' }, { id: 'majority' }], split }
  const file = studyFile(
    { ...study, datasets: [{ file: 'table.csv', recipe: 'recipe.json' }] },
    { 'table.csv': attachments(600), ...withStep.files },
  )
  const results = await resultsOfFile(file)
  const [logistic, majority] = results.datasets[0].runs
  const plain = await runsOn(attachments(600), study)
  expect(namesIn(logistic).map(([first]) => first)).toEqual([JOINT, JOINT, JOINT])
  expect(namesIn(majority)).toEqual([[], [], []])
  const predictions = ({ folds }) => folds.map(({ result }) => result.predictions)
  expect(predictions(majority)).toEqual(predictions(plain[1]))
  expect(predictions(logistic)).not.toEqual(predictions(plain[0]))

  const { paragraphs } = methodsOf(results, { version: '1', learners: registry.learners })
  expect(paragraphs[1]).toMatch(
    /in each training part alone.*kept for Logistic regression, with their gains on the inner folds, were “verb × preposition” \(adding \d\d\.\d\d points; 3 of 3 folds\).*No joint feature was kept for Majority baseline\./,
  )
})

test('each run of a sweep chooses its own, as it would alone', async () => {
  const ib1 = (settings, sweep = undefined) =>
    runsOn(attachments(300), { ...withStep, split, learners: [{ id: 'ib1', settings, sweep }] })
  const results = ({ folds }) => folds.map(({ result }) => [result.joints, result.predictions])
  const [, ...swept] = await ib1({ k: 1 }, { k: [1, 2, 3] })
  const alone = [...(await ib1({ k: 2 })), ...(await ib1({ k: 3 }))]
  expect(swept.map(results)).toEqual(alone.map(results))
  expect(namesIn(alone[0]).flat()).toContain(JOINT)
})

test('a number is judged by its RMSE', async () => {
  const lines = attachments(400).trim().split('\n').slice(1)
  const timed = lines.map(
    (line, row) => `${line.slice(0, -1)}${(line.endsWith('V') ? 600 : 500) + (row % 37)}`,
  )
  const learners = [{ id: 'regression' }]
  const csv = `verb,preposition,article,rt\n${timed.join('\n')}\n`
  const recipe = JSON.parse(INTERACTIONS)
  recipe.steps.unshift({ step: 'choose-class', options: { column: 'rt', treat: 'number' } })
  const files = { 'recipe.json': JSON.stringify(recipe) }
  const [run] = await runsOn(csv, { ...withStep, files, learners, split })
  for (const { result } of run.folds) {
    expect(result.joints[0].name).toBe(JOINT)
    // From about 50 to about 30, which is what the one in ten exceptions leave.
    expect(result.joints[0].adds).toBeGreaterThan(12)
    expect(result.joints[0].adds).toBeLessThan(28)
  }
})

describe('the trials', () => {
  const datasetFor = (csv: string) =>
    datasetOf(applied(table(...csv.trim().split('\n')), ['interactions', {}]).data)
  /** A learner that is right wherever `isRight` says, on a table whose last feature is its class in disguise. */
  function fitted(rows: number, isRight, grouping = {}, known = undefined) {
    const lines = attachments(rows).trim().split('\n')
    const csv = lines.map(
      (line, at) => `${at ? `s${at % 10},${line.at(-1)}${at}` : 'speaker,key'},${line}`,
    )
    const own = datasetFor(csv.join('\n'))
    const dataset = { ...own, roles: { ...own.roles, ignored: [] } }
    const asked = []
    const predict = ({ training, items, classCodes }, collector) => {
      asked.push({ training, items })
      const [, keys] = items.features
      const hasJoint = training.features.some(({ name }) => name === JOINT)
      const predictions = Array.from(keys.codes, (code) => {
        const key = keys.values[code]
        const gold = training.classes.values.indexOf(key[0])
        const label = isRight(Number(key.slice(1)), hasJoint, training.rows) ? gold : 1 - gold
        return { label, distribution: [[label, 1]] }
      })
      collector.collect(predictions, items.rows, classCodes)
    }
    const notes = []
    const context = { random: seededRandom(1), note: (one) => notes.push(one) }
    const judge = { name: 'Judge', grouping, predict }
    const all = Int32Array.from({ length: rows }, (_, row) => row)
    const { steps, training } = fitSteps(dataset, all, { ...context, judge }, known)
    const added = featuresOf(training)
      .slice(5)
      .map(({ name }) => name)
    return { steps, added, asked, notes }
  }

  test('keep a clear gain, and none that may be chance', () => {
    const gaining = (gained: number) =>
      fitted(500, (row, joint) => row > (joint ? 100 : 100 + gained))
    expect(gaining(3).added).toEqual([])
    expect(gaining(5).added).toEqual([JOINT])
    expect(gaining(5).steps[0].model.kept[0].adds).toBeCloseTo(5 / 500, 10)
  })

  test('keep nothing that helps on a sample of large data, and not on the whole', () => {
    const helpingUpTo = (most: number) =>
      fitted(40_000, (row, joint, trained) => row % 4 > 0 || (joint && trained <= most)).added
    expect(helpingUpTo(30_000)).toEqual([])
    expect(helpingUpTo(40_000)).toEqual([JOINT])
  })

  test("hold out whole groups where the study's split does", () => {
    const { asked } = fitted(200, () => true, { groupBy: 'speaker' })
    expect(asked.length).toBeGreaterThanOrEqual(10)
    for (const { training, items } of asked)
      expect(Math.min(...items.features[0].codes)).toBe(training.features[0].values.length)
  })

  test('pass over a joint feature that the learner refuses, and say so if it refuses all data', () => {
    const refusing = (isRefused) =>
      fitted(200, (_, joint) => {
        if (isRefused(joint)) throw new Error('too many values.')
        return true
      })
    expect(refusing((joint) => joint)).toMatchObject({ added: [], notes: [] })
    expect(refusing(() => true).notes).toEqual([
      'No joint features were added, since Judge could not be tried on a part of the training data.',
    ])
  })

  test("are not run again for a saved model's own rows", () => {
    const { steps } = fitted(300, (_, joint) => joint)
    expect(fitted(300, () => true, {}, steps)).toMatchObject({ added: [JOINT], asked: [] })
  })
})

describe('the command', () => {
  const data = ['--learner=logistic', `--recipe=${scratchFile('recipe.json', INTERACTIONS)}`]
  data.push(`--train=${scratchFile('clauses.csv', attachments(600))}`)

  test('lists what the folds kept', () => {
    const { stdout } = kindred(['evaluate', ...data, '--folds=3', '--copies=apart'])
    expect(stdout).toMatch(/Accuracy: (8[5-9]|9\d)\.\d\d%/)
    expect(stdout).toMatch(
      /Folds that kept it +Adds \(points of accuracy\)\nverb × preposition +3 +\d\d\.\d\d\n/,
    )
  })

  test('saves a model that joins the features of new rows', () => {
    const model = join(scratchFolder(), 'clauses.model')
    expect(kindredJson(['train', ...data, `--out=${model}`]).joints[0].name).toBe(JOINT)
    expect(kindred(['show', model]).stdout).toMatch(/verb × preposition +\d\d\.\d\d +Yes/)
    const fresh = 'article,preposition,verb\nthe,on,put\nthe,with,put\na,on,eat\na,with,eat\n'
    const { stdout } = kindred(['predict', model, scratchFile('new.csv', fresh)])
    const [header, ...rows] = stdout
      .trim()
      .split('\n')
      .map((line) => line.split('\t'))
    expect(rows.map((row) => row[header.indexOf('predicted')])).toEqual(['V', 'N', 'N', 'V'])
  })
})
