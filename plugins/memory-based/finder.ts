import { mergeDuplicates } from '../library/exemplars'
import { Neighbourhood, type Members } from '../library/search/neighbourhood'
import { Searcher } from '../library/search/searcher'
import type { Space } from '../library/search/space'
import { firstNumbers } from '../library/splitter'
import { EPSILON } from '../library/votes'
import { Candidates, meetingOrder } from './as-met'
import type { Memory } from './memory'
import type { Queries } from './queries'
import { spaceOf } from './space-of'

/** Gives the neighbourhood of k rings, or more, for each query. */
export type Find = (
  queries: Int32Array,
  k: number,
  progress?: (share: number) => void,
) => Neighbourhood[]

interface Searched {
  readonly exemplars: Int32Array
  readonly members: Members
}

/** Finds the neighbourhoods of queries in a memory. */
export class Finder {
  readonly space: Space
  readonly members: Members
  private readonly searcher: Searcher
  private order?: ReturnType<typeof meetingOrder>

  constructor(
    private readonly memory: Memory,
    private readonly queries: Queries,
  ) {
    const divisors = memory.exemplarWeights?.map((weight) => weight + EPSILON)
    const largestDivisor = divisors?.reduce((a, b) => Math.max(a, b)) ?? 1
    const { labels, counts } = memory.exemplars
    this.members = { labels, counts, divisors, largestDivisor }
    this.space = spaceOf(memory, queries)
    this.searcher = new Searcher(this.space)
  }

  everywhere(): Find {
    const all = firstNumbers(this.memory.exemplars.size)
    return this.among(all, this.representatives(all))
  }

  /** @param searched Stand-ins for the exemplars that give the same counts at each distance. */
  among(exemplars: Int32Array, searched: Searched = { exemplars, members: this.members }): Find {
    return (queries, k, progress) => {
      const found: Neighbourhood[] = []
      for (let at = 0; at < queries.length; at++)
        found.push(new Neighbourhood(searched.members, k, this.heldOut(queries[at])))
      if (found.length === 0) return found
      this.searcher.search(searched.exemplars, queries, found, progress)
      if (this.memory.rules.groupsAsMet) this.regroup(exemplars, queries, k, found)
      return found
    }
  }

  private regroup(
    exemplars: Int32Array,
    queries: Int32Array,
    k: number,
    found: Neighbourhood[],
  ): void {
    const places: number[] = []
    for (let at = 0; at < found.length; at++) if (found[at].isAmbiguous()) places.push(at)
    if (places.length === 0) return

    const asked = Int32Array.from(places, (at) => queries[at])
    const candidates = Array.from(
      asked,
      (query) => new Candidates(this.members, k, this.heldOut(query)),
    )
    this.searcher.search(exemplars, asked, candidates)
    const order = (this.order ??= meetingOrder(this.memory, this.queries.vectors))
    places.forEach((at, index) => (found[at] = candidates[index].replay(order(queries[at]))))
  }

  private heldOut(query: number): number {
    return this.queries.heldOut ? query : -1
  }

  /** Where the space cannot tell exemplars apart, one of them is searched, with the count of all. */
  private representatives(all: Int32Array): Searched {
    const { members } = this
    const { size, width, vectors, labels, counts } = this.memory.exemplars
    if (this.space.stored === vectors || members.divisors) return { exemplars: all, members }

    const { exemplars: merged, exemplarOf } = mergeDuplicates(
      this.space.stored.slice(),
      width,
      labels,
      counts,
    )
    const exemplars = new Int32Array(merged.size)
    const totals = new Int32Array(size)
    for (let exemplar = 0; exemplar < size; exemplar++) {
      exemplars[exemplarOf[exemplar]] = exemplar
      totals[exemplar] = merged.counts[exemplarOf[exemplar]]
    }
    return { exemplars, members: { ...members, counts: totals } }
  }
}
