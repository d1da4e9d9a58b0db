/** The predictions for a fold's test rows, in their order. Classes are codes of the split's dataset. */
export interface Predictions {
  readonly predicted: Int32Array
  /** Item i's distribution is at `starts[i]` up to `starts[i + 1]` of `classes` and `probabilities`. */
  readonly starts: Int32Array
  readonly classes: Int32Array
  readonly probabilities: Float64Array
}

/** All that a job gives. Every score derives from it. */
export interface FoldResult {
  readonly predictions: Predictions
  readonly modelSize: number
  /** The learner's own figures. */
  readonly details: Readonly<Record<string, unknown>>
  /** What the user should know when they read the result. */
  readonly notes: readonly string[]
}

/** The probability of each class that has any, by class code. */
export function distributionOf(predictions: Predictions, item: number): Map<number, number> {
  const { starts, classes, probabilities } = predictions
  const distribution = new Map<number, number>()
  for (let at = starts[item]; at < starts[item + 1]; at++) {
    distribution.set(classes[at], probabilities[at])
  }
  return distribution
}
