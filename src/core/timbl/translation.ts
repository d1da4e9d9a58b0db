import type { Reading } from '../formats/reading'

/** A metric for the features from `first` to `last`, which TiMBL numbers from 1 without the class. */
export interface MetricRange {
  readonly metric: string
  readonly first: number
  readonly last: number
}

/** What a TiMBL line asks for, in Kindred's terms. */
export interface Translation {
  learner: string
  readonly settings: Record<string, unknown>
  metricRanges: MetricRange[]
  reading: Partial<Reading>
  /** A file of feature weights, and the heading of the section to read. */
  weightsFile?: { readonly path: string; readonly section: string }
  train?: string
  test?: string
  classColumn?: number
  leaveOneOut?: boolean
  distributions?: boolean
}
