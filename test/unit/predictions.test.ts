import fc from 'fast-check'
import { expect, test } from 'vitest'
import { range } from '../../src/core/data/column'
import { classesOf } from '../../src/core/data/dataset'
import { predictionsText } from '../../src/core/models/predictions'
import { ClassCollector } from '../../src/core/outcomes/class/collector'
import { distributionOf } from '../../src/core/outcomes/class/predictions'
import { makeSplit } from '../../src/core/splits/split'
import { scoreProbabilities } from '../../src/core/statistics/probabilities'
import { predictionsCsv, predictionsTsv } from '../../src/core/tables/predictions'
import { datasetOf } from '../support/learning'
import { resultOf } from '../support/results'

const [ROWS, CLASSES] = [2000, 400]
const dataset = datasetOf(Array.from({ length: ROWS }, (_, row) => ['x', `c${row % CLASSES}`]))
const perfect = (test: Int32Array) => resultOf(Array.from(test, (row) => [[row % CLASSES, 1]]))
const split = makeSplit(dataset, { kind: 'folds', folds: 3, seed: 1 })
const results = split.folds.map(({ test }) => perfect(test))
const all = Int32Array.from({ length: ROWS }, (_, row) => row)
const whole = { dataset, inputs: [], unseen: new Map(), number: 1, test: all, result: perfect(all) }

test.each([
  ['evaluate', () => predictionsTsv(split, results, { firstRow: 0, distributions: true })],
  ['predict', () => predictionsText(whole, 'tsv')],
  ['a model’s CSV', () => predictionsText(whole, 'csv')],
  ['a study’s CSV', () => predictionsCsv(dataset, [{ label: 'A', settings: {}, folds: [whole] }])],
])('%s writes hundreds of classes in pieces, with every row in order', (_, write) => {
  const pieces = [...write()]
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(1_100_000)
  const [header, ...rows] = pieces
    .join('')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(/[\t,]/))
  const certain = rows.map((row, at) => row[header.indexOf(`p(c${at % CLASSES})`)])
  expect(certain).toEqual(new Array(ROWS).fill('1'))
})

const CHOICES = [
  [0.5, 0.25, 0.25],
  [0.25, 0.5, 0.25],
  [0, 0, 1],
].map((shares) => [...shares.entries()].filter(([, share]) => share > 0))

function collected(distributions, rows?: Int32Array) {
  const collector = new ClassCollector(distributions.length)
  const predictions = distributions.map((distribution) => ({ label: 0, distribution }))
  collector.collect(predictions, predictions.length, [0, 1, 2])
  return collector.finish(rows)
}

test('a distribution that item after item has is kept once', () => {
  const { predictions } = collected(new Array(1000).fill(CHOICES[0]))
  expect([...predictions.probabilities]).toEqual([0.5, 0.25, 0.25])
})

test('repeated distributions read back whole, in any order, and give the same measures', () => {
  const item = fc.tuple(fc.constantFrom(...CHOICES), fc.constantFrom('A', 'B', 'C', ''))
  const items = fc.array(item, { maxLength: 30, size: 'max' })
  const property = fc.property(items, (more) => {
    const all = [...[...'ABC'].map((gold) => [CHOICES[0], gold]), ...more]
    const distributions = all.map(([distribution]) => distribution)
    const test = range(0, all.length)
    const read = ({ predictions }) => Array.from(test, (at) => [...distributionOf(predictions, at)])
    expect(read(collected(distributions))).toEqual(distributions)
    expect(read(collected(distributions, test.toReversed()))).toEqual(distributions.toReversed())

    const classes = classesOf(datasetOf(all.map(([, gold]) => ['x', gold])))
    const [shared, plain] = [collected(distributions), resultOf(distributions)].map((result) => {
      const { auc, logLoss } = scoreProbabilities(classes, [{ test, result }], false)
      return { auc, logLoss }
    })
    expect(shared).toEqual(plain)
  })
  fc.assert(property, { seed: 1 })
})
