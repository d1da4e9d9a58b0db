import { renameSync, statSync } from 'node:fs'
import { expect, test } from 'vitest'
import { makeSplit } from '../../src/core/splits/split'
import { openStore } from '../../src/main/store/store'
import { Scheduler } from '../../src/main/workbench/scheduler'
import { outlineSplit, planRuns } from '../../src/runner/studies/planning'
import { registry } from '../support/learning'
import { withRoomFor } from '../support/mishaps'
import { localWorker } from '../support/resolving'
import { imported, newFile } from '../support/store'
import { clauses } from '../support/studies'
import { canMoveOpenFile, isLinux } from '../support/system'

const FOLDS = 10

/** A project with one study. `run` gives the problems that the user is told of. */
async function project(
  learners = ['majority', 'igtree'].map((id) => ({ id, settings: {} })),
  rows = 3000,
) {
  const file = newFile()
  const store = openStore(file)
  const [data, roles] = [await imported(clauses(rows)), { class: 'form', ignored: [] }]
  const datasetId = store.addDataset(data, { name: 'Clauses', roles })
  const plan = { kind: 'folds', folds: FOLDS, seed: 1 }
  const split = makeSplit({ ...data.sheet, roles }, plan)
  const runs = planRuns(registry, { learners }, [outlineSplit(split)])
  store.addStudy({ name: 'Study', split: plan }, [{ datasetId, split, notes: [] }], runs)

  async function run() {
    const problems = []
    const scheduler = new Scheduler({
      store,
      plugins: { registry },
      pool: localWorker(),
      onProgress() {},
      async onChange() {},
      onProblem: ({ message }) => problems.push(message),
    })
    scheduler.start(1)
    await expect.poll(() => scheduler.isRunning(1), { timeout: 50_000 }).toBe(false)
    return problems
  }
  const stored = () => store.studyResults(1).datasets[0].runs
  const predictions = () =>
    stored().map(({ folds }) => folds.map(({ result }) => result.predictions))
  return { file, run, stored, predictions }
}

test.runIf(isLinux)('a full disk stops a study with one message, and it resumes', async () => {
  const [undisturbed, { file, run, stored, predictions }] = [await project(), await project()]
  await undisturbed.run()

  expect(await withRoomFor(statSync(file).size + 30_000, run)).toEqual([
    expect.stringMatching(/^The study has stopped.*the disk is full/),
  ])
  const [first, second] = stored()
  expect(first.folds.length).toBeGreaterThan(0)
  expect(second).toMatchObject({ state: 'interrupted', failures: [] })
  expect(first.failures).toEqual([])

  expect(await run()).toEqual([])
  expect(stored().map(({ state }) => state)).toEqual(['finished', 'finished'])
  expect(predictions()).toEqual(undisturbed.predictions())
})

test.runIf(canMoveOpenFile)(
  'a study whose start cannot be saved says so once, and stays ready',
  async () => {
    const { file, run, stored } = await project()
    renameSync(file, `${file}.moved`)
    expect(await run()).toEqual([expect.stringContaining('this project was moved')])
    expect(stored().map(({ state }) => state)).toEqual(['ready', 'ready'])
  },
)

test.each([
  ['shares a search', { weighting: 'none' }, 'k', [2, 4], false],
  [
    'cannot share one',
    { weighting: 'none', vote: 'exponential-decay' },
    'decayRate',
    [2, 5000],
    true,
  ],
])('a sweep that %s stores what its runs give alone', async (_, settings, key, values, isTimed) => {
  // Among few rows some items have no exact match, so their votes can fade.
  const swept = await project([{ id: 'ib1', settings, sweep: { [key]: values } }], 80)
  const apart = await project(
    values.map((one) => ({ id: 'ib1', settings: { ...settings, [key]: one } })),
    80,
  )
  expect([await swept.run(), await apart.run()]).toEqual([[], []])
  expect(swept.predictions().slice(1)).toEqual(apart.predictions())
  expect(swept.stored().map(({ state }) => state)).toEqual(['finished', 'finished', 'finished'])
  expect(swept.stored()[2].folds.some(({ result }) => result.seconds)).toBe(isTimed)
})
