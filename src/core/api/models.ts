import * as z from 'zod'
import type { ChosenLearner, SettingValue, View } from '../../sdk'
import type { ModelFacts } from '../models/model'
import {
  PREDICTION_FORMATS,
  type CoveredPage,
  type ModelScore,
  type PredictionPage,
} from '../models/pages'
import type { Paradigm } from '../paradigms/paradigm'
import { LARGEST_SEED } from '../random'
import { call, id, name, paging, position, type Infer, type Shape } from './call'
import { fileToRead } from './data'
import { taggingRequest } from './studies'

export interface ModelOverview {
  readonly id: number
  readonly name: string
  readonly facts: ModelFacts
  /** The dataset that the model was trained on, for as long as the project holds it. */
  readonly datasetId?: number
  /** Whether that dataset has been changed since. */
  readonly isRevised?: boolean
  /** The model of which this one is an edited copy. */
  readonly originalId?: number
}

export interface ModelProgress {
  readonly share: number
  readonly secondsLeft?: number
}

const task = z.enum(['training', 'applying'])
/** One of each may run at a time. Applying covers all that predicts or counts with a model. */
export type ModelTask = Infer<typeof task>

export const chosenLearner = z.strictObject({
  id: z.string(),
  // They are checked against the learner's manifest.
  settings: z.record(z.string(), z.custom<SettingValue>()),
} satisfies Shape<ChosenLearner>)
export const seed = z.int().min(0).max(LARGEST_SEED)

const trainingRequest = z.object({
  /** By default, the learner's label and the dataset's name. */
  name: name.optional(),
  datasetId: id,
  learner: chosenLearner,
  seed,
  tagging: taggingRequest.optional(),
})
export type TrainingRequest = Infer<typeof trainingRequest>

/** Sources are normalised, so the values that a rule compares with them must be too. */
const value = z.string().normalize()
const bound = z.number().optional()
const subject = z.string()
const naturalClass = z.string().optional()

const condition = z.union([
  z.strictObject({ subject, oneOf: z.array(value), naturalClass }),
  z.strictObject({ subject, noneOf: z.array(value), naturalClass }),
  z.strictObject({ subject, above: bound, atLeast: bound, atMost: bound }),
])

export const rule = z.object({
  conditions: z.array(condition),
  from: z.string().optional(),
  outcome: z.string(),
  off: z.boolean().optional(),
})

export const ruleList = z.object({
  id: z.string(),
  rules: z.array(rule),
  otherwise: z.string().optional(),
})

const modelPart = z.union([
  z.strictObject({ list: z.string(), rule: position }),
  z.strictObject({ conditions: z.array(condition) }),
])

export const storedData = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('training') }),
  z.strictObject({ kind: z.literal('dataset'), datasetId: id, testFileId: id.optional() }),
])
/** Rows that the project holds. The training rows are as they were when the model was trained. */
export type StoredData = Infer<typeof storedData>

const model = z.object({ modelId: id })
const onData = model.extend({ data: storedData })
const applying = model.extend({
  /** Typed text, a file, or rows of the project. */
  given: z.union([z.string(), fileToRead, storedData]),
})
export type Applying = Infer<typeof applying>
const ofLemma = model.extend({ lemma: z.string(), partOfSpeech: z.string().optional() })

export const models = {
  /** Trains on all of a dataset, and gives the model's id, or nothing if it was cancelled. */
  train: call(trainingRequest).gives<number | undefined>(),
  cancel: call(z.object({ task })),
  /** Asks the user for a model file, and gives the model's id. */
  import: call().gives<number | undefined>(),
  export: call(model.extend({ what: z.enum(['model', 'text']) })),
  rename: call(model.extend({ name })),
  delete: call(model),
  views: call(model).gives<{ views: readonly View[]; notes: readonly string[] }>(),
  compare: call(model.extend({ otherId: id })).gives<readonly View[]>(),
  /** Asks where to save what `plainViews` or `treeSvg` has made of a view. */
  exportView: call(
    z.object({ name: z.string(), extension: z.enum(['.txt', '.svg']), content: z.string() }),
  ),
  covered: call(onData.extend({ ...paging, part: modelPart })).gives<CoveredPage>(),
  /** Puts the rules into a copy, or into the model itself if it is one. Gives the copy's id. */
  edit: call(onData.extend({ list: ruleList })).gives<number>(),
  score: call(onData).gives<ModelScore>(),
  apply: call(applying.extend({ ...paging, onlyWrong: z.boolean() })).gives<PredictionPage>(),
  explain: call(applying.extend({ row: position })).gives<readonly View[]>(),
  paradigm: call(ofLemma).gives<Paradigm & { notes: readonly string[] }>(),
  explainCell: call(ofLemma.extend({ cell: position })).gives<readonly View[]>(),
  exportPredictions: call(applying.extend({ format: z.enum(PREDICTION_FORMATS) })),
}
