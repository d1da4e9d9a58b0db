import { ASIDE, URGENT } from '../../../runner/pool/tasks'
import { mapFiles } from '../../workbench/chosen-files'
import { keptTask, task } from '../../workbench/deferred'
import type { Handlers } from '../../workbench/workbench'
import { chooseData, copyDataset, createDataset, createTestFile, reviseDataset } from './actions'
import { exportRows } from './exporting'

export const data: Handlers<'data'> = {
  choose: (workbench, { from }) => chooseData(workbench, from),
  async imported(workbench) {
    const entries = workbench.openFile ? await workbench.store.listSources() : []
    return entries.map((entry) => workbench.files.admitStored(workbench.store, entry))
  },
  async preview(workbench, { datasetId, ...chosen }) {
    const file = await workbench.files.read(chosen)
    const training =
      datasetId === undefined ? undefined : workbench.stored.storedPipeline(datasetId).get('file')
    return workbench.files.inTurn(chosen, () =>
      workbench.pool.run('previewSource', { file, training }, URGENT),
    )
  },
  firstRows: async ({ pool, files }, chosen) =>
    pool.get(task('previewFirstPart', await files.read(chosen)), ASIDE),
  async importDataset(workbench, { copyOf, ...chosen }) {
    const pipeline = await workbench.files.readPipeline(chosen)
    return copyOf ? copyDataset(workbench, copyOf, pipeline) : createDataset(workbench, pipeline)
  },
  importTestFile: async (workbench, { datasetId, ...file }) =>
    createTestFile(workbench, datasetId, await workbench.files.read(file)),
  pipeline: async ({ store, files }, { datasetId }) =>
    mapFiles(await store.chosenPipeline(datasetId), (one) => files.admitStored(store, one)),
  revise: async (workbench, { datasetId, pipeline }) =>
    reviseDataset(workbench, datasetId, await workbench.files.readPipeline(pipeline)),
  rename: ({ store, announce }, { datasetId, name }) =>
    store.rename('datasets', datasetId, name).then(announce),
  sentences: ({ store }, input) => store.datasetSentences(input.datasetId, input),
  details: ({ store }, { datasetId }) => store.datasetDetails(datasetId),
  outlines: ({ store }, { datasetId }) => store.datasetOutlines(datasetId),
  values: ({ store }, { datasetId, column }) => store.datasetValues(datasetId, column),
  rows: ({ store }, input) => store.datasetRows(input.datasetId, input),
  alignments({ stored, pool }, { datasetId, ...paging }) {
    const alignments = keptTask('alignAllRows', { dataset: stored.loadDataset(datasetId) })
    return pool.get(task('pageOfAlignments', { alignments, ...paging }), URGENT)
  },
  async export(workbench, input) {
    const { store, stored, registry } = workbench
    const { name } = await store.datasetRow(input.datasetId)
    const request = {
      registry,
      dataset: stored.loadDataset(input.datasetId),
      training: stored.storedPipeline(input.datasetId),
      from: stored.datasetFormat(input.datasetId),
    }
    return exportRows(workbench, { ...input, name }, (target) =>
      keptTask('exportDataset', { ...request, ...target }),
    )
  },
  async delete({ project: { store, scheduler }, announce }, { datasetId }) {
    for (const study of (await store.contents()).studies) {
      if (study.datasets.some((one) => one.datasetId === datasetId))
        await scheduler.stop(study.id, 'cancelled')
    }
    await store.markDeleted('datasets', datasetId).then(announce)
  },
  deleteTestFile: ({ store, announce }, { testFileId }) =>
    store.markDeleted('test_files', testFileId).then(announce),
}

export const profile: Handlers<'profile'> = {
  ofDataset(workbench, { datasetId, testFileId }) {
    const { stored, pool, registry } = workbench
    const dataset = stored.loadDataset(datasetId)
    const test = testFileId === undefined ? undefined : stored.loadTestFile(datasetId, testFileId)
    const profiling = keptTask('profileFitted', { dataset, test: test?.get('sheet'), registry })
    return pool.get(profiling, workbench.inspection())
  },
}
