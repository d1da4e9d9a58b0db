// Rounding can leave three distances so close that the middle one is within ε of both others, and
// those not of each other. This is common with equal weights on ratings or counts. TiMBL's rings
// then depend on the order in which its search meets the instances, so that order is replayed.
import type { Members, Neighbourhood, Neighbourhoods } from '../library/search/neighbourhoods'
import type { Found, Sink } from '../library/search/space'
import { EPSILON } from '../library/votes'
import type { Memory } from './memory'
import type { Queries } from './queries'

interface Search {
  readonly neighbourhoods: Neighbourhoods
  readonly members: Members
  readonly queries: Pick<Queries, 'heldOut'>
}

interface Replay {
  readonly neighbourhood: Neighbourhood
  /** The distance at which each moved exemplar counts. */
  readonly moved: ReadonlyMap<number, number>
}

/** Keeps every exemplar that could be in the first k rings, however they are grouped. */
export class Candidates implements Sink {
  bound = Infinity
  private readonly found: Found[] = []
  private readonly neighbourhood: Neighbourhood
  private readonly replays = new Map<number, Replay>()

  constructor(
    private readonly search: Search,
    private readonly query: number,
    k: number,
  ) {
    this.neighbourhood = this.emptyNeighbourhood(2 * k + 1)
  }

  offer(exemplar: number, distance: number): void {
    const { neighbourhoods, members, queries } = this.search
    const isGone = queries.heldOut && exemplar === this.query && members.counts[exemplar] === 1
    if (distance > this.bound || isGone) return
    this.found.push({ exemplar, distance })
    neighbourhoods.kernel.offer(this.neighbourhood, exemplar, distance)
    this.bound = neighbourhoods.kernel.boundOf(this.neighbourhood)
  }

  /**
   * Each exemplar in turn joins the nearest ring within ε of it, or starts one at its own distance.
   * @param k No more than it has gathered for.
   */
  replay(k: number, order: (a: number, b: number) => number): Replay {
    const known = this.replays.get(k)
    if (known) return known
    const { kernel } = this.search.neighbourhoods
    const neighbourhood = this.emptyNeighbourhood(k)
    const moved = new Map<number, number>()
    const rings: number[] = []
    const bound = kernel.boundFor(this.neighbourhood, 2 * k + 1)
    const near = this.found.filter(({ distance }) => distance <= bound)
    for (const { exemplar, distance } of near.sort((a, b) => order(a.exemplar, b.exemplar))) {
      const ring = Math.min(...rings.filter((other) => Math.abs(other - distance) < EPSILON))
      if (ring === Infinity) rings.push(distance)
      else moved.set(exemplar, ring)
      kernel.offer(neighbourhood, exemplar, moved.get(exemplar) ?? distance)
    }
    this.replays.set(k, { neighbourhood, moved })
    return { neighbourhood, moved }
  }

  private emptyNeighbourhood(k: number): Neighbourhood {
    const { neighbourhoods, members } = this.search
    return neighbourhoods.make(members, Int32Array.of(this.query), k)[0]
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
