import { expect, test } from 'vitest'
import { makeSplit } from '../../src/core/evaluation/split'
import { guardedCsv, predictionRows, verbatimTsv } from '../../src/core/models/predictions'
import { predictionsTsv } from '../../src/core/reports/predictions-tsv'
import { predictionsCsv } from '../../src/core/reports/study-csv'
import { datasetOf } from '../support/learning'
import { resultOf } from '../support/outcomes'

const [ROWS, CLASSES] = [2000, 400]
const dataset = datasetOf(Array.from({ length: ROWS }, (_, row) => ['x', `c${row % CLASSES}`]))
const perfect = (test: Int32Array) => resultOf(Array.from(test, (row) => [[row % CLASSES, 1]]))
const split = makeSplit(dataset, { kind: 'folds', folds: 3, seed: 1 })
const results = split.folds.map(({ test }) => perfect(test))
const all = Int32Array.from({ length: ROWS }, (_, row) => row)
const whole = { dataset, inputs: [], number: 1, test: all, result: perfect(all) }

test.each([
  ['evaluate', () => predictionsTsv(split, results, { firstRow: 0, distributions: true })],
  ['predict', () => verbatimTsv(predictionRows(whole, true))],
  ['a model’s CSV', () => guardedCsv(predictionRows(whole, true))],
  ['a study’s CSV', () => predictionsCsv(dataset, [{ label: 'A', folds: [whole] }])],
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
