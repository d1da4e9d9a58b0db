import type { Settings } from '../../sdk'

/** The predictions for a fold's test rows, in their order. The dataset's outcome says which kind. */
export type Predictions = ClassPredictions | NumberPredictions

/** Classes are codes of the split's dataset. */
export interface ClassPredictions {
  readonly predicted: Int32Array
  /**
   * Item i's distribution is at `starts[i]` up to `starts[i + 1]` of `classes` and `probabilities`.
   * Where that is empty, it is the same as the item's before: a baseline would fill gigabytes otherwise.
   */
  readonly starts: Int32Array
  readonly classes: Int32Array
  readonly probabilities: Float64Array
}

export interface NumberPredictions {
  /** Finite, each of them. */
  readonly values: Float64Array
  /** Item i's low end at 2i and its high end at 2i + 1, or NaN twice. Absent if no item has an interval. */
  readonly intervals?: Float64Array
}

/**
 * All that a job gives. Every score derives from it. `training` and `seconds` are measured in
 * studies only, and the results in a project of format 1 have neither.
 */
export interface FoldResult {
  readonly predictions: Predictions
  readonly modelSize: number
  /** The learner's own figures. */
  readonly details: Readonly<Record<string, unknown>>
  /** What the user should know when they read the result. */
  readonly notes: readonly string[]
  /** For each feature that has any: how many of its values in the test part training lacked. */
  readonly unseen?: readonly UnseenValues[]
  /** What `familiarityOf` gives in a corpus, and `seenItemsOf` elsewhere. Older results of tables have none. */
  readonly familiarity?: string
  /** Answers that no row has, such as words put together from parts, or a dictionary's tags. Their codes follow the dataset's. */
  readonly novelClasses?: readonly string[]
  /**
   * On a dataset of forms: whether the learner answered with its classes or with ranked forms.
   * Results of the first release have none, and are judged by their classes.
   */
  readonly learnedAs?: 'class' | 'form'
  /**
   * The learner's own score for each ranked form, parallel to the predictions' `probabilities`, if it
   * gave any. A saved model's predictions have them, and a study's do not.
   */
  readonly formScores?: Float64Array
  /** The settings that tuning chose on this fold's training part. */
  readonly tuned?: Settings
  /** What the step `interactions` kept for this learner on this fold's training part, if the recipe has it. */
  readonly joints?: readonly JointFeature[]
  /** What the model was trained on. A type is a distinct combination of feature values and class. */
  readonly training?: { readonly instances: number; readonly types: number }
  /** In a learning curve: the rows that were drawn from the training part. */
  readonly sampledRows?: number
  /** Training includes any tuning. This alone differs from one run of a job to the next. */
  readonly seconds?: { readonly training: number; readonly predicting: number }
}

/** The part of a result that a collector gives. */
export type Collected = Pick<
  FoldResult,
  'predictions' | 'novelClasses' | 'learnedAs' | 'formScores'
>

/** `shuffled` has the same model's result for each group of features that the job shuffles. */
export type JobResult = FoldResult & { readonly shuffled?: readonly FoldResult[] }

/** A finished job with the rows that it tested. */
export interface TestedFold {
  readonly test: Int32Array
  readonly result: FoldResult
}

/** A feature whose values are the combinations of those of some others. */
export interface JointFeature {
  readonly name: string
  /** By how much it raised the accuracy, or lowered the RMSE, on held-out rows of the training part. */
  readonly adds: number
}

export interface UnseenValues {
  readonly feature: string
  readonly values: number
}
