/** What a measure is called, and how to read it. */
export interface Measure {
  readonly label: string
  /** One line. */
  readonly explanation: string
  /** Shown as a percentage. */
  readonly isShare?: true
}

/** A run, a fold or their new items. Each has the figures of its outcome. */
export interface ScoredPart {
  readonly total: number
  readonly accuracy?: number
  readonly rmse?: number
  readonly r2?: number
}

/** A measure that stands beside the headline in the table of learners. */
export interface FurtherMeasure<Scored> extends Measure {
  /** Projects store it, as the choice of a column. */
  readonly id: string
  /** It is in the unit of what is predicted, and gets the headline's decimals. */
  readonly hasUnit?: true
  /** Nothing where the run has no such figure, and NaN where it is undefined. */
  of(score: Scored): number | undefined
}

/** The panels that make sense for some outcomes only. */
export type OwnPanel =
  | 'measures'
  | 'confusion'
  | 'classes'
  | 'predicted'
  | 'residuals'
  | 'worst'
  | 'edits'
  | 'by-feature'
  | 'glosses'

/**
 * The measure by which learners are ranked, drawn and tested. It is a rising function of the mean
 * of the items' scores. If it is a share, each item scores 0 or 1.
 */
export interface Headline extends Measure {
  /** Projects store it, as the choice of a column. */
  readonly id: string
  /** Within a sentence: "accuracy". */
  readonly name: string
  /** What the titles of its panels start with. */
  readonly topic: string
  /** What the items' losses are called, in the plural. */
  readonly losses: string
  readonly higherIsBetter: boolean
  of(part: ScoredPart): number
  /** An item's score, from its loss. */
  scoreOf(loss: number): number
  fromMean(meanScore: number): number
  /** How much the measure differs between two mean scores, for each unit that they differ. */
  slope(one: number, other: number): number
  readonly phrases: HeadlinePhrases
}

/** For sentences and notes about a headline measure. */
export interface HeadlinePhrases {
  /** What its values for several folds are called. */
  readonly plural: string
  /** What a test of folds takes the mean of. */
  readonly means: string
  /** What a test item needs to be scored: "a class". */
  readonly answer: string
  /** What is predicted, given how many values it has: "5 classes". */
  values(count: number): string
  /** What a learner did on some `items`, such as "20 new items". */
  achieved(part: ScoredPart, items: string): string
  /** The name of the `baseline` in a score. */
  readonly baseline: string
  /** What a learner did that is worse than the `baseline` of its score. */
  lost(baseline: number): string
  /** What two learners with the same result did. */
  readonly level: string
  /** That one learner did better, without a claim that it is better. */
  ahead(better: string, worse: string, difference: string): string
  /** A difference with its unit. */
  by(difference: string): string
  /** What a cell in a matrix of differences is. */
  readonly lead: string
  /** For the methods: which measures are pooled, to go before "over all test items". */
  readonly pooled: string
  /** For the methods: how tests of the losses gave differences in this measure, unless that is plain. */
  readonly differences?: string
  /** How much worse a variation does: as an axis, and before "when…" in a note and in the methods. */
  readonly cost: { readonly axis: string; readonly subject: string; readonly ofModel: string }
}
