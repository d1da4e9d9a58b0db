import type { Families } from './families'
import type { Weights } from './vote'

/** One of the degrees of splitting that training tried. */
export interface Stage {
  readonly families: number
  readonly storedValues: number
  /** The mean loss of the training rows that were left out. */
  readonly loss: number
}

export interface SoftModel extends Families {
  readonly method: 'soft'
  readonly classes: readonly string[]
  /** How often each class occurs, which settles ties. */
  readonly frequencies: Int32Array
  readonly weights: Weights
  readonly stages: readonly Stage[]
  /** How many instance types it was made from. */
  readonly types: number
}
