/**
 * The difference δ between one item's value of a feature and each value seen in training.
 * Values are codes, and an item's code may lie beyond those of training.
 */
export interface ValueMetric {
  /** The number of values seen in training. */
  readonly size: number
  /** Chooses the item's value. With a class, one instance of the two is left out of training. */
  aim(value: number, heldOutLabel: number): void
  to(stored: number): number
  /** No stored value differs less than this from the item's. */
  least(): number
}

/** The class that is passed to `aim` when no instance is left out. */
export const NONE = -1

export interface DifferenceOptions {
  /** To a divergence, a value that is rarer than this, or unseen, differs from every other by 1. */
  readonly threshold: number
  readonly squared: boolean
  /** A held-out instance still counts in weights, class probabilities and ranges. */
  readonly sloppy: boolean
}
