import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ROOT } from '../../../build/setup.js'
import { loadRegistry } from '../../../src/runner/plugins/registry'
import { runStudy, startJobs } from '../../../src/runner/pool/running'
import { thisProcess } from '../../../src/runner/pool/tasks'
import { loadStudy } from '../../../src/runner/studies/loading'
import { outlineSplit, planRuns } from '../../../src/runner/studies/planning'
import { registry } from '../../support/learning'
import { learnerWith } from '../../support/misbehaviour'
import { homeWithPlugin } from '../../support/plugins'
import { clauses, latencies, studyFile } from '../../support/studies'

const FOLDS = { kind: 'folds', folds: 3 }
const EACH_ROW = { kind: 'leave-one-out' }

/** The study's runs as Kindred gives them and with every job alone, and how many jobs ran alone. */
async function bothWays(table: string, split: object, learner: object, plugins = registry) {
  const design = { datasets: [{ file: 'table.csv' }], split, learners: [learner] }
  const file = studyFile(design, { 'table.csv': table })
  const study = await loadStudy({ registry: plugins, file })
  const runs = planRuns(plugins, study, [outlineSplit(study.datasets[0].split)])
  const runsBy = async (start) => {
    const results = await runStudy(plugins, { ...study, runs }, (jobs) =>
      Promise.allSettled(start(jobs)),
    )
    return results.datasets[0].runs
  }
  let alone = 0
  const counting = {
    run(name, ...rest) {
      if (name === 'runJob') alone++
      return thisProcess.run(name, ...rest)
    },
  }
  const shared = await runsBy((jobs) => startJobs(counting, jobs))
  const apart = await runsBy((jobs) => jobs.map((job) => thisProcess.run('runJob', job)))
  expect(untimed(shared)).toEqual(untimed(apart))
  return { shared, alone }
}

function untimed(runs) {
  return runs.map((run) => ({
    ...run,
    folds: run.folds.map((fold) => ({ ...fold, result: { ...fold.result, seconds: undefined } })),
  }))
}

describe('a sweep gives just what its runs give alone', () => {
  test.each([
    ['ib1', { k: [1, 2, 5, 9] }, {}],
    ['ib1', { ties: ['commonest', 'random'] }, { k: 2, weighting: 'none' }],
    ['ib1', { vote: ['inverse-distance', 'inverse-linear'] }, { k: 5, metric: 'mvdm' }],
    ['tribl', { k: [2, 3, 4] }, {}],
    ['tribl2', { k: [2, 3, 4] }, {}],
  ])('from one search in each fold, for %s and %j', async (id, sweep, settings) => {
    const { shared, alone } = await bothWays(clauses(150), FOLDS, { id, sweep, settings })
    expect(alone).toBe(3)
    expect(shared.length).toBeGreaterThan(2)
  })

  test('in leave-one-out', async () => {
    const learner = { id: 'ib1', settings: { metric: 'mvdm' }, sweep: { k: [2, 5, 9] } }
    expect((await bothWays(clauses(150), EACH_ROW, learner)).alone).toBe(1)
  })

  test('for numbers, each with its own k', async () => {
    const learner = { id: 'ib1', sweep: { k: [2, 5, 9] } }
    const { shared, alone } = await bothWays(latencies(120), FOLDS, learner)
    expect(alone).toBe(3)
    expect(shared.slice(1).map(({ folds }) => folds[0].result.details.k)).toEqual([2, 5, 9])
  })

  test('with a note for only the runs of which it is true', async () => {
    const settings = { vote: 'exponential-decay', weighting: 'none' }
    const learner = { id: 'ib1', settings, sweep: { decayRate: [2, 5000] } }
    const { shared } = await bothWays(clauses(60), FOLDS, learner)
    const hasNote = ({ folds }) => folds.some(({ result }) => result.notes.length > 0)
    expect(shared.map(hasNote)).toEqual([false, false, true])
  })
})

test('the run that a sweep varies keeps its own time, and the others claim none', async () => {
  const { shared } = await bothWays(clauses(60), FOLDS, { id: 'ib1', sweep: { k: [2, 3] } })
  expect(shared.map(({ folds }) => 'seconds' in folds[0].result)).toEqual([true, false, false])
})

test('runs that search differently stay apart, to use every core', async () => {
  const sweep = { weighting: ['none', 'info-gain'] }
  expect((await bothWays(clauses(60), FOLDS, { id: 'ib1', sweep })).alone).toBe(9)
})

describe('a sweep of an installed learner', () => {
  function pluginsWith(predictEach: string) {
    const source = learnerWith(`
      train(_data, { n }) {
        if (n === 9) throw new Error('Nine is too many.')
        return { n }
      },
      predict: ({ n }, { rows }) => Array(rows).fill({ label: n % 2, distribution: [[n % 2, 1]] }),
      summarise: ({ n }) => ({ size: n }),
      *predictEach(_data, candidates, items) {
        for (const [at, own] of candidates.entries()) ${predictEach}
      }`)
    const n = { type: 'integer', label: 'N', help: '', default: 1, sharesWork: true }
    const capabilities = { numericFeatures: false, missingValues: true, instanceWeights: false }
    const described = { name: 'Each', kind: 'classifier', summary: '', sizeUnit: 'items' }
    const learners = [{ id: 'each', ...described, capabilities, settings: { n } }]
    const home = homeWithPlugin('each', source, { learners })
    return loadRegistry(join(ROOT, 'out', 'plugins'), join(home, 'plugins'))
  }
  const sweepOf = (n: number[], predictEach: string) =>
    bothWays(clauses(60), FOLDS, { id: 'each', sweep: { n } }, pluginsWith(predictEach))
  const WHOLE = 'yield [at, this.predict(this.train(0, own), items), this.summarise(own)]'

  test('shares its work', async () => {
    expect((await sweepOf([2, 3], WHOLE)).alone).toBe(3)
  })

  test('runs apart if it gives no summaries', async () => {
    expect((await sweepOf([2, 3], 'yield [at, this.predict(own, items)]')).alone).toBe(9)
  })

  test('fails only in the run that is at fault', async () => {
    const { shared } = await sweepOf([2, 9], WHOLE)
    expect(shared.map(({ state }) => state)).toEqual(['finished', 'finished', 'failed'])
  })
})
