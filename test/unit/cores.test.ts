import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { ROOT } from '../../build/setup.js'
import { range } from '../../src/core/data/column'
import { seededRandom } from '../../src/core/random'
import type { Job } from '../../src/runner/jobs/job'
import { planRun } from '../../src/runner/jobs/run'
import { runJob } from '../../src/runner/jobs/run-job'
import { loadRegistry } from '../../src/runner/plugins/registry'
import { memoryFor } from '../../src/runner/pool/memory'
import { Pool, type WorkerEvents } from '../../src/runner/pool/pool'
import { NO_PROGRESS } from '../../src/runner/progress'
import { kindred } from '../support/command'
import { homeWithDawdler, onCores, yielding } from '../support/helpers'
import { datasetOf, registry as builtIn } from '../support/learning'
import { homeWithPlugin } from '../support/plugins'
import { asNumbers } from '../support/results'
import { scratchFile, scratchFolder } from '../support/scratch'

/** Rows with many ties, whose class or number follows two features loosely. */
function rowsWith(width: number, isNumber = false) {
  const random = seededRandom(width)
  const below = (count: number) => Math.floor(random() * count)
  return Array.from({ length: 1100 }, () => {
    const values = Array.from({ length: width }, (_, at) => below(3 + (at % 5)))
    const answer = values[0] + values[1] + below(2)
    return [
      ...values.map((value) => `v${value}`),
      isNumber ? `${answer + random()}` : `C${answer % 4}`,
    ]
  })
}

function jobOf(
  learner: string,
  settings = {},
  { width = 6, leaveOneOut = false, registry = builtIn } = {},
): Job {
  const dataset = datasetOf(rowsWith(width))
  const train = range(0, leaveOneOut ? 600 : 200)
  const fold = { train, test: leaveOneOut ? train : range(200, dataset.rows), leaveOneOut }
  return {
    registry,
    ...planRun(registry, learner, settings, dataset),
    dataset,
    fold,
    foldNumber: 1,
    seed: 1,
  }
}

const withHelpers = (job: Job, cores: number, from = 0) =>
  onCores(cores, (briefs) => runJob(job, yielding(briefs, from)))

/** A job's progress counts training up to here. */
const TRAINED = 0.301

describe('helpers change no bit of the results of', () => {
  test.each([
    ['ib1', {}, {}, 2],
    ['ib1', { k: 3, vote: 'inverse-distance', ties: 'random' }, { width: 20 }, 4],
    ['ib1', { k: 5, metric: 'mvdm', vote: 'inverse-linear' }, { leaveOneOut: true }, 3],
    ['tribl2', { k: 3, vote: 'inverse-distance' }, {}, 2],
    ['fambl', {}, {}, 2],
    ['fambl', { method: 'soft' }, {}, 2],
    ['forest', { trees: 5 }, {}, 2],
  ])('%s with %j, on %j and %i cores', async (learner, settings, shape, cores) => {
    const job = jobOf(learner, settings, shape)
    const { result, briefs } = await withHelpers(job, cores, TRAINED)
    expect(briefs).toHaveLength(cores - 1)
    expect(result).toEqual(await runJob(job, NO_PROGRESS))
  })

  test.each([
    ['ctree', { significance: [0.001, 0.05, 0.5] }],
    ['ib1', { k: [1, 3, 5], weighting: ['none', 'gain-ratio'] }],
  ])('tuning %s', async (learner, tuning) => {
    const job = { ...jobOf(learner), tuning }
    const { result, briefs } = await withHelpers(job, 2)
    expect(briefs.map(({ errand }) => errand.name)).toEqual(['scoreRound'])
    expect(result).toEqual(await runJob(job, NO_PROGRESS))
  })

  test('leave-one-out with a model for each row', async () => {
    const rows = range(0, 60)
    const job = { ...jobOf('c45'), fold: { train: rows, test: rows, leaveOneOut: true } }
    const { result, briefs } = await withHelpers(job, 2, TRAINED)
    expect(briefs.map(({ errand }) => errand.name)).toEqual(['retrain'])
    expect(result).toEqual(await runJob(job, NO_PROGRESS))
  })

  test('IB1 for a number', async () => {
    const dataset = asNumbers(datasetOf(rowsWith(6, true)))
    const plan = planRun(builtIn, 'ib1', { metric: 'mvdm', k: 9 }, dataset)
    const job = { ...jobOf('ib1'), ...plan, dataset }
    const { result, briefs } = await withHelpers(job, 2, TRAINED)
    expect(briefs).toHaveLength(1)
    expect(result).toEqual(await runJob(job, NO_PROGRESS))
  })

  test('the candidates of C4.5 rules', async () => {
    const fold = { train: range(0, 900), test: range(900, 1100), leaveOneOut: false }
    const job = { ...jobOf('c45-rules'), fold }
    // The tree takes the first third of training.
    const { result, briefs } = await withHelpers(job, 2, 0.10001)
    expect(briefs).toHaveLength(1)
    expect(result).toEqual(await runJob(job, NO_PROGRESS))
  })

  test('a forest', async () => {
    const job = jobOf('forest', { trees: 60 })
    const { result, briefs } = await withHelpers(job, 3)
    expect(briefs).toHaveLength(2)
    expect(result).toEqual(await runJob(job, NO_PROGRESS))
  })
})

