import { dirname } from 'node:path'
import { InputError } from '../../../core/errors'
import { isDrawn, type Dashboard } from '../../../core/reports/dashboard/drawing'
import type { Export } from '../../../core/tables/study-csv'
import type { TimblTable } from '../../../core/timbl/tables'
import type { Job } from '../../../runner/jobs/job'
import { softwareOf } from '../../../runner/plugins/software'
import { URGENT } from '../../../runner/pool/tasks'
import { askToSave } from '../../shell/dialogs'
import { from, merged, task, type Deferred } from '../../workbench/deferred'
import type { Handlers, Workbench } from '../../workbench/workbench'
import { exportFile } from '../data/exporting'

export const results: Handlers<'results'> = {
  dashboard: showDashboard,
  saveDashboard: ({ store }, input) => store.saveDashboard(input.studyId, input.spec),
  items: ({ store }, filter) => store.items(filter),
  async explain(workbench, input) {
    const options = workbench.inspection(`item ${input.position} of fold ${input.fold}`)
    const request = { job: await storedJob(workbench, input), item: input.position }
    return workbench.pool.run('explainItem', request, options)
  },
  async viewModel(workbench, input) {
    const options = workbench.inspection()
    return workbench.pool.run('viewModel', await storedJob(workbench, input), options)
  },
  export: exportNumbers,
  exportTimblTable,
}

export const items: Handlers<'items'> = {
  compare: ({ store }, { runIds, ...page }) => store.comparedItems(runIds, page),
}

/** The job that trains a finished fold's model again, with any settings that tuning chose. */
async function storedJob(
  { store, stored, registry }: Workbench,
  { runId, fold }: { runId: number; fold: number },
): Promise<Deferred<Job>> {
  const own = await store.loadRun(runId)
  if (!own.finishedFolds.includes(fold)) throw new InputError(`Fold ${fold} has not finished.`)
  if (own.variation?.kind === 'permutation') {
    throw new InputError(
      'This run has no model of its own: it tests another run’s on shuffled values. Look at that run.',
    )
  }
  const { split: plan } = await store.studyOverview(own.studyId)
  const outline = stored.splitOutline(own.studyId, own.dataset)
  const folds = [stored.loadFold(own.studyId, own.dataset, fold)]
  const split = {
    dataset: outline.get('dataset'),
    tagging: outline.get('tagging'),
    folds,
    seed: plan.seed,
  }
  const settings = { ...own.settings, ...(await store.tunedSettings(runId, fold)) }
  const run = { ...own, settings, tuning: undefined }
  return merged(task('firstJob', { registry, run, plan, split }), { foldNumber: fold })
}

/** The build fills this in. Any change to the code may change a figure, whatever the version says. */
declare const SOURCE_DIGEST: string

/** The statistics run in the pool, so that the store stays free to save results. */
async function showDashboard(
  { store, stored, pool, registry }: Workbench,
  { studyId }: { studyId: number },
): Promise<Dashboard> {
  const software = softwareOf(registry)
  const build = { ...software, version: SOURCE_DIGEST }
  const { known, spec: own } = await store.openDashboard(studyId, build)
  if (known && isDrawn({ ...known, spec: own })) return { ...known, spec: own }
  // It is opened again together with the results, so that the stamp is theirs.
  const opened = stored.openDashboard(studyId, build)
  const study = merged(opened, { results: stored.studyResults(studyId), software })
  const [drawing, { spec, stamp, isRunning }] = await pool.get(
    [task('drawStudy', study), opened] as const,
    URGENT,
  )
  // A project that cannot be written to still shows its results, by drawing them each time.
  if (!isRunning) await store.keepDrawing(studyId, stamp, drawing).catch(() => undefined)
  return { ...drawing, spec }
}

async function exportNumbers(
  workbench: Workbench,
  { studyId, what }: { studyId: number; what: Export },
): Promise<void> {
  const { pool, registry, window, project } = workbench
  const { store } = project
  const { name } = await store.studyOverview(studyId)
  const file = await askToSave(window, `Export the ${what}`, {
    folder: dirname(project.file),
    name: `${name} ${what}`,
    extension: what === 'long table' ? '.tsv' : '.csv',
  })
  if (file === undefined) return
  // Runs only ever come to be finished, so those that are now will be so in the file.
  const isWhole = (await store.listRuns(studyId)).every(({ state }) => state === 'finished')
  const [results, spec] = [from(store).studyResults(studyId), from(store).dashboardSpec(studyId)]
  await pool.run(
    'writeNumbers',
    { results, spec, software: softwareOf(registry), what, file },
    URGENT,
  )
  const which = isWhole ? what : `${what} of what has finished`
  workbench.tell({ kind: 'notice', message: `Saved the ${which} as ${file}` })
}

async function exportTimblTable(
  workbench: Workbench,
  { studyId, table }: { studyId: number; table: TimblTable },
): Promise<void> {
  const { store, stored, registry } = workbench
  const { name, runs } = await store.studyOverview(studyId)
  const hasNeighbours = (learner: string): boolean =>
    registry.learners.some(
      ({ manifest }) => manifest.id === learner && manifest.capabilities.neighbours,
    )
  await exportFile(workbench, { name: `${name} ${table}`, extension: '.csv' }, async (file) => {
    const jobs: Record<number, Deferred<Job>[]> = {}
    for (const { id: runId, learner, state, variation, finishedFolds } of runs) {
      if (
        table === 'scores by class' ||
        state !== 'finished' ||
        variation ||
        !hasNeighbours(learner)
      )
        continue
      jobs[runId] = await Promise.all(
        finishedFolds.map((fold) => storedJob(workbench, { runId, fold })),
      )
    }
    const results = stored.studyResults(studyId)
    await workbench.apply(task('writeTimblTable', { results, jobs, table, file }))
  })
}
