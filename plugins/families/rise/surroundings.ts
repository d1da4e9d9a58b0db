import { mix } from '../../library/keys'
import type { Tested } from '../evidence'
import type { BoxIndex } from '../search/box-index'
import type { Reaches } from '../search/reaches'
import type { Box, Side } from '../space/sides'

/** Lists lie in pages of at least this many numbers, and start afresh when they fill this many. */
const PAGE = 2 ** 16
const MOST_NUMBERS = 24_000_000
const NO_SEEDS: readonly number[] = []
const UNKNOWN: Float32Array = new Float32Array(0)

/** A box that rules have widened into, and the types that are as near to it as to their winner. */
export class Region {
  /** From `start`, each type is followed by its distance. Single precision holds both exactly. */
  pairs = UNKNOWN
  start = 0
  /** The types that the box covers come first, up to this place. */
  covered = 0
  end = 0
  /** The seeds of the rules that have this box, no two of one class. */
  seeds = NO_SEEDS
  /** What it covers, as last counted for one class. */
  tested?: Tested & { readonly label: number }

  /** @param next Another whose box has the same hash. */
  constructor(
    readonly box: Box,
    readonly next?: Region,
  ) {}
}

/**
 * Finds the types that are near a box. The same box is tried again and again: by each rule that
 * widens into it, and in each cycle by one that was refused. Reaches only shrink, so what was found
 * before need only be sifted.
 */
export class Surroundings {
  private readonly regions = new Map<number, Region>()
  private page = UNKNOWN
  private used = 0
  private held = 0

  constructor(
    private readonly index: BoxIndex,
    private readonly reaches: Reaches,
  ) {}

  /** Equal boxes have the same. */
  regionOf(box: Box): Region {
    const hash = box.reduce(withSide, 0) >> 2
    const first = this.regions.get(hash)
    for (let region = first; region; region = region.next)
      if (region.box.every((side, at) => areEqual(side, box[at]))) return region
    const region = new Region(box, first)
    this.regions.set(hash, region)
    return region
  }

  /** Brings a region's types up to date. They last until the next call. */
  survey(region: Region): void {
    if (region.pairs === UNKNOWN) this.search(region)
    else this.sift(region)
  }

  private search(region: Region): void {
    const { index } = this
    const found = index.gather(region.box, this.reaches)
    if (this.used + found.length >= this.page.length) this.turnPage(found.length)
    const pairs = (region.pairs = this.page)
    let covered = (region.start = this.used)
    let others = (region.end = this.used += found.length)
    for (let pair = 0; pair < found.length; pair += 2) {
      const isCovered = found[pair + 1] === 0 && index.isWithin(found[pair] | 0, region.box)
      const at = isCovered ? (covered += 2) - 2 : (others -= 2)
      pairs[at] = found[pair]
      pairs[at + 1] = found[pair + 1]
    }
    region.covered = covered
  }

  private turnPage(needed: number): void {
    if (this.held > MOST_NUMBERS) {
      for (const first of this.regions.values())
        for (let region: Region | undefined = first; region; region = region.next)
          region.pairs = UNKNOWN
      this.held = 0
    }
    this.page = new Float32Array(Math.max(PAGE, 2 * needed))
    this.held += this.page.length
    this.used = 0
  }

  private sift(region: Region): void {
    const { distances } = this.reaches
    const { pairs, covered, end } = region
    let kept = covered
    for (let at = covered; at < end; at += 2) {
      const type = pairs[at]
      const distance = pairs[at + 1]
      pairs[kept] = type
      pairs[kept + 1] = distance
      kept += +(distance <= distances[type | 0]) << 1
    }
    region.end = kept
  }
}

const number = new Float64Array(1)
const halves = new Int32Array(number.buffer)

function withSide(hash: number, side: Side): number {
  if (!side) return mix(hash, 1)
  for (let at = 0; at < side.length; at++) {
    // Adding 0 takes the sign off a zero.
    number[0] = side[at] + 0
    hash = mix(mix(hash, halves[0]), halves[1])
  }
  return hash
}

function areEqual(one: Side, other: Side): boolean {
  if (one === other || !one || !other) return one === other
  return one.length === other.length && one.every((value, at) => value === other[at])
}
