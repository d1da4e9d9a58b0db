import type { Settings } from '../../sdk'
import type { Roles } from '../data/dataset'
import type { SplitPlan } from '../evaluation/split'

export type TuningGrid = Readonly<Record<string, readonly (number | string)[]>>

export interface LearnerChoice {
  readonly id: string
  /** Those that are left out take their defaults. */
  readonly settings: Readonly<Record<string, unknown>>
}

/** What a study's taggers are told beyond the training part. */
export interface TaggingRequest {
  /** Where words' possible tags come from: the whole corpus, or the dataset with this id. */
  readonly vocabulary?: 'closed' | number
}

export interface StudyRequest {
  readonly name: string
  readonly question?: string
  readonly datasetId: number
  readonly testFileId?: number
  readonly split: SplitPlan
  readonly tagging?: TaggingRequest
  readonly learners: readonly LearnerChoice[]
}

/** A run is interrupted if its project was closed while it ran. */
export type RunState = 'ready' | 'running' | 'finished' | 'failed' | 'cancelled' | 'interrupted'

/** All that is needed to repeat a run, and to show it when its plugin is gone. */
export interface RunRecord {
  readonly learner: string
  /** The learner's name, and the settings that differ from their defaults. */
  readonly label: string
  readonly sizeUnit: string
  readonly plugin: { readonly id: string; readonly version: string }
  readonly settings: Settings
  /** The values among which each fold chooses these settings, on its own training part. */
  readonly tuning?: TuningGrid
}

export interface RunOverview extends RunRecord {
  readonly id: number
  readonly state: RunState
  readonly finishedFolds: readonly number[]
}

export interface StudyOverview extends Omit<StudyRequest, 'learners'> {
  readonly id: number
  readonly datasetName: string
  readonly testFileName?: string
  readonly roles: Roles
  readonly folds: number
  readonly runs: readonly RunOverview[]
}

export interface StudyProgress {
  readonly studyId: number
  /** Of the jobs that were left when the study was last started, from 0 to 1. */
  readonly share: number
  readonly secondsLeft?: number
}

export interface StudiesApi {
  /** Makes and stores the split, and gives the study's id. Nothing runs yet. */
  create(input: StudyRequest): number
  /** Starts each job that has no result. */
  run(input: { studyId: number }): void
  cancel(input: { studyId: number }): void
  delete(input: { studyId: number }): void
}
