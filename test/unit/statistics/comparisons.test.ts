import { expect, test } from 'vitest'
import { classesOf } from '../../../src/core/data/dataset'
import { scoreClasses } from '../../../src/core/outcomes/class/scores'
import { ACCURACY } from '../../../src/core/outcomes/class/headline'
import * as statistics from '../../../src/core/statistics'
import { bootstrapTest, resample } from '../../../src/core/statistics/bootstrap'
import { friedman } from '../../../src/core/statistics/friedman'
import { holm } from '../../../src/core/statistics/holm'
import { mcNemar } from '../../../src/core/statistics/mcnemar'
import { inventor } from '../../support/invented'
import { datasetOf } from '../../support/learning'
import { answered, rightOn } from '../../support/results'

const { headlineInterval, compareRuns, describeComparison, describeRanking, describeTest } =
  statistics
const { random, below, times } = inventor(2)
const table = datasetOf(
  times(600, (row) => [`few${row % 4}`, `g${below(1 + below(30))}`, `c${row % 2}`]),
)
const corpus = { ...table, sentenceStarts: Int32Array.from(times(61, (at) => 10 * at)) }
const tenFolds = { kind: 'folds', folds: 10 }

/** Each learner is a test of whether it gets a row right. */
function study(dataset, chosen, learners, options?) {
  const plan = { seed: 1, ...chosen }
  const answers = Object.entries(learners).map(([label, isRight]) => [
    label,
    rightOn(dataset, isRight),
  ])
  const results = answered(dataset, plan, Object.fromEntries(answers))
  const sampling = statistics.samplingOf(plan, results)
  return { results, sampling, ...compareRuns(sampling, results.runs, options) }
}
const chance = (share: number) => () => random() < share

const SPLITS = [
  ['corrected-t', table, tenFolds],
  ['corrected-t', table, { ...tenFolds, repeats: 3 }],
  ['corrected-t', table, { kind: 'leave-one-out' }],
  ['corrected-t', table, { kind: 'column', column: 'f2' }],
  ['corrected-t', corpus, tenFolds],
  ['corrected-t', corpus, { kind: 'leave-one-out' }],
  ['paired-t', table, { kind: 'disjoint-parts', parts: 10 }],
  ['mcnemar', table, { kind: 'hold-out', share: 0.3 }],
  ['mcnemar', table, { kind: 'column', column: 'f1', tested: 'few1' }],
  ['bootstrap', corpus, { kind: 'hold-out', share: 0.3 }],
  ['bootstrap', table, { ...tenFolds, groupBy: 'f2', repeats: 2 }],
  ['bootstrap', table, { kind: 'leave-one-out', groupBy: 'f2' }],
  ['bootstrap', table, { kind: 'hold-out', share: 0.5, groupBy: 'f2' }],
]

test.each(SPLITS)(
  'split %# gets the %s test, whose figures agree with each other',
  (id, dataset, plan) => {
    const learners = Object.fromEntries([0.3, 0.6, 0.65, 0.7, 0.95].map((s) => [s, chance(s)]))
    const { test, pairs, results, sampling } = study(dataset, plan, learners)
    expect(test.id).toBe(id)
    const accuracies = results.runs.map(
      ({ folds }) => scoreClasses(classesOf(dataset), folds).accuracy,
    )
    for (const { first, second, difference, interval, p } of pairs) {
      expect(difference).toBeCloseTo(accuracies[first.id] - accuracies[second.id], 12)
      expect(interval.low < difference && difference < interval.high).toBe(true)
      expect(interval.low > 0 || interval.high < 0).toBe(p < 0.05)
    }
    expect(new Set(pairs.map(({ significant }) => significant)).size).toBe(2)
    results.runs.forEach((run, at) => {
      const { low, high } = headlineInterval(sampling, run).interval
      expect(low < accuracies[at] && accuracies[at] <= high && high <= 1).toBe(true)
    })
  },
)

test('McNemar’s interval leaves out 0 exactly where p is below 0.05, and covers 95% or more', () => {
  const items = 24
  const factorial = (count: number) => (count < 2 ? 1 : count * factorial(count - 1))
  const pairings = times(items + 1, (won) =>
    times(items + 1 - won, (lost) => ({ won, lost, ...mcNemar(won, lost, items) })),
  ).flat()
  for (const { p, interval } of pairings)
    expect(interval.low > 0 || interval.high < 0).toBe(p < 0.05)
  for (const [win, loss] of [
    [0.02, 0],
    [0.1, 0.1],
    [0.3, 0.05],
    [0.5, 0.4],
    [0.7, 0],
    [0.9, 0.05],
  ]) {
    const coverage = pairings
      .filter(({ interval }) => interval.low <= win - loss && win - loss <= interval.high)
      .map(({ won, lost }) =>
        [
          [won, win],
          [lost, loss],
          [items - won - lost, 1 - win - loss],
        ].reduce(
          (soFar, [count, share]) => (soFar * share ** count) / factorial(count),
          factorial(items),
        ),
      )
    expect(coverage.reduce((a, b) => a + b)).toBeGreaterThan(0.95)
  }
})

test('Holm’s correction steps down, keeps the order and skips what was not tested', () => {
  expect(holm([0.04, 0.01, NaN, 0.03, 0.6]).map((p) => p.toFixed(2))).toEqual([
    '0.09',
    '0.04',
    'NaN',
    '0.09',
    '0.60',
  ])
})

