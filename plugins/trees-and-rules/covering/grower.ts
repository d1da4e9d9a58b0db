import { rowsWhere, rowsWhereAll, type Term } from '../terms'
import { cutBetween, ROUNDING, type Training } from '../training'

/** Grows rules, a term at a time, by FOIL's information gain. */
export class Grower {
  /** By key + 1, so that missing values need no test: the weight of all rows, and of the class's. */
  private readonly totals: Float64Array
  private readonly rights: Float64Array
  private readonly found: Int32Array

  constructor(
    private readonly training: Training,
    private readonly minimum: number,
  ) {
    const { mostKeys } = training
    this.totals = new Float64Array(mostKeys + 1)
    this.rights = new Float64Array(mostKeys + 1)
    this.found = new Int32Array(mostKeys + 1)
  }

  /** Adds terms to `start` until it covers only rows of the class, or no term gains anything. */
  grow(start: readonly Term[], rows: Int32Array, label: number): Term[] {
    const terms = [...start]
    let covered = rowsWhereAll(this.training, rows, start)
    for (let term; (term = this.bestTerm(covered, label));) {
      terms.push(term)
      covered = rowsWhere(this.training, covered, term)
    }
    return terms
  }

  /** Of equal gains, the first feature's wins, and then that of its first value. */
  private bestTerm(rows: Int32Array, label: number): Term | undefined {
    const { totals, rights, minimum } = this
    const { labels, weights, scales } = this.training
    const positives: number[] = []
    let allTotal = 0
    let allRight = 0
    for (let at = 0; at < rows.length; at++) {
      allTotal += weights[rows[at]]
      if (labels[rows[at]] !== label) continue
      allRight += weights[rows[at]]
      positives.push(rows[at])
    }
    if (positives.length === rows.length || allRight < minimum - ROUNDING) return undefined

    const before = Math.log2((allRight + 1) / (allTotal + 1))
    let best: Term | undefined
    let bestGain = 0
    function isBest(right: number, total: number): boolean {
      if (right < minimum - ROUNDING || -right * before <= bestGain) return false
      const gain = right * (Math.log2((right + 1) / (total + 1)) - before)
      if (gain <= bestGain + ROUNDING) return false
      bestGain = gain
      return true
    }

    scales.forEach((scale, feature) => {
      const slots = this.count(feature, rows, positives)
      if (!scale.isNumeric) {
        for (const slot of slots)
          if (isBest(rights[slot], totals[slot])) best = { feature, low: slot - 1, high: slot - 1 }
      } else {
        const [knownRight, knownTotal] = [allRight - rights[0], allTotal - totals[0]]
        const cutAfter = (at: number): number => cutBetween(scale, slots[at] - 1, slots[at + 1] - 1)
        for (let at = 0, right = 0, total = 0; at < slots.length - 1; at++) {
          right += rights[slots[at]]
          total += totals[slots[at]]
          if (isBest(right, total)) best = { feature, low: 0, high: cutAfter(at) }
          if (isBest(knownRight - right, knownTotal - total))
            best = { feature, low: cutAfter(at) + 1, high: scale.size - 1 }
        }
      }
      totals[0] = rights[0] = 0
      for (const slot of slots) totals[slot] = rights[slot] = 0
    })
    return best
  }

  /** Fills the counts for a feature, and gives the slots of its known values in ascending order. */
  private count(feature: number, rows: Int32Array, positives: readonly number[]): Int32Array {
    const { totals, rights, found } = this
    const { weights, scales } = this.training
    const keys = this.training.keys[feature]
    for (const row of positives) rights[keys[row] + 1] += weights[row]

    // Among many rows it is quicker to look through all the values than to sort those that occur.
    let size = 0
    if (rows.length * 8 > scales[feature].size) {
      for (let at = 0; at < rows.length; at++) totals[keys[rows[at]] + 1] += weights[rows[at]]
      for (let slot = 1; slot <= scales[feature].size; slot++)
        if (totals[slot] > 0) found[size++] = slot
      return found.subarray(0, size)
    }
    for (let at = 0; at < rows.length; at++) {
      const slot = keys[rows[at]] + 1
      if (slot > 0 && totals[slot] === 0) found[size++] = slot
      totals[slot] += weights[rows[at]]
    }
    return found.subarray(0, size).sort()
  }
}
