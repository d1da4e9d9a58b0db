import { rowsWhere, type Term } from '../terms'
import { cutBetween, ROUNDING, type Training } from '../training'
import { gainOf, leadingSymbols, logAccuracy } from './first-symbols'
import { weigh } from './pruning'
import { GROWING, type Remainder } from './remainder'
import { SymbolCounts, type Contender } from './symbol-counts'

/** The growing rows that a rule covers so far. */
interface Covered {
  /** Only a numeric feature needs them. */
  readonly rows: () => Int32Array
  readonly positives: Int32Array
  readonly right: number
  readonly total: number
}

/** Grows rules, a term at a time, by FOIL's information gain. */
export class Grower {
  private readonly symbols: SymbolCounts
  /** By key + 1, so that missing numbers need no test: the weight of all rows, and of the class's. */
  private readonly totals: Float64Array
  private readonly rights: Float64Array
  private readonly found: Int32Array
  private readonly positives: Int32Array
  private readonly least: number

  constructor(
    private readonly training: Training,
    minimum: number,
  ) {
    const { mostKeys } = training
    this.symbols = new SymbolCounts(training)
    this.totals = new Float64Array(mostKeys + 1)
    this.rights = new Float64Array(mostKeys + 1)
    this.found = new Int32Array(mostKeys + 1)
    this.positives = new Int32Array(training.rows.length)
    this.least = minimum - ROUNDING
  }

  /** Adds terms to `start` until it covers only rows of the class, or no term gains anything. */
  grow(start: readonly Term[], remainder: Remainder): Term[] {
    const terms = [...start]
    if (terms.length === 0) {
      const first = this.firstTerm(remainder)
      if (!first) return []
      terms.push(first)
    }
    let covered = remainder.rowsWhere(terms, GROWING)
    for (let term; (term = this.nextTerm(covered, remainder.label));) {
      terms.push(term)
      covered = rowsWhere(this.training, covered, term)
    }
    return terms
  }

  private firstTerm(remainder: Remainder): Term | undefined {
    const { training, least } = this
    const positives = remainder.positives()
    const [right] = weigh(training, positives, remainder.label)
    const total = right + remainder.growingOthers
    if (!remainder.hasNegatives() || right < least) return undefined
    const contenders = this.symbols.contenders(positives, least)
    const leading = leadingSymbols(training, remainder, contenders, logAccuracy(right, total))
    let all: Int32Array | undefined
    const rows = (): Int32Array => (all ??= remainder.rowsWhere([], GROWING))
    return this.bestTerm({ rows, positives, right, total }, leading)
  }

  private nextTerm(rows: Int32Array, label: number): Term | undefined {
    const { training, least } = this
    const { labels } = training
    let size = 0
    for (let at = 0; at < rows.length; at++) {
      this.positives[size] = rows[at]
      size += +(labels[rows[at]] === label)
    }
    const positives = this.positives.subarray(0, size)
    const [right, total] = training.isWeighted ? weigh(training, rows, label) : [size, rows.length]
    if (size === rows.length || right < least) return undefined
    const contenders = this.symbols.contenders(positives, least)
    this.symbols.total(contenders, rows)
    return this.bestTerm({ rows: () => rows, positives, right, total }, contenders)
  }

  /** Of equal gains, the first feature's wins, and then that of its first value. */
  private bestTerm(covered: Covered, symbols: readonly Contender[]): Term | undefined {
    const { totals, rights, least } = this
    const before = logAccuracy(covered.right, covered.total)
    let best: Term | undefined
    let bestGain = 0
    function isBest(right: number, total: number): boolean {
      if (right < least || -right * before <= bestGain) return false
      const gain = gainOf(right, total, before)
      if (gain <= bestGain + ROUNDING) return false
      bestGain = gain
      return true
    }

    let next = 0
    this.training.scales.forEach((scale, feature) => {
      for (; next < symbols.length && symbols[next].feature === feature; next++) {
        const { key, right, total } = symbols[next]
        if (isBest(right, total)) best = { feature, low: key, high: key }
      }
      if (!scale.isNumeric) return
      const slots = this.countNumbers(feature, covered.rows(), covered.positives)
      const [knownRight, knownTotal] = [covered.right - rights[0], covered.total - totals[0]]
      const cutAfter = (at: number): number => cutBetween(scale, slots[at] - 1, slots[at + 1] - 1)
      for (let at = 0, right = 0, total = 0; at < slots.length - 1; at++) {
        right += rights[slots[at]]
        total += totals[slots[at]]
        if (isBest(right, total)) best = { feature, low: 0, high: cutAfter(at) }
        if (isBest(knownRight - right, knownTotal - total))
          best = { feature, low: cutAfter(at) + 1, high: scale.size - 1 }
      }
      totals[0] = rights[0] = 0
      for (const slot of slots) totals[slot] = rights[slot] = 0
    })
    return best
  }

  /** Fills the counts for a feature, and gives the slots of its known values in ascending order. */
  private countNumbers(feature: number, rows: Int32Array, positives: Int32Array): Int32Array {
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
