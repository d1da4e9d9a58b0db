import type { BoxIndex } from '../search/box-index'
import type { Reaches } from '../search/reaches'
import type { Box } from '../space/sides'

/** The lists start afresh when they hold this many numbers, each list counting as some more. */
const MOST_NUMBERS = 24_000_000
const LIST_COST = 64

/**
 * Finds the types that are as near to a box as to their winner. The same box is tried again and
 * again: by each rule that widens into it, and in each cycle by one that was refused. Reaches only
 * shrink, so what was found before need only be sifted.
 */
export class Surroundings {
  /** Distances have single precision, which also holds the number of any type exactly. */
  private readonly known = new Map<string, Float32Array>()
  private held = 0

  constructor(
    private readonly index: BoxIndex,
    private readonly reaches: Reaches,
  ) {}

  /** Each type is followed by its distance. */
  of(box: Box): number[] {
    const key = JSON.stringify(box)
    const before = this.known.get(key)
    if (before) return this.sifted(before)
    const near = this.within(box, Infinity)
    if ((this.held += near.length + LIST_COST) > MOST_NUMBERS) {
      this.known.clear()
      this.held = 0
    }
    this.known.set(key, new Float32Array(near))
    return near
  }

  /** Only those within `bound`. */
  within(box: Box, bound: number): number[] {
    const { reaches } = this
    const near: number[] = []
    const offer = (type: number, distance: number): void => {
      if (distance <= reaches.distances[type]) near.push(type, distance)
    }
    this.index.search(box, { bound, offer }, { reaches })
    return near
  }

  private sifted(before: Float32Array): number[] {
    const { distances } = this.reaches
    const near: number[] = []
    for (let at = 0; at < before.length; at += 2)
      if (before[at + 1] <= distances[before[at]]) near.push(before[at], before[at + 1])
    return near
  }
}