test('the paper’s test is uncorrected, and a test that does not suit the split is not made', () => {
  const learners = { a: chance(0.6), b: chance(0.65), c: chance(0.7) }
  const paper = study(table, tenFolds, learners, { test: 'unpaired-t' })
  expect(paper.pairs.map(({ adjustedP }) => adjustedP)).toEqual(paper.pairs.map(({ p }) => p))
  expect(describeComparison(paper.pairs[0])).toContain('90% interval')
  const refused = study(table, tenFolds, learners, { test: 'paired-t' })
  expect(describeTest(refused)).toMatch(
    /corrected resampled t-test, two-sided, with Holm’s correction for 3 /,
  )
})

test('runs can be held against one, and an unfinished run is left out', () => {
  const { sampling, results } = study(table, tenFolds, {
    a: chance(0.5),
    b: chance(0.6),
    c: chance(0.7),
    d: chance(0.8),
  })
  const unfinished = { ...results.runs[3], folds: results.runs[3].folds.slice(1) }
  const { pairs } = compareRuns(sampling, [...results.runs.slice(0, 3), unfinished], { against: 1 })
  expect(pairs.map(({ first, second }) => first.label + second.label)).toEqual(['ab', 'cb'])
  expect(headlineInterval(sampling, unfinished).interval).toBeUndefined()
})

test('folds that do not vary give no certainty: the items are tested instead', () => {
  const oneInEachFold = (row, fold) => row !== fold.test[0]
  const learners = { a: () => true, b: oneInEachFold, c: () => true }
  const { pairs, sampling, results } = study(table, { kind: 'folds', folds: 5 }, learners)
  expect(pairs[0]).toMatchObject({ test: 'mcnemar', p: expect.closeTo(1 / 16, 12) })
  expect(describeComparison(pairs[1])).toBe(
    'a and c got the same number of items right (95% interval −0.61 to 0.61; p = 1.000). That does not show that they are equally accurate. The difference is the same in every fold, so the exact McNemar test stands in for the t-test.',
  )
  expect(headlineInterval(sampling, results.runs[0]).interval.low).toBeCloseTo(0.9936, 4)
  const paper = compareRuns(sampling, results.runs, { test: 'unpaired-t' })
  expect(describeComparison(paper.pairs[0])).toMatch(/cannot be made\. Neither accuracy varies/)
})

test('four groups can show no difference, and the sentence says so', () => {
  const { pairs } = study(
    table,
    { kind: 'leave-one-out', groupBy: 'f1' },
    { a: chance(0.9), b: chance(0.1) },
  )
  expect(pairs[0]).toMatchObject({ p: 1 / 8, interval: undefined })
  expect(describeComparison(pairs[0])).toContain('only 4 test groups: it takes 6')
})

test('a lead within three sentences is not significant, though it would be by item', () => {
  const plan = { kind: 'hold-out', share: 0.5 }
  const learners = { a: () => true, b: (row, { test }) => row >= test[30] }
  expect(study(corpus, plan, learners).pairs[0].p).toBeCloseTo(1 / 4, 1)
  expect(study(corpus, plan, learners, { test: 'mcnemar' }).pairs[0].p).toBeLessThan(1e-8)
})

test('thousands of groups are resampled by the seed, and a clear lead gets a tiny bound on p', () => {
  const sizes = times(5000, () => 1 + below(20))
  const tested = (leads, seed) => bootstrapTest(...resample([leads, sizes], seed), 1)
  const noise = sizes.map(() => below(3) - 1)
  expect(tested(noise, 1)).toEqual(tested(noise, 1))
  expect(tested(noise, 1)).not.toEqual(tested(noise, 2))
  const { low, high } = tested(noise, 1).interval
  const error = Math.sqrt((2 / 3) * 5000) / sizes.reduce((a, b) => a + b)
  expect((high - low) / (2 * 1.96 * error)).toBeCloseTo(1, 1)
  const clear = tested(
    sizes.map(() => below(2)),
    1,
  )
  expect(clear.pIsBound && clear.p > 0 && clear.p < 1e-100).toBe(true)
})

test('a sentence names the better learner first, with the size and interval turned its way', () => {
  const pair = {
    first: { label: 'IGTREE' },
    headline: ACCURACY,
    second: { label: 'IB1' },
    test: 'corrected-t',
    difference: -0.022,
    interval: { low: -0.03, high: -0.014 },
  }
  expect(describeComparison({ ...pair, p: 1e-5, adjustedP: 1e-4, significant: true })).toBe(
    'IB1 is more accurate than IGTREE by 2.20 points (95% interval 1.40 to 3.00; p < 0.001).',
  )
  expect(describeComparison({ ...pair, p: 0.02, adjustedP: 0.2, significant: false })).toBe(
    'IB1 scored 2.20 points above IGTREE, which is not significant once the number of comparisons is allowed for (95% interval 1.40 to 3.00; p = 0.020, or p = 0.200 with Holm’s correction). That does not show that they are equally accurate.',
  )
})

test('learners are ranked across datasets, and two of them get the exact sign test', () => {
  const learners = { weak: chance(0.5), fair: chance(0.7), good: chance(0.9) }
  const datasets = times(6, () => study(table, tenFolds, learners).results)
  expect(describeRanking(statistics.rankAcrossDatasets({ datasets }))).toBe(
    'The mean ranks over 6 datasets are good (1.00), fair (2.00), weak (3.00), where 1 is best. They differ significantly (Friedman’s test, χ²(2) = 12.00, p = 0.002). Nemenyi’s test needs a gap of 1.35 ranks, which puts good above weak.',
  )
  expect(statistics.rankAcrossDatasets({ datasets: datasets.slice(0, 1) })).toBeUndefined()
  expect(
    friedman(
      ['a', 'b'],
      times(4, () => [0.9, 0.8]),
    ).p,
  ).toBeCloseTo(1 / 8, 12)
  expect(
    friedman(
      ['a', 'b', 'c'],
      times(4, () => [1, 1, 1]),
    ),
  ).toMatchObject({ chiSquare: 0, p: 1 })
})
