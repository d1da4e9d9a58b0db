import type { Candidate } from './candidates'

/** Rows that the same candidates cover, and that are all of one class or all of others, act as one. */
export interface Bundles {
  /** How many rows each has. */
  readonly sizes: Int32Array
  /** 1 for those of the class. */
  readonly sides: Uint8Array
  /** For each candidate, the bundles that it covers. */
  readonly covered: readonly Int32Array[]
}

/** Working space, which one class after another uses. */
let room = new Int32Array(0)

export function bundlesOf(
  labels: Int32Array,
  label: number,
  candidates: readonly Candidate[],
): Bundles {
  const parting = new Parting(labels, label)
  for (const { rows } of candidates) parting.part(rows)
  const { sizes, sides, count } = parting
  const covered = candidates.map(({ rows }) => parting.bundlesWith(rows))
  return { sizes: sizes.slice(0, count), sides: new Uint8Array(sides.subarray(0, count)), covered }
}

/** Starts with a bundle for each side. No later one is ever empty, so they hardly outnumber the rows. */
class Parting {
  count = 2
  readonly sizes: Int32Array
  readonly sides: Int32Array
  private readonly bundleOf: Int32Array
  /** The bundles that some rows lie in, and by bundle how many do. Between calls those are zeros. */
  private readonly met: Int32Array
  private readonly hits: Int32Array

  constructor(labels: Int32Array, label: number) {
    const most = labels.length + this.count
    room = room.length === 5 * most ? room.fill(0) : new Int32Array(5 * most)
    const stretch = (at: number): Int32Array => room.subarray(at * most, (at + 1) * most)
    const sizes = (this.sizes = stretch(0))
    const bundleOf = (this.bundleOf = stretch(1))
    this.sides = stretch(2).fill(1, 1, 2)
    this.met = stretch(3)
    this.hits = stretch(4)
    for (let row = 0; row < labels.length; row++)
      sizes[(bundleOf[row] = +(labels[row] === label))]++
  }

  /** Parts these rows from the others of their bundles. */
  part(rows: Int32Array): void {
    const { sizes, sides, bundleOf, met, hits } = this
    const length = this.meet(rows)
    // Each count gives way to the bundle that its rows move to.
    for (let at = 0; at < length; at++) {
      const bundle = met[at]
      const moving = hits[bundle]
      const to = (hits[bundle] = moving < sizes[bundle] ? this.count++ : bundle)
      sizes[bundle] -= moving
      sizes[to] += moving
      sides[to] = sides[bundle]
    }
    for (let at = 0; at < rows.length; at++) bundleOf[rows[at]] = hits[bundleOf[rows[at]]]
    this.forget(length)
  }

  bundlesWith(rows: Int32Array): Int32Array {
    const length = this.meet(rows)
    this.forget(length)
    return this.met.slice(0, length)
  }

  private meet(rows: Int32Array): number {
    const { bundleOf, met, hits } = this
    let length = 0
    for (let at = 0; at < rows.length; at++) {
      const bundle = bundleOf[rows[at]]
      if (hits[bundle]++ === 0) met[length++] = bundle
    }
    return length
  }

  private forget(length: number): void {
    const { met, hits } = this
    for (let at = 0; at < length; at++) hits[met[at]] = 0
  }
}
