import type { Step } from '../lists/cover'
import type { Candidate } from './candidates'

/** Three numbers for each row, which one class after another uses. */
let byRow = new Int32Array(0)

/**
 * For each candidate, the rows whose cover it would change by joining or leaving a set. Annealing
 * tries far more changes than it makes, so these are counted as changes are made. Rows are not
 * weighed, since a running sum of fractions would drift. It lasts until the next is made.
 */
export class Margins {
  /** In pairs by rule, of other classes and of its own: its rows that no chosen rule covers. */
  private readonly free: Int32Array
  /** Likewise, those that it alone covers. */
  private readonly sole: Int32Array
  /** The candidates that cover each row lie from `starts[row]` up to `starts[row + 1]`. */
  private readonly starts: Int32Array
  private readonly covering: Int32Array
  /** In pairs by row: how many chosen rules cover it, and their exclusive or, which names a lone one. */
  private readonly chosen: Int32Array

  constructor(
    private readonly labels: Int32Array,
    private readonly label: number,
    private readonly candidates: readonly Candidate[],
  ) {
    const free = (this.free = new Int32Array(2 * candidates.length))
    this.sole = new Int32Array(free.length)
    if (byRow.length === 3 * labels.length + 1) byRow.fill(0)
    else byRow = new Int32Array(3 * labels.length + 1)
    this.chosen = byRow.subarray(0, 2 * labels.length)
    const starts = (this.starts = byRow.subarray(2 * labels.length))
    for (const { rows } of candidates) for (let at = 0; at < rows.length; at++) starts[rows[at]]++
    for (let row = 1; row < starts.length; row++) starts[row] += starts[row - 1]
    const covering = (this.covering = new Int32Array(starts[labels.length]))
    for (let rule = 0; rule < candidates.length; rule++) {
      const { rows } = candidates[rule]
      for (let at = 0; at < rows.length; at++) {
        covering[--starts[rows[at]]] = rule
        free[2 * rule + +(labels[rows[at]] === label)]++
      }
    }
  }

  /** The rows of other classes that a step would cover or uncover. */
  wrong(rule: number, step: Step): number {
    return (step === 1 ? this.free : this.sole)[2 * rule]
  }

  right(rule: number, step: Step): number {
    return (step === 1 ? this.free : this.sole)[2 * rule + 1]
  }

  change(rule: number, step: Step): void {
    const { free, sole, starts, covering, chosen, labels, label } = this
    const { rows } = this.candidates[rule]
    const leaves = step === 1 ? 0 : 1
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at]
      const others = chosen[2 * row] - leaves
      const other = chosen[2 * row + 1] ^ (leaves * rule)
      chosen[2 * row] += step
      chosen[2 * row + 1] ^= rule
      if (others > 1) continue
      const side = +(labels[row] === label)
      if (others === 1) sole[2 * other + side] -= step
      else {
        sole[2 * rule + side] += step
        for (let next = starts[row]; next < starts[row + 1]; next++)
          free[2 * covering[next] + side] -= step
      }
    }
  }
}
