import { describe, expect, test } from 'vitest'
import { LEARNER_ROWS, STEP_ROWS } from '../../../bench/growth-rows.js'
import { range } from '../../../src/core/data/column'
import { secondsFor } from '../../../src/core/duration/seconds'
import { shapeOf } from '../../../src/core/duration/shape'
import { describeDuration } from '../../../src/core/duration/time-left'
import { warningsOn } from '../../../src/core/duration/warning'
import { seededRandom } from '../../../src/core/random'
import { STEPS } from '../../../src/core/recipes/steps'
import { makeSplit } from '../../../src/core/splits/split'
import { trialsOfTuning, tune } from '../../../src/core/studies/tuning'
import { loadLearner } from '../../../src/runner/plugins/loader'
import { durationWarnings } from '../../../src/runner/studies/durations'
import { outlineSplit, planRuns } from '../../../src/runner/studies/planning'
import { datasetOf, registry } from '../../support/learning'

const linear = { training: { seconds: 100, rows: 1 }, predicting: { seconds: 10 } }
const passes = { type: 'integer', default: 2, tune: [2, 6] }
const helper = { type: 'learner', kind: 'classifier', default: { id: 'linear', settings: {} } }
const invented = [
  { id: 'linear', costs: linear },
  { id: 'shortcut', costs: { ...linear, fastLeaveOneOut: true } },
  {
    id: 'partial',
    costs: {
      ...linear,
      fastLeaveOneOut: true,
      slowLeaveOneOut: { numbers: true, settings: { exact: true } },
    },
  },
  {
    id: 'steep',
    settings: { passes, mode: { type: 'choice', default: 'plain' } },
    costs: {
      training: {
        ...{ seconds: 100, rows: 2, features: 1, classes: 0.5 },
        settings: { passes: 1, mode: { thorough: 5 } },
      },
      predicting: { seconds: 0 },
    },
  },
  {
    id: 'varied',
    costs: { training: { seconds: 100, values: 1, cells: -0.5 }, predicting: { seconds: 0 } },
  },
  {
    id: 'outer',
    settings: { helper },
    costs: { training: { seconds: 0 }, predicting: { seconds: 0 }, inner: { helper: 3 } },
  },
  { id: 'silent' },
  { id: 'silent-outer', settings: { helper } },
].map((own) => ({ name: own.id, kind: 'classifier', settings: {}, capabilities: {}, ...own }))
const find = (id) => invented.find((learner) => learner.id === id)

const shape = { features: 10, classes: 10, steps: [] }
const task = { settings: {}, shape, models: 1, trained: 10_000, tested: 0 }
const seconds = (learner, changes = {}) => secondsFor({ ...task, learner, ...changes }, find)

describe('the time of a run', () => {
  test('follows the rows, features, classes and settings as they are declared', () => {
    expect(seconds('steep')).toBe(100)
    expect(seconds('steep', { trained: 30_000 })).toBe(900)
    expect(seconds('steep', { shape: { ...shape, features: 20, classes: 90 } })).toBe(600)
    expect(seconds('steep', { settings: { passes: 6, mode: 'thorough' } })).toBe(1500)
    expect(seconds('linear', { models: 5, tested: 20_000 })).toBeCloseTo(600)
  })

  test('has a training for each row left out, unless the learner can take a row out of its model', () => {
    const byRow = { models: 10_000, tested: 1, leavesOut: 'row' }
    expect(seconds('linear', byRow)).toBeCloseTo(1_000_010)
    expect(seconds('shortcut', byRow)).toBeCloseTo(110)
    expect(seconds('shortcut', { models: 100, tested: 100, leavesOut: 'group' })).toBeCloseTo(
      10_010,
    )
    expect(seconds('partial', byRow)).toBeCloseTo(110)
    for (const slow of [{ shape: { ...shape, hasNumbers: true } }, { settings: { exact: true } }])
      expect(seconds('partial', { ...byRow, ...slow })).toBeCloseTo(1_000_010)
    const binned = { ...shape, steps: [{ step: 'bin', options: {} }] }
    expect(seconds('shortcut', { ...byRow, shape: binned })).toBeCloseTo(1_000_010)
  })

  test('includes the learners that its settings or its recipe name', () => {
    expect(seconds('outer', { tested: 10_000 })).toBeCloseTo(3 * 100 + 10 + 10)
    expect(
      seconds('outer', { settings: { helper: { id: 'steep', settings: { passes: 4 } } } }),
    ).toBe(600)
    expect(seconds('silent-outer') - seconds('silent')).toBeCloseTo(100)
    const steps = [{ step: 'first-stage', options: { learner: 'linear', folds: 5 } }]
    expect(seconds('steep', { shape: { ...shape, steps } })).toBeCloseTo(100 + 100 + 5 * 80 + 10)
  })

  test('includes the models with which joint features are tried', () => {
    const steps = [{ step: 'interactions', options: { candidates: 3 } }]
    // With none and with each of three, on five inner folds of 8,000 and 2,000 rows.
    expect(seconds('linear', { shape: { ...shape, steps } })).toBeCloseTo(100 + 4 * 5 * (80 + 2))
  })

  test('counts the letters of a lexicon that is to be aligned, and not its pronunciations as classes', () => {
    const steps = [{ step: 'align', options: { left: 4, right: 5 } }]
    const lexicon = { trained: 1250, shape: { features: 1, classes: 1250, steps } }
    expect(seconds('steep', lexicon)).toBeCloseTo(100 * Math.sqrt(5))
  })

  test('includes tuning, with the mean cost of the candidates', () => {
    // Two candidates, each on five inner folds of 800 rows, and then the winner on all.
    const tuned = { trained: 1000, tuning: { passes: [2, 6] } }
    expect(seconds('steep', tuned)).toBeCloseTo(2 * (2 * 5 * 0.64 + 1))
  })

  test('counts the trials that tuning really makes', () => {
    const dataset = datasetOf(Array.from({ length: 8000 }, (_, row) => ['a', `c${row % 2}`]))
    const made = []
    tune({
      ...{ dataset, rows: range(0, 8000), grouping: {}, candidates: [...range(0, 20)] },
      ...{ random: seededRandom(1), progress: () => {} },
      score: (candidates, divisions) =>
        divisions.map(({ train }) => {
          made.push([candidates.length, Math.round(train.length / 100)])
          return candidates
        }),
    })
    const expected = trialsOfTuning(8000, 20).flatMap(({ candidates, folds, train }) =>
      Array.from({ length: folds }, () => [candidates, Math.round(train / 100)]),
    )
    expect(made).toEqual(expected)
  })
})

