import type { Context } from '../../src/sdk'
import { mergeDuplicates } from '../library/exemplars'
import { Neighbourhood, type Members } from '../library/search/neighbourhood'
import { Searcher } from '../library/search/searcher'
import type { Space } from '../library/search/space'
import { firstNumbers } from '../library/splitter'
import { EPSILON } from '../library/votes'
import { Candidates, meetingOrder } from './as-met'
import type { Memory } from './memory'
import type { Queries } from './queries'
import { RINGS_AT_ONCE } from './rings'
import { spaceOf } from './space-of'

/** Gives the neighbourhood of k rings, or more, for each query. */
export type Find = (queries: Int32Array, k: number) => Neighbourhood[]

/** The exemplars among which neighbours are sought. */
export interface Scope {
  readonly exemplars: Int32Array
  /** Stand-ins for them that give the same counts at each distance. */
  readonly searched: Searched
}

/** Where a large batch shares no work, so few rings are dropped before the garbage collector moves them. */
const SHORT_LIVED_RINGS = 2 ** 10

type Progress = Context['progress']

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
    this.space = spaceOf(memory, queries, true)
    this.searcher = new Searcher(this.space)
  }

  /** All the queries, in the batches in which to search them for k rings. */
  *batches(k: number): Iterable<Int32Array> {
    const queries = this.searcher.inGoodOrder(firstNumbers(this.queries.size))
    const batch = Math.ceil((this.searcher.isOverlap ? RINGS_AT_ONCE : SHORT_LIVED_RINGS) / k)
    for (let start = 0; start < queries.length; start += batch)
      yield queries.subarray(start, start + batch)
  }

  everywhere(): Scope {
    const exemplars = firstNumbers(this.memory.exemplars.size)
    return { exemplars, searched: this.representatives(exemplars) }
  }

  /** Searches afresh each time. */
  among(exemplars: Int32Array): Find {
    return this.within(this.scopeOf(exemplars))
  }

  scopeOf(exemplars: Int32Array): Scope {
    return { exemplars, searched: { exemplars, members: this.members } }
  }

  /** @param widest With this, a query's first search serves all later calls for so many rings or fewer. */
  within({ exemplars, searched }: Scope, widest?: number, progress?: Progress): Find {
    const search: Find = (queries, k) => {
      const found: Neighbourhood[] = []
      for (let at = 0; at < queries.length; at++)
        found.push(new Neighbourhood(searched.members, k, this.heldOut(queries[at])))
      if (found.length > 0) this.searcher.search(searched.exemplars, queries, found, progress)
      return found
    }
    const find = widest ? remembering(search, widest) : search
    if (!this.memory.rules.groupsAsMet) return find

    const gather = (queries: Int32Array, k: number): Candidates[] => {
      const found = Array.from(
        queries,
        (query) => new Candidates(this.members, k, this.heldOut(query)),
      )
      if (found.length > 0) this.searcher.search(exemplars, queries, found)
      return found
    }
    const candidatesOf = widest ? remembering(gather, widest) : gather
    return (queries, k) => {
      const found = find(queries, k)
      const places: number[] = []
      for (let at = 0; at < found.length; at++) if (found[at].isAmbiguous(k)) places.push(at)
      if (places.length === 0) return found

      const candidates = candidatesOf(
        Int32Array.from(places, (at) => queries[at]),
        k,
      )
      const order = (this.order ??= meetingOrder(this.memory, this.queries.vectors))
      places.forEach((at, index) => (found[at] = candidates[index].replay(k, order(queries[at]))))
      return found
    }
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

/** Searches for at least `widest` rings, and only for the queries that have too few so far. */
function remembering<Found extends { readonly k: number }>(
  search: (queries: Int32Array, k: number) => Found[],
  widest: number,
): typeof search {
  const known = new Map<number, Found>()
  return (queries, k) => {
    const lacking = queries.filter((query) => (known.get(query)?.k ?? 0) < k)
    search(lacking, Math.max(k, widest)).forEach((found, at) => known.set(lacking[at], found))
    const found: Found[] = []
    for (let at = 0; at < queries.length; at++) found.push(known.get(queries[at]) as Found)
    return found
  }
}
