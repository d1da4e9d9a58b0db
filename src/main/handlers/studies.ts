import * as z from 'zod'
import type { StudiesApi } from '../../core/bridge'
import { id, learnerChoices, splitPlan, taggingRequest } from '../schemas'
import { createStudy } from '../study-actions'
import type { Handlers } from './handler'

const study = z.object({ studyId: id })

export const studies: Handlers<StudiesApi> = {
  create: {
    input: z.object({
      name: z.string().min(1),
      question: z.string().optional(),
      datasetId: id,
      testFileId: id.optional(),
      split: splitPlan,
      tagging: taggingRequest.optional(),
      learners: learnerChoices,
    }),
    handle: createStudy,
  },
  run: { input: study, handle: ({ project }, { studyId }) => project.scheduler.start(studyId) },
  cancel: {
    input: study,
    handle: ({ project }, { studyId }) => project.scheduler.stop(studyId, 'cancelled'),
  },
  delete: {
    input: study,
    async handle({ project: { store, scheduler }, announce }, { studyId }) {
      await scheduler.stop(studyId, 'cancelled')
      await store.markDeleted('studies', studyId).then(announce)
    },
  },
}
