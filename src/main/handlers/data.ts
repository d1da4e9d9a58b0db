import { parse } from 'node:path'
import * as z from 'zod'
import type { DataApi } from '../../core/bridge'
import { makeDataset } from '../../core/data/dataset'
import type { Reading } from '../../core/formats/reading'
import type { SourceRequest } from '../../runner/sources'
import { chooseDataFile } from '../project-actions'
import { id, nothing, paging, reading, roles } from '../schemas'
import type { ImportedSource } from '../store/sources'
import type { Workbench } from '../workbench'
import type { Handlers } from './handler'

const file = z.object({ ticket: z.string(), reading })
const dataset = z.object({ datasetId: id })

export const data: Handlers<DataApi> = {
  choose: { input: nothing, handle: chooseDataFile },
  preview: {
    input: file.extend({ datasetId: id.optional() }),
    handle: async (workbench, input) =>
      workbench.pool.run('previewSource', await requestFor(workbench, input), { urgent: true }),
  },
  importDataset: {
    input: file.extend({ roles }),
    async handle(workbench, input) {
      const imported = await read(workbench, input)
      const { name } = imported.source
      const checked = makeDataset(imported.sheet, input.roles)
      if (!workbench.openFile) await workbench.createNamed(parse(name).name)
      return workbench.store
        .addDataset(imported, { name, roles: checked.roles })
        .finally(workbench.announce)
    },
  },
  importTestFile: {
    input: file.extend(dataset.shape),
    async handle(workbench, input) {
      const { store, announce } = workbench
      return store.addTestFile(await read(workbench, input), input.datasetId).finally(announce)
    },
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

interface FileInput {
  readonly ticket: string
  readonly reading: Partial<Reading>
  readonly datasetId?: number
}

async function requestFor(workbench: Workbench, input: FileInput): Promise<SourceRequest> {
  const { ticket, datasetId } = input
  return {
    source: await workbench.files.read(ticket),
    reading: input.reading,
    training: datasetId === undefined ? undefined : await workbench.store.trainingSource(datasetId),
  }
}

async function read(workbench: Workbench, input: FileInput): Promise<ImportedSource> {
  const request = await requestFor(workbench, input)
  return {
    ...(await workbench.pool.run('readSource', request, { urgent: true })),
    source: request.source,
  }
}
