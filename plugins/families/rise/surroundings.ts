import type { BoxIndex } from '../search/box-index'
import type { Reaches } from '../search/reaches'
import type { Box } from '../space/sides'

/** The lists start afresh when they hold this many numbers, each list counting as some more. */
const MOST_NUMBERS = 24_000_000
const LIST_COST = 64

/** The types that are as near to a box as to their winner. */
export interface Near {
  /** Each type is followed by its distance, in single precision, which holds both exactly. */
  readonly pairs: Float32Array
  /** The types that the box covers come first, up to this place. */
  readonly covered: number
  end: number
}

/**
 * Finds the types that are near a box. The same box is tried again and again: by each rule that
 * widens into it, and in each cycle by one that was refused. Reaches only shrink, so what was found
 * before need only be sifted.
 */
export class Surroundings {
  private readonly known = new Map<string, Near>()
  private held = 0
  /** Working space, with the covered types from its start and the others from its end. */
  private readonly found: Float32Array

  constructor(
    private readonly index: BoxIndex,
    private readonly reaches: Reaches,
  ) {
    this.found = new Float32Array(2 * index.boxes.length)
  }

  /** @param key The same for equal boxes. */
  of(box: Box, key: string): Near {
    const before = this.known.get(key)
    if (before) return this.sifted(before)
    const near = this.search(box)
    if ((this.held += near.end + LIST_COST) > MOST_NUMBERS) {
      this.known.clear()
      this.held = 0
    }
    const kept = { ...near, pairs: near.pairs.slice(0, near.end) }
    this.known.set(key, kept)
    return kept
  }

  /** What it finds lasts until the next call. */
  private search(box: Box): Near {
    const { index, reaches, found } = this
    let covered = 0
    let others = found.length
    const offer = (type: number, distance: number): void => {
      if (!(distance <= reaches.distances[type])) return
      const isCovered = distance === 0 && index.isWithin(type, box)
      const at = isCovered ? (covered += 2) - 2 : (others -= 2)
      found[at] = type
      found[at + 1] = distance
    }
    index.search(box, { bound: Infinity, offer }, { reaches })
    found.copyWithin(covered, others)
    return { pairs: found, covered, end: covered + found.length - others }
  }

  private sifted(near: Near): Near {
    const { distances } = this.reaches
    const { pairs, covered, end } = near
    let kept = covered
    for (let at = covered; at < end; at += 2) {
      if (pairs[at + 1] > distances[pairs[at] | 0]) continue
      pairs[kept++] = pairs[at]
      pairs[kept++] = pairs[at + 1]
    }
    near.end = kept
    return near
  }
}
