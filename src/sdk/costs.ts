/**
 * How long some work takes on one core: `seconds` with 10,000 training rows (or tokens), 10
 * features and 10 classes, times the ratio to each of those raised to its power.
 */
export interface Cost {
  readonly seconds: number
  /** Each power that is left out is 0. */
  readonly rows?: number
  readonly features?: number
  readonly classes?: number
  /** By setting: for a number, the power of its ratio to the default; else a factor for some values. */
  readonly settings?: Readonly<Record<string, number | Readonly<Record<string, number>>>>
}

/** Rough figures, from which Kindred warns of work that would take hours. */
export interface Costs {
  readonly training: Cost
  /** Of 10,000 items. */
  readonly predicting: Cost
  /** For each setting that names learners: how often each is trained, where that is not once. */
  readonly inner?: Readonly<Record<string, number>>
  /** It has `leaveOneOut`, and so is not trained again for each row. */
  readonly fastLeaveOneOut?: boolean
}
