import { Splitter, type Group } from '../../library/splitter'
import { ROUNDING, UNKNOWN, type Training } from '../training'
import { branchNumber, type Branch, type Node, type Test } from './node'

/**
 * The training instances at a node, some of them only in part. They are always in the order of
 * their classes, so that a feature is weighed in one pass, with no table of values by classes.
 */
export interface Cases {
  /** Its own lie from `start` up to `end`, since a pair of arrays for each node would be slow to make. */
  readonly rows: Int32Array
  readonly weights: Float64Array
  readonly start: number
  readonly end: number
}

export function allCases({ rows, labels, classOrder, classes, weights }: Training): Cases {
  const next = new Int32Array(classes.length)
  for (let at = 0; at < rows.length; at++) next[labels[rows[at]]]++
  let end = 0
  for (const label of classOrder) {
    end += next[label]
    next[label] = end - next[label]
  }
  const cases = { rows: new Int32Array(end), weights: new Float64Array(end), start: 0, end }
  for (let at = 0; at < rows.length; at++) {
    const place = next[labels[rows[at]]]++
    cases.rows[place] = rows[at]
    cases.weights[place] = weights[rows[at]]
  }
  return cases
}

const NO_BRANCHES: readonly Branch[] = []

/** A leaf with the heaviest class. A tie goes to `preferred`, then to the first class. */
export function leafFor(
  { labels }: Training,
  { rows, weights, start, end }: Cases,
  preferred = -1,
): Node {
  const counts: number[] = []
  let label = -1
  let heaviest = -1
  let weight = 0
  for (let at = start; at < end;) {
    const current = labels[rows[at]]
    let sum = 0
    while (at < end && labels[rows[at]] === current) sum += weights[at++]
    counts.push(current, sum)
    weight += sum
    if (sum > heaviest + (current === preferred ? -ROUNDING : ROUNDING)) {
      label = current
      heaviest = sum
    }
  }
  return { label, weight, errors: weight - heaviest, counts, branches: NO_BRANCHES }
}

/** The places of some cases in their arrays, sorted by a number that each has. */
export interface Sorted {
  readonly places: Int32Array
  /** The cases with a missing value come first, up to this place. */
  readonly unknown: number
  readonly groups: readonly Group[]
}

/** Sorts and divides cases. Its working space serves a whole tree. */
export class Divider {
  private readonly splitter: Splitter
  private readonly codes: Int32Array
  /** The cases of the branches that are under way, on a stack. A full one is left to those on it. */
  private rows = new Int32Array(0)
  private weights = new Float64Array(0)
  private top = 0

  constructor(private readonly training: Training) {
    const { mostKeys } = training
    this.splitter = new Splitter(new Int32Array(training.rows.length), mostKeys + 2)
    this.codes = new Int32Array(training.rows.length)
  }

  /** Sorts by the branches of a test. The places last until the next call. */
  sort({ rows, start, end }: Cases, test: Test): Sorted {
    const { splitter, codes } = this
    const keys = this.training.keys[test.feature]
    const places = splitter.rows
    const isByKey = test.cut === undefined && !test.groupOf
    for (let at = start; at < end; at++) {
      const key = keys[rows[at]]
      codes[at - start] = (isByKey || key === UNKNOWN ? key : branchNumber(test, key)) + 1
      places[at - start] = at
    }
    const groups = splitter.split(0, end - start, { codes, stride: 1, offset: -start })
    const unknown = groups[0].key === 0 ? groups[0].end : 0
    return { places, unknown, groups: unknown > 0 ? groups.slice(1) : groups }
  }

  /**
   * Visits the cases of each branch, which last as long as the visit. One with a missing value takes
   * all branches, in proportion to their weight.
   */
  divide(cases: Cases, test: Test, visit: (number: number, part: Cases) => void): void {
    const { places, unknown, groups } = this.sort(cases, test)
    const size = cases.end - cases.start
    if (unknown > 0)
      return this.share(cases, { places: places.slice(0, size), unknown, groups }, visit)
    const { rows, weights, start } = this.push(size)
    for (let at = 0; at < size; at++) {
      rows[start + at] = cases.rows[places[at]]
      weights[start + at] = cases.weights[places[at]]
    }
    for (let at = 0; at < groups.length; at++) {
      const group = groups[at]
      visit(numberOf(group), { rows, weights, start: start + group.start, end: start + group.end })
    }
    this.pop(rows, start)
  }

  private share(cases: Cases, sorted: Sorted, visit: (number: number, part: Cases) => void): void {
    const { places, unknown, groups } = sorted
    const known = weightAt(cases, places, unknown, places.length)
    for (const group of groups) {
      const share = weightAt(cases, places, group.start, group.end) / known
      const part = this.push(group.end - group.start + unknown)
      merge(cases, sorted, group, share, part)
      visit(numberOf(group), part)
      this.pop(part.rows, part.start)
    }
  }

  private push(size: number): Cases {
    if (this.top + size > this.rows.length) {
      this.rows = new Int32Array(2 * Math.max(size, this.rows.length))
      this.weights = new Float64Array(this.rows.length)
      this.top = 0
    }
    const { rows, weights, top } = this
    return { rows, weights, start: top, end: (this.top += size) }
  }

  private pop(rows: Int32Array, start: number): void {
    this.top = rows === this.rows ? start : 0
  }
}

/** The number of a group's branch, or without a cut or grouping, its key. */
export function numberOf({ key }: Group): number {
  return key - 1
}

export function weightAt(cases: Cases, places: Int32Array, start: number, end: number): number {
  let weight = 0
  for (let at = start; at < end; at++) weight += cases.weights[places[at]]
  return weight
}

/** Fills a part with a group's cases and a share of the unknown ones, in the order that they had. */
function merge(
  cases: Cases,
  { places, unknown }: Sorted,
  { start, end }: Group,
  share: number,
  part: Cases,
): void {
  for (let at = part.start, own = start, shared = 0; at < part.end; at++) {
    const isShared = shared < unknown && (own === end || places[shared] < places[own])
    const place = places[isShared ? shared++ : own++]
    part.rows[at] = cases.rows[place]
    part.weights[at] = cases.weights[place] * (isShared ? share : 1)
  }
}
