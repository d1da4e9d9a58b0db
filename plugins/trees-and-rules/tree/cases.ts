import { Splitter, type Group } from '../../library/splitter'
import { ROUNDING, UNKNOWN, type Training } from '../training'
import { branchNumber, type Branch, type Node, type Test } from './node'

/**
 * The training instances at a node, some of them only in part. They are always in the order of
 * their classes, so that a feature is weighed in one pass, with no table of values by classes.
 */
export interface Cases {
  readonly rows: Int32Array
  readonly weights: Float64Array
}

export function allCases({ rows, labels, classOrder, weights }: Training): Cases {
  const byClass = classOrder.map((): number[] => [])
  for (const row of rows) byClass[labels[row]].push(row)
  const sorted = Int32Array.from(classOrder.flatMap((label) => byClass[label]))
  return { rows: sorted, weights: Float64Array.from(sorted, (row) => weights[row]) }
}

const NO_BRANCHES: readonly Branch[] = []

/** A leaf with the heaviest class. A tie goes to `preferred`, then to the first class. */
export function leafFor({ labels }: Training, { rows, weights }: Cases, preferred = -1): Node {
  const counts: number[] = []
  let [label, heaviest, weight] = [-1, -1, 0]
  for (let at = 0; at < rows.length;) {
    const current = labels[rows[at]]
    let sum = 0
    while (at < rows.length && labels[rows[at]] === current) sum += weights[at++]
    counts.push(current, sum)
    weight += sum
    if (sum > heaviest + (current === preferred ? -ROUNDING : ROUNDING)) {
      label = current
      heaviest = sum
    }
  }
  return { label, weight, errors: weight - heaviest, counts, branches: NO_BRANCHES }
}

/** The places in some cases, sorted by a number that each has. */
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

  constructor(private readonly training: Training) {
    const { mostKeys } = training
    this.splitter = new Splitter(new Int32Array(training.rows.length), mostKeys + 2)
    this.codes = new Int32Array(training.rows.length)
  }

  /** Sorts by the branches of a test. The places last until the next call. */
  sort({ rows }: Cases, test: Test): Sorted {
    const { splitter, codes } = this
    const keys = this.training.keys[test.feature]
    for (let at = 0; at < rows.length; at++) {
      const key = keys[rows[at]]
      codes[at] = key === UNKNOWN ? 0 : branchNumber(test, key) + 1
      splitter.rows[at] = at
    }
    const all = splitter.split(0, rows.length, { codes, stride: 1, offset: 0 })
    const unknown = all[0].key === 0 ? all[0].end : 0
    const groups = all
      .slice(unknown > 0 ? 1 : 0)
      .map(({ key, start, end }) => ({ key: key - 1, start, end }))
    return { places: splitter.rows, unknown, groups }
  }

  /** The cases of each branch. One with a missing value takes them all, in proportion to their weight. */
  *divide(cases: Cases, test: Test): Generator<[number: number, part: Cases]> {
    const { unknown, groups, ...sorted } = this.sort(cases, test)
    const places = sorted.places.slice(0, cases.rows.length)
    const known = weightAt(cases, places, unknown, places.length)
    for (const group of groups) {
      const share = weightAt(cases, places, group.start, group.end) / known
      yield [group.key, merge(cases, places, group, unknown, share)]
    }
  }
}

export function weightAt(cases: Cases, places: Int32Array, start: number, end: number): number {
  let weight = 0
  for (let at = start; at < end; at++) weight += cases.weights[places[at]]
  return weight
}

/** A group's cases and a share of the unknown ones, in the order that they had. */
function merge(
  cases: Cases,
  places: Int32Array,
  { start, end }: Group,
  unknown: number,
  share: number,
): Cases {
  const rows = new Int32Array(end - start + unknown)
  const weights = new Float64Array(rows.length)
  for (let at = 0, own = start, shared = 0; at < rows.length; at++) {
    const isShared = shared < unknown && (own === end || places[shared] < places[own])
    const place = places[isShared ? shared++ : own++]
    rows[at] = cases.rows[place]
    weights[at] = cases.weights[place] * (isShared ? share : 1)
  }
  return { rows, weights }
}
