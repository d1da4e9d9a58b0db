import { expect, test } from 'vitest'
import { startKernel } from '../../../plugins/../src/sdk/kernel'
import code from '../../../plugins/statistical/kernels/logistic.as.ts?kernel'
import { choosePredictors, designOf, scoreRow } from '../../../plugins/statistical/logistic/design'
import { startLogistic } from '../../../plugins/statistical/logistic/kernel'
import { PenalisedLoss } from '../../../plugins/statistical/logistic/loss'
import { minimise } from '../../../plugins/statistical/logistic/newton'
import { softmax } from '../../../plugins/library/softmax'
import { inventor } from '../../support/invented'

/** A word, a feature that nearly follows from it, and perhaps a number with gaps. */
function problemOf(classes: number, hasAmount: boolean, penalty: number) {
  const { below, times, random } = inventor(classes)
  const rows = 600
  const words = times(rows, () => below(1 + below(120)))
  const column = (codes: number[], count: number, numbers?: number[]) => ({
    name: 'f',
    type: numbers ? 'numeric' : 'symbolic',
    codes: Int32Array.from(codes),
    values: times(count, String),
    numbers: Float64Array.from(numbers ?? []),
  })
  const kinds = words.map((word) => (below(20) ? word % 4 : 0))
  const amounts = times(rows, () => below(4))
  const features = [column(words, 120), column(kinds, 4)]
  if (hasAmount) features.splice(1, 0, column(amounts, 4, [NaN, -3, 1, 8]))
  const labels = Int32Array.from(words, (word, row) => (below(4) ? word : row) % classes)
  const weights = Float64Array.from(words, () => (hasAmount && !below(9) ? 0 : 0.5 + random()))
  const data = { rows, features }
  const predictors = choosePredictors(data, weights, { numbers: 'amounts' })
  return { predictors, data, labels, weights, classes, penalty }
}

/** The penalised loss and its steepest slope, straight from the formula. */
function judged({ predictors, data, labels, weights, classes, penalty }, coefficients) {
  const design = designOf(predictors, data)
  const gradient = coefficients.map((own, at) => (at < classes ? 0 : penalty * own))
  let value = gradient.reduce((sum, slope, at) => sum + (slope * coefficients[at]) / 2, 0)
  const shares = new Float64Array(classes)
  weights.forEach((weight, row) => {
    scoreRow(design, row, coefficients, shares)
    softmax(shares)
    value -= weight * Math.log(shares[labels[row]])
    shares[labels[row]] -= 1
    for (let cell = row * design.width; cell < (row + 1) * design.width; cell++)
      shares.forEach((error, label) => {
        gradient[design.terms[cell] * classes + label] += weight * design.sizes[cell] * error
      })
  })
  return { value, steepest: Math.max(...gradient.map(Math.abs)) }
}

/** By default it searches as it does on a large table. */
function expectMinimum(problem, room?: number, small = 0) {
  const loss = new PenalisedLoss(problem, new Float64Array(problem.classes), room, small)
  const tolerance = 1e-5 * Math.min(1, problem.penalty)
  const { value, converged, steps } = minimise(loss, tolerance, () => {})
  const plain = judged(problem, loss.coefficients())
  expect(converged).toBe(true)
  expect(value).toBeCloseTo(plain.value, 9)
  expect(plain.steepest).toBeLessThan(1.01 * tolerance)
  return steps
}

test.each([2, 3, 8, 9, 19].flatMap((classes) => [false, true].map((has) => [classes, has])))(
  'the kernel finds the formula’s minimum for %i classes (with a number: %s)',
  (classes, hasAmount) => {
    for (const penalty of [0.0001, 1, 30])
      expect(expectMinimum(problemOf(classes, hasAmount, penalty))).toBeLessThan(60)
    expectMinimum(problemOf(classes, hasAmount, 1), undefined, Infinity)
  },
)

test('it fails rather than write beyond the room for its curvature', () => {
  expect(() => expectMinimum(problemOf(19, false, 1), 100)).toThrow('too much memory')
})

test('a kernel refuses more than it can address, and a variable without a value', () => {
  const shape = { rows: 1e8, width: 20, terms: 9, commonTerms: 1, classes: 2, entries: 1 }
  expect(() => startLogistic(shape)).toThrow('over 4 GB')
  expect(() => startKernel(code, {}, {})).toThrow('its kernel was given no')
})