describe('the warning', () => {
  const warnings = (learner, changes) => warningsOn('It', [{ ...task, learner, ...changes }], find)

  test('comes from an hour up, with the ways that would save much', () => {
    expect(warnings('steep', { trained: 59_000 })).toEqual([])
    expect(warnings('steep', { trained: 60_000, models: 4, settings: { passes: 4 } })).toEqual([
      'It would take roughly 8 hours on one processor core. It would be quicker by testing on one share of the rows (2 hours), with its default settings (4 hours) or on a sample of a tenth of the data (5 minutes).',
    ])
  })

  test('takes a learner that declares nothing to be quick, and says so', () => {
    expect(warnings('silent', { trained: 5_000_000, models: 10 })).toEqual([])
    const [warning] = warnings('silent', { trained: 1e5, models: 1e5, tested: 1, leavesOut: 'row' })
    expect(warning).toMatch(/^It does not say how fast it is, but even a quick .* 3 hours/)
  })

  test.each([
    [5000, '83 minutes'],
    [100_000, '28 hours'],
    [1e6, '12 days'],
    [1e9, '32 years'],
  ])('says %d seconds as %s', (time, words) => expect(describeDuration(time)).toBe(words))
})

describe('in a study', () => {
  const dataset = datasetOf(
    Array.from({ length: 20_000 }, (_, row) => [...'abcdefghi', `c${row % 10}`]),
  )
  function warnings(plan, learners, variations?) {
    const splits = [outlineSplit(makeSplit(dataset, { seed: 1, ...plan }))]
    const design = { learners: learners.map((one) => ({ settings: {}, ...one })), variations }
    return durationWarnings(registry, planRuns(registry, design, splits), splits)
  }

  test('names only the learners that leave-one-out would keep busy', () => {
    const learners = ['ib1', 'rise', 'naive-bayes'].map((id) => ({ id }))
    expect(warnings({ kind: 'folds', folds: 10 }, learners)).toEqual([])
    expect(warnings({ kind: 'leave-one-out' }, learners)).toEqual([
      expect.stringMatching(/^RISE would take .* with 10-fold cross-validation \(\d+ \w+\)/),
    ])
  })

  test("adds a learner's variations to it", () => {
    const plan = { kind: 'folds', folds: 600 }
    expect(warnings(plan, [{ id: 'rise' }], { permutation: true })).toEqual([])
    expect(warnings(plan, [{ id: 'rise', sweep: { cycles: [50] } }], { ablation: true })).toEqual([
      expect.stringMatching(/^RISE would take .* without its sweeps and other variations/),
    ])
  })
})

describe('every built-in', () => {
  test.each(registry.learners.map((one) => [one.manifest.id, one]))(
    'learner declares costs that fit its code and its settings: %s',
    (_, registered) => {
      const { costs, settings } = registered.manifest
      expect(costs.fastLeaveOneOut ?? false).toBe(Boolean(loadLearner(registered).leaveOneOut))
      const named = { ...costs.training.settings, ...costs.predicting.settings, ...costs.inner }
      expect(Object.keys(settings)).toEqual(expect.arrayContaining(Object.keys(named)))
    },
  )

  test('learner and step has a row in the benchmark of growth', () => {
    const namesOf = (rows) => new Set(rows.map(({ name }) => name))
    expect(namesOf(LEARNER_ROWS)).toEqual(
      new Set(registry.learners.map(({ manifest }) => manifest.id)),
    )
    expect(namesOf(STEP_ROWS)).toEqual(new Set(Object.keys(STEPS)))
  })
})

test('a forecast follows the features’ values, and the cells that the later features make', () => {
  const rows = Array.from({ length: 196 }, (_, row) => [`word${row}`, `cell${row % 4}`, 'P'])
  const task = { learner: 'varied', settings: {}, models: 1, trained: 196, tested: 0 }
  const shape = shapeOf(datasetOf(rows))
  expect([shape.values, shape.cells]).toEqual([200, 4])
  expect(secondsFor({ ...task, shape }, find)).toBeCloseTo(100)
  expect(secondsFor({ ...task, shape: { ...shape, cells: 1 } }, find)).toBeCloseTo(200)
})
