import { weightedLog } from '../bits'
import { cutBetween, ROUNDING, UNKNOWN, type Training } from '../training'
import { numberOf, weightAt, type Cases, type Divider } from './cases'
import type { Node, Test } from './node'

/** A test that a node could make, with its figures in bits for each instance. */
export interface Offer {
  readonly test: Test
  readonly gain: number
  /** The entropy of the branches, of which the missing values count as one. */
  readonly splitInformation: number
}

/** A side of a threshold never needs more instances than this. */
const LARGEST_MINIMUM = 25

/** Works out what testing a feature would gain. It offers no test with fewer than two sound branches. */
export class Gains {
  private readonly cells: Float64Array
  private readonly totals: Float64Array
  /** The keys that occur at a node, and in its class that is being counted. */
  private readonly present: number[] = []
  private readonly inClass: number[] = []
  private readonly below: Float64Array
  private readonly above: Float64Array

  constructor(
    private readonly training: Training,
    private readonly divider: Divider,
    private readonly minimum: number,
  ) {
    const { mostKeys } = training
    this.cells = new Float64Array(mostKeys)
    this.totals = new Float64Array(mostKeys)
    this.below = new Float64Array(training.classes.length)
    this.above = new Float64Array(training.classes.length)
  }

  /** A branch for each symbol. */
  ofSymbols(
    { rows, weights, start, end }: Cases,
    { weight }: Node,
    feature: number,
  ): Offer | undefined {
    const { cells, totals, present, inClass } = this
    const { labels } = this.training
    const keys = this.training.keys[feature]
    let presentCount = 0
    let known = 0
    let classLogs = 0
    let cellLogs = 0
    for (let at = start; at < end;) {
      const label = labels[rows[at]]
      let count = 0
      for (; at < end && labels[rows[at]] === label; at++) {
        const key = keys[rows[at]]
        if (key === UNKNOWN) continue
        if (cells[key] === 0) inClass[count++] = key
        cells[key] += weights[at]
      }
      let sum = 0
      for (let next = 0; next < count; next++) {
        const key = inClass[next]
        if (totals[key] === 0) present[presentCount++] = key
        totals[key] += cells[key]
        sum += cells[key]
        cellLogs += weightedLog(cells[key])
        cells[key] = 0
      }
      known += sum
      classLogs += weightedLog(sum)
    }

    let sound = 0
    let branchLogs = 0
    for (let next = 0; next < presentCount; next++) {
      const key = present[next]
      if (totals[key] >= this.minimum - ROUNDING) sound++
      branchLogs += weightedLog(totals[key])
      totals[key] = 0
    }
    if (sound < 2) return undefined
    return {
      test: { feature },
      gain: (weightedLog(known) - classLogs - branchLogs + cellLogs) / weight,
      splitInformation: splitInformation(weight, known, branchLogs),
    }
  }

  /** The threshold of most gain, less the bits that it takes to choose one (Quinlan 1996). */
  ofNumbers(cases: Cases, { weight, counts }: Node, feature: number): Offer | undefined {
    const { below, above } = this
    const { labels, classes, scales } = this.training
    const { rows, weights } = cases
    const { places, unknown, groups } = this.divider.sort(cases, { feature })
    const size = cases.end - cases.start
    const known = weightAt(cases, places, unknown, size)
    const tenth = Math.min(LARGEST_MINIMUM, (0.1 * known) / classes.length)
    const least = Math.max(this.minimum, tenth) - ROUNDING

    for (let at = 0; at < counts.length; at += 2) below[counts[at]] = above[counts[at]] = 0
    for (let at = unknown; at < size; at++) above[labels[rows[places[at]]]] += weights[places[at]]
    let classLogs = 0
    for (let at = 0; at < counts.length; at += 2) classLogs += weightedLog(above[counts[at]])

    let [cellLogs, lower, cuts] = [classLogs, 0, 0]
    let best = { gain: 0, after: -1, branchLogs: 0 }
    for (let after = 0; after < groups.length - 1; after++) {
      for (let at = groups[after].start; at < groups[after].end; at++) {
        const label = labels[rows[places[at]]]
        const moved = weights[places[at]]
        cellLogs -= weightedLog(below[label]) + weightedLog(above[label])
        cellLogs += weightedLog((below[label] += moved)) + weightedLog((above[label] -= moved))
        lower += moved
      }
      if (lower < least || known - lower < least) continue
      cuts++
      const branchLogs = weightedLog(lower) + weightedLog(known - lower)
      const gain = (weightedLog(known) - classLogs - branchLogs + cellLogs) / weight
      if (gain > best.gain + ROUNDING) best = { gain, after, branchLogs }
    }

    const gain = best.gain - Math.log2(cuts) / weight
    if (best.after < 0 || gain <= 0) return undefined
    const cut = cutBetween(
      scales[feature],
      numberOf(groups[best.after]),
      numberOf(groups[best.after + 1]),
    )
    return {
      test: { feature, cut },
      gain,
      splitInformation: splitInformation(weight, known, best.branchLogs),
    }
  }
}

/** @param branchLogs The sum of `weightedLog` over the weights of the branches. */
export function splitInformation(weight: number, known: number, branchLogs: number): number {
  return (weightedLog(weight) - branchLogs - weightedLog(weight - known)) / weight
}
