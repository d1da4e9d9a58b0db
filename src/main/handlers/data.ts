import * as z from 'zod'
import type { DataApi } from '../../core/bridge'
import type { SourceRequest } from '../../runner/sources'
import { createDataset, createTestFile } from '../dataset-actions'
import { chooseDataFile } from '../project-actions'
import { id, nothing, paging, reading, roles } from '../schemas'
import type { Workbench } from '../workbench'
import type { Handlers } from './handler'

const file = z.object({ ticket: z.string(), reading })
const dataset = z.object({ datasetId: id })

export const data: Handlers<DataApi> = {
  choose: { input: nothing, handle: chooseDataFile },
  preview: {
    input: file.extend({ datasetId: id.optional() }),
    async handle(workbench, { datasetId, ...input }) {
      const making = datasetId === undefined ? undefined : workbench.store.datasetMaking(datasetId)
      const request = { training: (await making)?.file, file: await requestFor(workbench, input) }
      return workbench.pool.run('previewSource', request, { urgent: true })
    },
  },
  importDataset: {
    input: file.extend({ roles }),
    handle: async (workbench, input) =>
      createDataset(workbench, { file: await requestFor(workbench, input), roles: input.roles }),
  },
  importTestFile: {
    input: file.extend(dataset.shape),
    handle: async (workbench, input) =>
      createTestFile(workbench, input.datasetId, await requestFor(workbench, input)),
  },
  details: {
    input: dataset,
    handle: ({ store }, { datasetId }) => store.datasetDetails(datasetId),
  },
  rows: {
    input: dataset.extend(paging),
    handle: ({ store }, input) => store.datasetRows(input.datasetId, input),
  },
  setRoles: {
    input: dataset.extend({ roles }),
    handle: ({ store, announce }, input) =>
      store.setRoles(input.datasetId, input.roles).then(announce),
  },
  delete: {
    input: dataset,
    async handle({ project: { store, scheduler }, announce }, { datasetId }) {
      for (const study of (await store.contents()).studies) {
        if (study.datasetId === datasetId) await scheduler.stop(study.id, 'cancelled')
      }
      await store.markDeleted('datasets', datasetId).then(announce)
    },
  },
}

async function requestFor(
  { files }: Workbench,
  { ticket, reading }: z.infer<typeof file>,
): Promise<SourceRequest> {
  return { source: await files.read(ticket), reading }
}
