import * as z from 'zod'
import type { DatasetChoice, StudyPreview, StudyRequest, TaggingRequest } from '../studies/design'
import { learnerSchema, MOST_DATASETS, splitSchema, variationsSchema } from '../studies/study-file'
import { call, id, name, type Infer, type Shape } from './call'

export interface StudyProgress {
  readonly studyId: number
  /** The share that is done, from 0 to 1, of the jobs that were left when the study last started. */
  readonly share: number
  readonly secondsLeft?: number
}

export const taggingRequest = z.strictObject({
  vocabulary: z.union([z.literal('closed'), id]).optional(),
  startFrom: id.optional(),
} satisfies Shape<TaggingRequest>)

const request = z.object({
  name: z.string().min(1),
  question: z.string().optional(),
  datasets: z
    .array(z.object({ datasetId: id, testFileId: id.optional() } satisfies Shape<DatasetChoice>))
    .min(1)
    .max(MOST_DATASETS),
  split: splitSchema,
  tagging: taggingRequest.optional(),
  learners: z.array(learnerSchema),
  variations: z.optional(variationsSchema),
} satisfies Shape<StudyRequest>)

export const study = z.object({ studyId: id })
const addition = study.extend({ learners: z.array(learnerSchema) })
/** More learners for a study, on its stored folds and with its variations. */
export type StudyAddition = Infer<typeof addition>

export const studies = {
  /** What `create` or `addLearners` would do. Nothing is stored. */
  preview: call(z.union([request, addition])).gives<StudyPreview>(),
  /** Makes and stores the split, and gives the study's id. Nothing runs yet. */
  create: call(request.extend({ learners: z.array(learnerSchema).min(1) })).gives<number>(),
  /** Stores the runs that the study lacks. Nothing runs yet. */
  addLearners: call(addition),
  /** Starts each job that has no result. */
  run: call(study),
  cancel: call(study),
  rename: call(study.extend({ name })),
  delete: call(study),
  /** Asks where to put a study folder, and writes it. Without the data it has their hashes. */
  exportFolder: call(study.extend({ withData: z.boolean() })),
  /** As `exportFolder`, with the data, the command and the plugins. */
  exportForCluster: call(study),
  /** Asks for a folder that `kindred run` wrote, and stores those of its jobs that the study lacks. */
  importResults: call(study),
  /** Asks for a study file, and adds its datasets and its study to the project. */
  openFile: call(),
}
