// Weighs the edits that a word's other forms suggest.
import { FIRST_ADDITION, KEEP, type State } from './edits'
import { mix } from '../library/keys'
import { hintOf, type Relative } from './relatives'

/** Places this near the end of a word are told apart. */
const NEAR_END = 4
const HINT_RATE = 0.2

/** Each weight is followed by its summed squared errors. Keys that collide share a weight. */
export function emptyHintWeights(relatives: number): Float32Array {
  return new Float32Array(2 ** Math.min(18, Math.ceil(Math.log2(64 * relatives + 2))))
}

export class Hints {
  /** The edit that each relative suggested last, and what that added to the edit's score. */
  readonly edits: number[] = []
  readonly amounts: number[] = []
  /** The weights that were used, and where those of each relative end. */
  private readonly slots: number[] = []
  private readonly ends: number[] = []
  private count = 0

  constructor(private readonly weights: Float32Array) {}

  addScores(state: State, relatives: readonly Relative[], scores: Float64Array): void {
    const { weights, slots } = this
    const left = state.word.codes.length - state.at
    const place = left < NEAR_END ? left : NEAR_END + Math.min(state.at, 2)
    const mask = weights.length - 2
    let used = 0
    const weigh = (key: number): void => {
      slots[used++] = (key >>> 8) & mask
    }
    this.count = relatives.length
    for (let rank = 0; rank < relatives.length; rank++) {
      const { keys } = relatives[rank]
      const { edit, match } = hintOf(relatives[rank], state)
      const kind = Math.min(edit, FIRST_ADDITION)
      const part = mix(left === 0 ? 0 : left < NEAR_END ? 1 : 2, kind === KEEP ? 8 : 16)
      weigh(mix(mix(mix(7, place), kind), match))
      weigh(mix(mix(mix(8, Math.min(rank, 3)), kind), match))
      weigh(mix(mix(mix(9, place), edit), state.edit))
      weigh(mix(mix(mix(10, match), keys[1]), part))
      weigh(mix(mix(mix(11, edit), keys[2]), part))
      for (let key = 0; key < keys.length; key++) weigh(mix(keys[key], part))
      this.ends[rank] = used
      this.edits[rank] = edit
    }
    // Only now, so that the processor fetches the weights of many relatives at once.
    for (let rank = 0, slot = 0; rank < relatives.length; rank++) {
      let sum = 0
      for (const end = this.ends[rank]; slot < end; slot++) sum += weights[slots[slot]]
      scores[this.edits[rank]] += this.amounts[rank] = sum / Math.sqrt(relatives.length)
    }
  }

  /** AdaGrad, on the scores that it gave last. */
  learn(errors: Float64Array, pace: number): void {
    const { weights, slots, ends, count } = this
    for (let rank = 0, slot = 0; rank < count; slot = ends[rank++]) {
      const error = errors[this.edits[rank]] / Math.sqrt(count)
      if (Math.abs(error) < 1e-3) continue
      for (; slot < ends[rank]; slot++) {
        const at = slots[slot]
        weights[at + 1] += error * error
        weights[at] += (pace * HINT_RATE * error) / Math.sqrt(weights[at + 1] + 1)
      }
    }
  }
}
