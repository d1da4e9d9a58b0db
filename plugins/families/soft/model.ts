import type { Statistics } from '../../library/features'
import type { Families } from './families'
import type { Weights } from './vote'

/** One of the degrees of splitting that training tried. */
export interface Stage {
  readonly families: number
  readonly storedValues: number
  /** The mean loss of the training rows that were left out. */
  readonly loss: number
}

export interface SoftModel extends Families, Omit<Statistics, 'features'> {
  readonly method: 'soft'
  readonly weights: Weights
  readonly stages: readonly Stage[]
  /** The place of its own among the `stages`. */
  readonly kept: number
  /** A few training rows of each family, as `packedExamples` gives them. */
  readonly examples: Int32Array
  /** How many instance types it was made from. */
  readonly types: number
}
