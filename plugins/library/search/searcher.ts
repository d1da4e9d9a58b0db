import { Overlap } from '../metrics/overlap'
import { makeAxes, type Axis } from './axes'
import { PartitionSearch } from './partition'
import type { Sink, Space } from './space'
import { Trie } from './trie'

/** With no more queries than this, or pairs than this, building anything costs more than it saves. */
const FEW_QUERIES = 4
const FEW_PAIRS = 2000
const NARROW = 12

/** Picks a search method from the data. All methods offer the same exemplars at the same distances. */
export class Searcher {
  private readonly isOverlap: boolean
  private partition?: PartitionSearch
  private axes?: Axis[]
  private indexed?: { exemplars: Int32Array; trie: Trie }

  constructor(readonly space: Space) {
    this.isOverlap = space.metrics.every((metric) => metric instanceof Overlap)
  }

  /** Offers each query's sink every one of the exemplars that is within its bound. */
  search(
    exemplars: Int32Array,
    queries: Int32Array,
    sinks: readonly Sink[],
    progress?: (share: number) => void,
  ): void {
    const { space } = this
    if (this.isOverlap && space.width <= NARROW) {
      return (this.partition ??= new PartitionSearch(space)).search(exemplars, queries, sinks)
    }
    const isSmall = queries.length <= FEW_QUERIES || queries.length * exemplars.length <= FEW_PAIRS
    if (isSmall && this.indexed?.exemplars !== exemplars) {
      return queries.forEach((query, at) => space.scan(exemplars, query, sinks[at]))
    }
    const trie = this.trieOf(exemplars)
    for (let at = 0; at < queries.length; at++) {
      trie.search(queries[at], sinks[at])
      if (at % 64 === 0) progress?.(at / queries.length)
    }
  }

  /** A trie for one query at a time. It is kept for as long as the same list is searched. */
  trieOf(exemplars: Int32Array): Trie {
    if (this.indexed?.exemplars !== exemplars) {
      this.axes ??= makeAxes(this.space)
      this.indexed = { exemplars, trie: new Trie(this.space, this.axes, exemplars) }
    }
    return this.indexed.trie
  }
}
