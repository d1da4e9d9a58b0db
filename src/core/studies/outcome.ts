// Every table, test and chart is a pure function of a `StudyOutcome`.
import type { RunRecord, RunState } from '../bridge/studies'
import type { Dataset } from '../data/dataset'
import { repetitionOf, type SplitPlan } from '../evaluation/plan'
import type { NumberedFold } from '../reports/items'

/** All that a finished or half-finished study has, as plain data. */
export interface StudyOutcome {
  readonly name: string
  readonly question?: string
  /** It splits each of the datasets. */
  readonly plan: SplitPlan
  /** What taggers were told beyond the training part. `dictionary` is its name. */
  readonly tagging: { readonly closedVocabulary?: boolean; readonly dictionary?: string }
  readonly datasets: readonly DatasetOutcome[]
}

export interface DatasetOutcome {
  /** Unique in the study. */
  readonly name: string
  /** What the folds point into: its own rows, followed by any test file's. */
  readonly dataset: Dataset
  readonly testFileName?: string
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

/** Features that are left out, or shuffled, as one. A single feature goes by its own name. */
export interface FeatureGroup {
  readonly name: string
  readonly features: readonly string[]
}

/**
 * The one thing in which a run differs from another. The run that is varied is a point of its own
 * curves, and is not repeated: a sweep's at its own setting, and a learning curve's at a share of 1.
 */
export type Change =
  | { readonly kind: 'sweep'; readonly setting: string; readonly value: number | string | boolean }
  /** It trains on this share of each training part, which is `size` rows on average. */
  | { readonly kind: 'learning-curve'; readonly share: number; readonly size: number }
  /** It is trained and tested without the group. */
  | { readonly kind: 'ablation'; readonly group: FeatureGroup }
  /** The other run's model is tested with the group's values shuffled among the test rows. */
  | { readonly kind: 'permutation'; readonly group: FeatureGroup }

/** `of` is the id of the run that it varies, on the same dataset. */
export type Variation = Change & { readonly of: number }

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
