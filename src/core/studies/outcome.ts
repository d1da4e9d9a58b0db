// Every table, test and chart is a pure function of a `StudyOutcome`.
import type { RunRecord, RunState } from '../bridge/studies'
import type { Dataset } from '../data/dataset'
import { repetitionOf, type SplitPlan } from '../evaluation/plan'
import type { Recipe } from '../recipes/recipe'
import type { NumberedFold } from '../reports/items'
import type { Tagging } from '../tagging/set-up'
import type { Variation } from './variation'

export type { Change, FeatureGroup, Variation } from './variation'

/** All that a finished or half-finished study has, as plain data. */
export interface StudyOutcome {
  readonly name: string
  readonly question?: string
  /** It splits each of the datasets. */
  readonly plan: SplitPlan
  readonly datasets: readonly DatasetOutcome[]
}

export interface DatasetOutcome {
  /** Unique in the study. */
  readonly name: string
  /** What the folds point into: its own rows, followed by any test file's. */
  readonly dataset: Dataset
  readonly testFileName?: string
  /** With every guess filled in. */
  readonly recipe?: Recipe
  /** What taggers were told beyond the training part. A dictionary and a model go by their names. */
  readonly tagging?: {
    readonly closedVocabulary?: boolean
    readonly dictionary?: string
    readonly start?: string
  }
  readonly warnings: readonly string[]
  /** All of them, finished or not. */
  readonly folds: readonly FoldOutline[]
  /** A learner with the same settings has the same `label` on every dataset. */
  readonly runs: readonly RunOutcome[]
}

export interface FoldOutline {
  /** From 1, through all repetitions. */
  readonly number: number
  /** From 1. Each repetition of a cross-validation tests every row once. */
  readonly repetition: number
  readonly trainingSize: number
  readonly testSize: number
  /** The one fold stands for a model for each row, and both sizes count all the rows. */
  readonly leaveOneOut: boolean
}

export interface RunOutcome extends RunRecord {
  /** Unique in the study. */
  readonly id: number
  readonly state: RunState
  readonly failures: readonly { readonly fold: number; readonly message: string }[]
  /** Those that have finished, in order. */
  readonly folds: readonly NumberedFold[]
  /** Only the runs without one are the learners that the study compares. */
  readonly variation?: Variation
}

export function outlineFolds(
  plan: SplitPlan,
  folds: readonly Omit<FoldOutline, 'number' | 'repetition'>[],
): FoldOutline[] {
  return folds.map((fold, at) => ({
    number: at + 1,
    repetition: repetitionOf(plan, at + 1),
    ...fold,
  }))
}

export function outlineTagging({
  closedVocabulary,
  dictionary,
  start,
}: Tagging = {}): DatasetOutcome['tagging'] {
  return {
    ...(closedVocabulary && { closedVocabulary }),
    ...(dictionary && { dictionary: dictionary.name }),
    ...(start && { start: start.name }),
  }
}