describe('no thread is started', () => {
  test('for a job that has little left to do', async () => {
    const clock = vi.spyOn(performance, 'now').mockReturnValue(0)
    const { briefs } = await onCores(4, () => runJob(jobOf('forest', { trees: 60 }), NO_PROGRESS))
    clock.mockRestore()
    expect(briefs).toEqual([])
  })

  test.each([
    ['on one core', 1, 1],
    ['while no core is spare', 2, 0],
  ])('for a long job %s', async (_, cores, lent) => {
    let time = 0
    const clock = vi.spyOn(process, 'uptime').mockImplementation(() => time)
    const ask = vi.fn()
    const { briefs } = await onCores({ cores, ask, lent: () => lent }, () =>
      runJob(jobOf('forest', { trees: 60 }), () => ++time),
    )
    clock.mockRestore()
    expect(briefs).toEqual([])
    const wishes = ask.mock.calls.map(([wish]) => wish?.helpers)
    // It asks, and takes that back, once for its trees and once for its test items.
    expect(wishes).toEqual(cores === 1 ? [] : [1, undefined, 1, undefined])
  })
})

describe('a plugin’s work in parts', () => {
  /** Its `details` are its model: what `work` gave for each of 80 pieces, and two random numbers. */
  function pluginJob(work: string, isBuiltIn: boolean, shared = 'train') {
    const pieces = `context.inParts(80, (start, end) => {
      const own = []
      for (let at = start; at < end; at++) { context.progress(at / 80); own.push((() => { ${work} })()) }
      return own
    }).flat()`
    const source = `{
      train(data, settings, context) {
        const before = context.random()
        const pieces = ${shared === 'train' ? pieces : '[]'}
        return { before, pieces, after: context.random() }
      },
      predict({ before }, { rows }, context) {
        const pieces = ${shared === 'predict' ? pieces : '[0]'}
        return Array.from({ length: rows }, (_, row) => {
          const share = pieces[row % pieces.length] / 100
          return { label: 0, distribution: [[0, share], [1, 1 - share]] }
        })
      },
      summarise: (details) => ({ size: 1, details }),
    }`
    const home = homeWithPlugin('parted', source, {}, scratchFolder())
    const found = loadRegistry(join(ROOT, 'out', 'plugins'), join(home, 'plugins'))
    const learners = found.learners.map((one) => ({ ...one, isBuiltIn }))
    return jobOf('parted', {}, { registry: { ...found, learners } })
  }
  const THREAD = `process.getBuiltinModule('node:worker_threads').threadId`
  const { threadId } = process.getBuiltinModule('node:worker_threads')

  test('is done in other threads, and comes back in order', async () => {
    const { result } = await withHelpers(pluginJob(`return [at, ${THREAD}]`, true), 2)
    const pieces = result.details.pieces as number[][]
    expect(pieces.map(([at]) => at)).toEqual([...range(0, 80)])
    expect(new Set(pieces.map(([, thread]) => thread)).size).toBe(2)
  })

  test('is done again where a helper dies', async () => {
    const work = `if (at === 79 && ${THREAD} !== ${threadId}) process.exit(); return ${THREAD}`
    const { result } = await withHelpers(pluginJob(work, true), 2)
    const pieces = result.details.pieces as number[]
    expect([pieces.length, pieces[79], new Set(pieces).size]).toEqual([80, threadId, 2])
  })

  test.each(['train', 'predict'])(
    'in %s stays confined, and keeps its random numbers and notes',
    async (member) => {
      const work = `if (typeof process !== 'undefined') throw new Error('it is not confined')
        if (at > 70) context.note('Piece ' + (160 - at))
        return at + before`
      const job = pluginJob(work, false, member)
      const { result, briefs } = await withHelpers(job, 2)
      expect(briefs).toHaveLength(1)
      expect(result.notes).toHaveLength(9)
      expect(result).toEqual(await runJob(job, NO_PROGRESS))
    },
  )

  test.each([
    ['context.random()', true],
    ['context.random()', false],
    ['context.learner("ib1")', false],
  ])('may not use %s (built in: %s), even on one core', async (call, isBuiltIn) => {
    await expect(runJob(pluginJob(`return ${call}`, isBuiltIn), NO_PROGRESS)).rejects.toThrow(
      /stopped: it used context.\w+\(\) within context.inParts\(\)/,
    )
  })
})

