// Rounding can leave three distances so close that the middle one is within ε of both others, and
// those not of each other. This is common with equal weights on ratings or counts. TiMBL's rings
// then depend on the order in which its search meets the instances, so that order is replayed.
import { Neighbourhood, type Members } from '../library/search/neighbourhood'
import type { Found, Sink } from '../library/search/space'
import { EPSILON } from '../library/votes'
import type { Memory } from './memory'

/** Keeps every exemplar that could be in the first k rings, however they are grouped. */
export class Candidates implements Sink {
  readonly found: Found[] = []
  private readonly neighbourhood: Neighbourhood
  private readonly replays = new Map<number, Neighbourhood>()

  constructor(
    private readonly members: Members,
    readonly k: number,
    private readonly heldOut: number,
  ) {
    this.neighbourhood = new Neighbourhood(members, 2 * k + 1, heldOut)
  }

  get bound(): number {
    return this.neighbourhood.bound
  }

  offer(exemplar: number, distance: number): void {
    if (distance > this.bound || (exemplar === this.heldOut && this.members.counts[exemplar] === 1))
      return
    this.found.push({ exemplar, distance })
    this.neighbourhood.offer(exemplar, distance)
  }

  /**
   * Each exemplar in turn joins the nearest ring within ε of it, or starts one at its own distance.
   * @param k No more than it has gathered for.
   */
  replay(k: number, order: (a: number, b: number) => number): Neighbourhood {
    const known = this.replays.get(k)
    if (known) return known
    const neighbourhood = new Neighbourhood(this.members, k, this.heldOut)
    this.replays.set(k, neighbourhood)
    const moved = (neighbourhood.moved = new Map<number, number>())
    const rings: number[] = []
    const bound = this.neighbourhood.boundFor(2 * k + 1)
    const near = this.found.filter(({ distance }) => distance <= bound)
    for (const { exemplar, distance } of near.sort((a, b) => order(a.exemplar, b.exemplar))) {
      const ring = Math.min(...rings.filter((other) => Math.abs(other - distance) < EPSILON))
      if (ring === Infinity) rings.push(distance)
      else moved.set(exemplar, ring)
      neighbourhood.offer(exemplar, moved.get(exemplar) ?? distance)
    }
    return neighbourhood
  }
}

/**
 * The order in which TiMBL meets exemplars for a query. At each feature it takes the query's own
 * value first, and then the others as they first appear anywhere in the training file.
 */
export function meetingOrder(
  { exemplars, features }: Memory,
  queries: Int32Array,
): (query: number) => (a: number, b: number) => number {
  const { size, width, vectors } = exemplars
  const offsets = [...features.keys()].sort((a, b) => features[a].index - features[b].index)
  const rankOf = new Map<string, number>()
  const ranks = features.map((): number[] => [])
  for (let exemplar = 0; exemplar < size; exemplar++) {
    for (const offset of offsets) {
      const code = vectors[exemplar * width + offset]
      if (ranks[offset][code] !== undefined) continue
      const value = features[offset].values[code]
      ranks[offset][code] = rankOf.get(value) ?? rankOf.set(value, rankOf.size).size - 1
    }
  }
  return (query) => (a, b) => {
    for (let offset = 0; offset < width; offset++) {
      const rank = (code: number): number =>
        code === queries[query * width + offset] ? -1 : ranks[offset][code]
      const lead = rank(vectors[a * width + offset]) - rank(vectors[b * width + offset])
      if (lead !== 0) return lead
    }
    return 0
  }
}
