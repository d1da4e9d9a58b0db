import type { Step } from '../lists/cover'
import { bundlesOf, type Bundles } from './bundles'
import type { Candidate } from './candidates'

/**
 * For each candidate, the rows whose cover it would change by joining or leaving a set. Annealing
 * tries far more changes than it makes, so these are counted as changes are made. Rows are not
 * weighed, since a running sum of fractions would drift.
 */
export class Margins {
  /** In pairs by rule, of other classes and of its own: its rows that no chosen rule covers. */
  private readonly free: Int32Array
  /** Likewise, those that it alone covers. */
  private readonly sole: Int32Array
  private readonly bundles: Bundles
  /** The candidates that cover each bundle lie from `starts[bundle]` up to `starts[bundle + 1]`. */
  private readonly starts: Int32Array
  private readonly covering: Int32Array
  /** In pairs by bundle: how many chosen rules cover it, and their exclusive or, which names a lone one. */
  private readonly chosen: Int32Array

  constructor(labels: Int32Array, label: number, candidates: readonly Candidate[]) {
    const { sizes, sides, covered } = (this.bundles = bundlesOf(labels, label, candidates))
    const free = (this.free = new Int32Array(2 * candidates.length))
    this.sole = new Int32Array(free.length)
    this.chosen = new Int32Array(2 * sizes.length)
    const starts = (this.starts = new Int32Array(sizes.length + 1))
    for (const own of covered) for (let at = 0; at < own.length; at++) starts[own[at]]++
    for (let bundle = 1; bundle < starts.length; bundle++) starts[bundle] += starts[bundle - 1]
    const covering = (this.covering = new Int32Array(starts[sizes.length]))
    covered.forEach((own, rule) => {
      for (let at = 0; at < own.length; at++) {
        covering[--starts[own[at]]] = rule
        free[2 * rule + sides[own[at]]] += sizes[own[at]]
      }
    })
  }

  /** The rows of other classes that a step would cover or uncover. */
  wrong(rule: number, step: Step): number {
    return (step === 1 ? this.free : this.sole)[2 * rule]
  }

  right(rule: number, step: Step): number {
    return (step === 1 ? this.free : this.sole)[2 * rule + 1]
  }

  change(rule: number, step: Step): void {
    const { free, sole, starts, covering, chosen } = this
    const { sizes, sides, covered } = this.bundles
    const own = covered[rule]
    const leaves = step === 1 ? 0 : 1
    for (let at = 0; at < own.length; at++) {
      const bundle = own[at]
      const others = chosen[2 * bundle] - leaves
      const other = chosen[2 * bundle + 1] ^ (leaves * rule)
      chosen[2 * bundle] += step
      chosen[2 * bundle + 1] ^= rule
      if (others > 1) continue
      const side = sides[bundle]
      const rows = step * sizes[bundle]
      if (others === 1) sole[2 * other + side] -= rows
      else {
        sole[2 * rule + side] += rows
        for (let next = starts[bundle]; next < starts[bundle + 1]; next++)
          free[2 * covering[next] + side] -= rows
      }
    }
  }
}
