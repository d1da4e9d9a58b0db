import type { Context } from '../../src/sdk'
import { mergeDuplicates } from '../library/exemplars'
import { Neighbourhoods, type Members, type Neighbourhood } from '../library/search/neighbourhoods'
import { Searcher } from '../library/search/searcher'
import type { Space } from '../library/search/space'
import { EPSILON } from '../library/votes'
import { Candidates, meetingOrder } from './as-met'
import type { Memory } from './memory'
import type { Queries } from './queries'
import { RINGS_AT_ONCE } from './rings'
import { spaceOf } from './space-of'

/** Gives the neighbourhood of k rings, or more, for each query. */
export type Find = (queries: Int32Array, k: number) => Int32Array

/** The exemplars among which neighbours are sought. */
export interface Scope {
  readonly exemplars: Int32Array
  /** Stand-ins for them that give the same counts at each distance. */
  readonly searched: Searched
}

type Progress = Context['progress']

interface Searched {
  readonly exemplars: Int32Array
  readonly members: Members
}

/** Finds the neighbourhoods of queries in a memory. */
export class Finder {
  readonly space: Space
  readonly members: Members
  readonly neighbourhoods: Neighbourhoods
  /** For those whose rings were grouped in another way: the distance at which each moved exemplar counts. */
  readonly moved = new Map<Neighbourhood, ReadonlyMap<number, number>>()
  private readonly searcher: Searcher
  private order?: ReturnType<typeof meetingOrder>

  constructor(
    private readonly memory: Memory,
    readonly queries: Queries,
  ) {
    const divisors = memory.exemplarWeights?.map((weight) => weight + EPSILON)
    const largestDivisor = divisors?.reduce((a, b) => Math.max(a, b)) ?? 1
    const { labels, counts } = memory.exemplars
    this.members = { labels, counts, divisors, largestDivisor }
    this.space = spaceOf(memory, queries, true)
    this.searcher = new Searcher(this.space)
    this.neighbourhoods = new Neighbourhoods(queries.heldOut)
  }

  /** So many queries are hardly slower to search by themselves than among more. */
  leastBatch(k: number): number {
    return this.searcher.leastBatch(this.memory.exemplars.size, RINGS_AT_ONCE / k)
  }

  /** Some queries, in the batches in which to search them for k rings. */
  *batches(queries: Int32Array, k: number): Iterable<Int32Array> {
    const batch = Math.ceil(RINGS_AT_ONCE / k)
    for (let start = 0; start < queries.length; start += batch)
      yield queries.subarray(start, start + batch)
  }

  everywhere(): Scope {
    const exemplars = this.space.workspace.firstNumbers(this.memory.exemplars.size)
    const searched = this.representatives(exemplars)
    if (this.queries.heldOut || this.members.divisors) return { exemplars, searched }
    const members = { ...searched.members, classCount: this.memory.classes.length }
    return { exemplars, searched: { ...searched, members } }
  }

  /** Searches afresh each time. */
  among(exemplars: Int32Array): Find {
    return this.within(this.scopeOf(exemplars))
  }

  scopeOf(exemplars: Int32Array): Scope {
    return { exemplars, searched: { exemplars, members: this.members } }
  }

  /**
   * It frees the neighbourhoods that were found before.
   * @param widest With this, a query's first search serves all later calls for so many rings or fewer.
   */
  within({ exemplars, searched }: Scope, widest?: number, progress?: Progress): Find {
    const { neighbourhoods } = this
    neighbourhoods.clear()
    this.moved.clear()
    const search: Find = (queries, k) => {
      if (queries.length === 0) return queries
      const found = neighbourhoods.make(searched.members, queries, k)
      this.searcher.search(searched.exemplars, queries, found, progress)
      return found
    }
    const find = widest ? remembering(search, widest) : search
    if (!this.memory.rules.groupsAsMet) return find

    const gathered: Candidates[] = []
    const gather = (queries: Int32Array, k: number): Int32Array => {
      const found = Array.from(queries, (query) => new Candidates(this, query, k))
      if (found.length > 0) this.searcher.search(exemplars, queries, found)
      return Int32Array.from(found, (candidates) => gathered.push(candidates) - 1)
    }
    const candidatesOf = widest ? remembering(gather, widest) : gather
    return (queries, k) => {
      const found = find(queries, k)
      const places = found.length === 0 ? found : neighbourhoods.ambiguous(found, k)
      if (places.length === 0) return found

      const candidates = candidatesOf(
        places.map((at) => queries[at]),
        k,
      )
      const order = (this.order ??= meetingOrder(this.memory, this.queries.vectors))
      places.forEach((at, index) => {
        const { neighbourhood, moved } = gathered[candidates[index]].replay(k, order(queries[at]))
        this.moved.set((found[at] = neighbourhood), moved)
      })
      return found
    }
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
function remembering(search: Find, widest: number): Find {
  const known = new Map<number, { readonly found: number; readonly k: number }>()
  return (queries, k) => {
    const lacking = queries.filter((query) => (known.get(query)?.k ?? 0) < k)
    const most = Math.max(k, widest)
    search(lacking, most).forEach((found, at) => known.set(lacking[at], { found, k: most }))
    return queries.map((query) => (known.get(query) as { found: number }).found)
  }
}
