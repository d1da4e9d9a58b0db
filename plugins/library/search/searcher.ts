import { Overlap } from '../metrics/overlap'
import { Splitter } from '../splitter'
import { makeAxes, type Axis } from './axes'
import { forecastPartition } from './forecast'
import { PartitionSearch } from './partition'
import { NARROW, type Sink, type Space } from './space'
import { Trie } from './trie'

/** This many queries, or pairs, are quicker to scan than to build anything for. */
const FEW_QUERIES = 6
const FEW_PAIRS = 2000
/** So many queries are worth sorting, by so many of a trie's levels. */
const MANY_QUERIES = 1000
const SORTED_LEVELS = 4
/** A trie that can prune little still handles this many values in the time of one partitioned record. */
const VALUES_PER_RECORD = 16

/** Picks a search method from the data. All methods offer the same exemplars at the same distances. */
export class Searcher {
  /** Only then can the queries of a batch share work. */
  readonly isOverlap: boolean
  private partition?: PartitionSearch
  private axes?: Axis[]
  private readonly tries = new WeakMap<Int32Array, Trie>()
  /** How many queries each list has been scanned for. */
  private readonly scanned = new WeakMap<Int32Array, number>()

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
    if (this.isOverlap && space.width <= NARROW) return this.byPartition(exemplars, queries, sinks)
    if (this.tries.has(exemplars)) return this.byTrie(exemplars, queries, sinks, progress)
    const asked = queries.length + (this.isOverlap ? 0 : (this.scanned.get(exemplars) ?? 0))
    if (asked <= FEW_QUERIES || asked * exemplars.length <= FEW_PAIRS) {
      this.scanned.set(exemplars, asked)
      return queries.forEach((query, at) => space.scan(exemplars, query, sinks[at]))
    }
    if (!this.isOverlap) return this.byTrie(exemplars, queries, sinks, progress)

    // A few queries, spread over the batch, are scanned to see how far off neighbours are.
    const step = Math.floor(queries.length / FEW_QUERIES)
    const isPilot = (at: number): boolean => at % step === 0 && at / step < FEW_QUERIES
    let budget = (FEW_QUERIES * exemplars.length * space.width) / VALUES_PER_RECORD
    queries.forEach((query, at) => {
      if (!isPilot(at)) return
      space.scan(exemplars, query, sinks[at])
      budget -= forecastPartition(space, exemplars, query, sinks[at].bound, queries.length, budget)
    })
    const rest = queries.filter((_, at) => !isPilot(at))
    const theirSinks = sinks.filter((_, at) => !isPilot(at))
    if (budget > 0) this.byPartition(exemplars, rest, theirSinks)
    else this.byTrie(exemplars, rest, theirSinks, progress)
  }

  /** Sorts queries so that those which follow each other visit the same part of a trie, while it is in the processor's cache. */
  inGoodOrder(queries: Int32Array): Int32Array {
    if (this.isOverlap || queries.length < MANY_QUERIES) return queries
    const { queries: codes, width: stride } = this.space
    const splitter = new Splitter(queries, 1 + codes.reduce((a, b) => Math.max(a, b)))
    for (const { feature: offset } of (this.axes ??= makeAxes(this.space))
      .slice(0, SORTED_LEVELS)
      .reverse())
      if (offset >= 0) splitter.split(0, queries.length, { codes, stride, offset })
    return queries
  }

  /** A trie for one query at a time. It is kept for as long as the list is. */
  trieOf(exemplars: Int32Array): Trie {
    const trie =
      this.tries.get(exemplars) ??
      new Trie(this.space, (this.axes ??= makeAxes(this.space)), exemplars)
    this.tries.set(exemplars, trie)
    return trie
  }

  private byPartition(exemplars: Int32Array, queries: Int32Array, sinks: readonly Sink[]): void {
    this.partition ??= new PartitionSearch(this.space)
    this.partition.search(exemplars, queries, sinks)
  }

  private byTrie(
    exemplars: Int32Array,
    queries: Int32Array,
    sinks: readonly Sink[],
    progress?: (share: number) => void,
  ): void {
    const trie = this.trieOf(exemplars)
    for (let at = 0; at < queries.length; at++) {
      trie.search(queries[at], sinks[at])
      if (at % 64 === 0) progress?.(at / queries.length)
    }
  }
}
