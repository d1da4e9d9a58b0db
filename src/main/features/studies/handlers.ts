import type { StudyAddition } from '../../../core/api'
import { InputError } from '../../../core/errors'
import type { DatasetChoice, StudyPreview, StudyRequest } from '../../../core/studies/design'
import { URGENT, type TaskOutput } from '../../../runner/pool/tasks'
import type { StudyInput } from '../../../runner/studies/preview'
import { into, keptTask, merged, task, type LazyParts } from '../../workbench/deferred'
import type { Handlers, Workbench } from '../../workbench/workbench'
import { taggingFor } from '../models/actions'
import { exportStudyFolder, importResults, openStudyFile } from './folders'

export const studies: Handlers<'studies'> = {
  preview: previewStudy,
  create: createStudy,
  addLearners,
  run: ({ project }, { studyId }) => project.scheduler.start(studyId),
  cancel: ({ project }, { studyId }) => project.scheduler.stop(studyId, 'cancelled'),
  rename: ({ store, announce }, { studyId, name }) =>
    store.rename('studies', studyId, name).then(announce),
  async delete({ project: { store, scheduler }, announce }, { studyId }) {
    await scheduler.stop(studyId, 'cancelled')
    await store.markDeleted('studies', studyId).then(announce)
  },
  exportFolder: exportStudyFolder,
  exportForCluster: (workbench, { studyId }) =>
    exportStudyFolder(workbench, { studyId, withData: true, forCluster: true }),
  importResults,
  openFile: openStudyFile,
}

/** Nothing is stored unless every split can be made and every learner's settings are right. */
export async function createStudy(workbench: Workbench, request: StudyRequest): Promise<number> {
  const { store, stored, registry } = workbench
  const splits = (await studyInputOf(workbench, request)).map(({ choice, input }) => {
    const sheetId = stored.datasetRow(choice.datasetId).get('sheet_id')
    // Its worker keeps the rows for the study's first job.
    return merged(keptTask('splitWithNotes', input), { ...choice, sheetId })
  })
  const runs = task('planSplits', { registry, design: request, splits })
  return workbench.save(into(store).addStudy(request, splits, runs))
}

async function addLearners(workbench: Workbench, addition: StudyAddition): Promise<void> {
  const { store, scheduler } = workbench.project
  if (scheduler.isRunning(addition.studyId))
    throw new InputError('This study is running. Wait for it, or cancel it, and then add to it.')
  const { runs } = await planAddition(workbench, addition)
  await store.addRuns(addition.studyId, runs)
  await workbench.announce()
}

async function previewStudy(
  workbench: Workbench,
  request: StudyRequest | StudyAddition,
): Promise<StudyPreview> {
  const { pool, registry } = workbench
  if ('studyId' in request)
    return { splits: [], ...(await planAddition(workbench, request)).forecast }
  const datasets = await studyInputOf(workbench, request)
  const tried = datasets.map(({ input }) => keptTask('trySplit', input))
  return pool.run('previewStudy', { registry, design: request, tried }, URGENT)
}

async function planAddition(
  { store, stored, pool, registry }: Workbench,
  { studyId, learners }: StudyAddition,
): Promise<TaskOutput<'planStudy'>> {
  const { datasets, variations, runs: existing } = await store.studyOverview(studyId)
  const outlines = datasets.map((_, at) => stored.splitOutline(studyId, at))
  const design = { learners, variations }
  return pool.run('planStudy', { registry, design, outlines, existing }, URGENT)
}

async function studyInputOf(
  workbench: Workbench,
  { datasets, split, tagging = {} }: StudyRequest,
): Promise<{ choice: DatasetChoice; input: LazyParts<StudyInput> }[]> {
  const { stored } = workbench
  if (new Set(datasets.map(({ datasetId }) => datasetId)).size < datasets.length)
    throw new InputError('A study can have each dataset only once.')
  const loading = datasets.map(async ({ datasetId, testFileId: given }) => {
    const testFileId = split.kind === 'test-file' ? given : undefined
    const input = {
      plan: split,
      dataset: stored.loadDataset(datasetId),
      test: testFileId ? stored.loadTestFile(datasetId, testFileId).get('sheet') : undefined,
      tagging: await taggingFor(workbench, tagging, datasetId),
    }
    return { choice: { datasetId, testFileId }, input }
  })
  return Promise.all(loading)
}