describe('the pool lends', () => {
  function poolOf(cores: number, freeBytes = Infinity) {
    const workers: (WorkerEvents & { lent?: number })[] = []
    const pool = new Pool(
      (events) => {
        const worker: (typeof workers)[0] = { ...events }
        workers.push(worker)
        return { send() {}, kill() {}, lend: (helpers) => (worker.lent = helpers) }
      },
      cores,
      () => freeBytes,
    )
    return {
      start: () => void pool.run('readRecipe', undefined as never),
      wish: (at: number) =>
        workers[at].onReply({ kind: 'cores', wish: { helpers: cores - 1, cells: 0 } }),
      finish: (at: number) => workers[at].onReply({ kind: 'done', output: 0 }),
      lent: () => workers.map(({ lent }) => lent),
    }
  }

  test('only the cores that no job uses, evenly, and takes them back for a new job', () => {
    const { start, wish, finish, lent } = poolOf(4)
    start()
    wish(0)
    expect(lent()).toEqual([3])
    start()
    expect(lent()).toEqual([2, undefined])
    wish(1)
    expect(lent()).toEqual([1, 1])
    start()
    start()
    expect(lent()).toEqual([0, 0, undefined, undefined])
    for (const at of [0, 2, 3]) finish(at)
    expect(lent()[1]).toBe(3)
  })

  test('no more than memory allows, and counts the helpers before it starts another job', () => {
    const { start, wish, lent } = poolOf(8, 3.5 * memoryFor())
    start()
    wish(0)
    start()
    expect(lent()).toEqual([2])
  })
})

describe('the command', () => {
  const data = scratchFile('rows.csv', 'f,class\na,P\nb,Q\nc,P\nd,Q\n')
  const train = [
    'train',
    '--learner=dawdler',
    '--train',
    data,
    '--out',
    join(scratchFolder(), 'model'),
  ]
  const notes = (args: string[], seconds: number, env = {}) =>
    kindred(args, { KINDRED_HOME: homeWithDawdler(seconds), ...env }).stderr

  test('gives a spare core to a model in training', () => {
    expect(notes([...train, '--jobs=2'], 12)).toContain('It had help.')
  })

  test('gives it to a job in its pool', () => {
    const args = ['evaluate', '--learner=dawdler', '--train', data, '--folds=2', '--jobs=3']
    expect(notes(args, 12)).toContain('It had help.')
  })

  test.each([
    ['--jobs 1', ['--jobs=1'], {}],
    ['one core from Slurm', [], { SLURM_CPUS_PER_TASK: '1' }],
  ])('keeps to %s', (_, options, env) => {
    expect(notes([...train, ...options], 2, env)).toContain('It worked alone.')
  })
})
