/**
 * A rough formula for how long some work takes on one core.
 * @example
 * // 0.4 seconds for 10,000 rows. Twice the rows take four times as long, and twice the features twice.
 * { seconds: 0.4, rows: 2, features: 1 }
 */
export interface Cost {
  /** The time with 10,000 training rows (or tokens), 10 features, 10 classes, 100 values and one cell. */
  readonly seconds: number
  /** The power with which the time grows with the rows: 1 is linear. The default, 0, is not at all. */
  readonly rows?: number
  /** The power with which the time grows with the number of features. */
  readonly features?: number
  /** The power with which the time grows with the number of classes. */
  readonly classes?: number
  /** The power with which the time grows with the distinct values of all the features together. */
  readonly values?: number
  /** For forms: the power with which the time grows with the cells that the rows fall into. It may be negative. */
  readonly cells?: number
  /**
   * How settings change the time. A numeric setting has the power with which the time grows with
   * it. A choice or a switch has a factor for each value that is slower or faster.
   * @example { passes: 1, metric: { mvdm: 3 } }
   */
  readonly settings?: Readonly<Record<string, number | Readonly<Record<string, number>>>>
}

/** Rough figures, from which Kindred warns of work that would take hours. */
export interface Costs {
  /** The time to train one model. */
  readonly training: Cost
  /** The time to predict 10,000 items. */
  readonly predicting: Cost
  /**
   * How often this learner trains the learners that a setting names, by the setting's key. The
   * default is once, and a fraction is a share of the rows.
   */
  readonly inner?: Readonly<Record<string, number>>
  /** True if the learner has `leaveOneOut`, and so is not trained again for each row. */
  readonly fastLeaveOneOut?: boolean
  /**
   * Where it is trained for each row all the same: if a feature is numeric, or with any of some
   * values of settings.
   * @example { numbers: true, settings: { ties: 'random' } }
   */
  readonly slowLeaveOneOut?: {
    readonly numbers?: boolean
    readonly settings?: Readonly<Record<string, number | string | boolean>>
  }
}
