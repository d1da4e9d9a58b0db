import type { Address } from '../../../src/sdk/kernel'
import { Overlap } from '../metrics/kernel-metric'
import { NOWHERE, Resident } from '../workspace'
import { makeAxes } from './axes'
import { canPrune, forecastPartition } from './forecast'
import { NARROW, type Sinks, type Space } from './space'

/** This many queries, or pairs, are quicker to scan than to build anything for. */
const FEW_QUERIES = 6
const FEW_PAIRS = 2000
/** A trie that can prune little still handles this many values in the time of one partitioned record. */
const VALUES_PER_RECORD = 16
/** One for the stand-ins of some exemplars, and one for all of them. */
const MOST_TRIES = 2
/** V8 moves to optimised code only between calls, so the kernel gets so many at a time. */
const EXEMPLARS_AT_ONCE = 2048
const QUERIES_AT_ONCE = 64

/** A partition splits all the exemplars for each batch, which few queries do not repay. */
const FINEST_CUT = 4
const LEAST_WIDE_BATCH = 1024

/** A partition search or a trie in the kernel, and the exemplars that it now holds. */
interface Method {
  readonly address: Address
  exemplars?: Int32Array
  standIns?: Address
}

interface Methods {
  partition?: Method
  axes?: readonly [list: Address, depth: number]
  /** The one that was used last comes last. */
  readonly tries: Method[]
  readonly places: Address
}

/** Picks a search method from the data. All methods offer the same exemplars at the same distances. */
export class Searcher {
  /** Only then can the queries of a batch share work. */
  private readonly isOverlap: boolean
  private readonly methods = new Resident<Methods>(({ kernel }) => ({
    tries: [],
    places: kernel.makeRoom(),
  }))
  /** How many queries each list has been scanned for. */
  private readonly scanned = new WeakMap<Int32Array, number>()

  constructor(readonly space: Space) {
    this.isOverlap = space.metrics.every((metric) => metric instanceof Overlap)
  }

  /** How finely a batch of this usual size can be cut, before its queries share too little work. */
  leastBatch(exemplars: number, usual: number): number {
    const ofOverlap = this.space.width <= NARROW ? usual / FINEST_CUT : LEAST_WIDE_BATCH
    return Math.ceil(Math.min(exemplars / FINEST_CUT, this.isOverlap ? ofOverlap : QUERIES_AT_ONCE))
  }

  /** In any batch of so many queries or more, each is offered its exemplars in the same order. */
  leastSteadyBatch(exemplars: number): number {
    return this.isOverlap
      ? Infinity
      : Math.max(QUERIES_AT_ONCE, Math.floor(FEW_PAIRS / exemplars) + 1)
  }

  /** Offers each query's sink every one of the exemplars that is within its bound. */
  search(
    exemplars: Int32Array,
    queries: Int32Array,
    sinks: Sinks,
    progress?: (share: number) => void,
  ): void {
    const { space } = this
    if (this.isOverlap && space.width <= NARROW) return this.byPartition(exemplars, queries, sinks)
    if (this.methods.get().tries.some((trie) => trie.exemplars === exemplars))
      return this.byTrie(exemplars, queries, sinks, progress)
    const asked = queries.length + (this.isOverlap ? 0 : (this.scanned.get(exemplars) ?? 0))
    if (asked <= FEW_QUERIES || asked * exemplars.length <= FEW_PAIRS) {
      this.scanned.set(exemplars, asked)
      return space.scan(exemplars, queries, sinks)
    }
    if (!this.isOverlap) return this.byTrie(exemplars, queries, sinks, progress)

    // A few queries, spread over the batch, are scanned to see how far off neighbours are.
    const step = Math.floor(queries.length / FEW_QUERIES)
    const isPilot = (_: unknown, at: number): boolean => at % step === 0 && at / step < FEW_QUERIES
    const [pilots, pilotSinks] = [queries.filter(isPilot), sinks.filter(isPilot)]
    space.scan(exemplars, pilots, pilotSinks)
    let budget = (FEW_QUERIES * exemplars.length * space.width) / VALUES_PER_RECORD
    let prunable = 0
    pilots.forEach((query, at) => {
      const sink = pilotSinks[at]
      const radius = typeof sink === 'number' ? space.workspace.kernel.boundOf(sink) : sink.bound
      budget -= forecastPartition(space, exemplars, query, radius, queries.length, budget)
      prunable += Number(canPrune(space, exemplars.length, radius))
    })
    const isOther = (_: unknown, at: number): boolean => !isPilot(_, at)
    const [rest, theirSinks] = [queries.filter(isOther), sinks.filter(isOther)]
    if (budget > 0) this.byPartition(exemplars, rest, theirSinks)
    else if (2 * prunable < FEW_QUERIES && theirSinks instanceof Int32Array)
      this.byPairs(exemplars, rest, theirSinks, progress)
    else this.byTrie(exemplars, rest, theirSinks, progress)
  }

  /** Suits one query at a time too, since the trie is kept for the next search of the same list. */
  byTrie(
    exemplars: Int32Array,
    queries: Int32Array,
    sinks: Sinks,
    progress?: (share: number) => void,
  ): void {
    const { space } = this
    const { kernel } = space.workspace
    const { length } = queries
    const trie = this.trieOf(exemplars)
    const [asked, takers] = [space.putList(queries), space.putSinks(sinks)]
    const places = kernel.fit(this.methods.get().places, 4 * length)
    kernel.sortQueries(trie, asked, length, places)
    for (let first = 0; first < length; first += QUERIES_AT_ONCE) {
      progress?.(first / length)
      const end = Math.min(length, first + QUERIES_AT_ONCE)
      kernel.searchTrie(trie, asked, takers, places, first, end)
    }
  }

  private trieOf(exemplars: Int32Array): Address {
    const { space } = this
    const { workspace } = space
    const methods = this.methods.get()
    const { tries } = methods
    if (!methods.axes) {
      const axes = makeAxes(space)
      methods.axes = [workspace.put(axes), axes.length]
    }
    const known = tries.findIndex((trie) => trie.exemplars === exemplars)
    const trie =
      known >= 0 || tries.length === MOST_TRIES
        ? tries.splice(Math.max(0, known), 1)[0]
        : { address: workspace.kernel.makeTrie(space.address, ...methods.axes) }
    if (known < 0)
      workspace.kernel.growTrie(trie.address, space.putList(exemplars), exemplars.length)
    tries.push({ address: trie.address, exemplars })
    return trie.address
  }

  /** Compares every pair of packed records. Its many offers suit only sinks in the kernel. */
  private byPairs(
    exemplars: Int32Array,
    queries: Int32Array,
    sinks: Int32Array,
    progress?: (share: number) => void,
  ): void {
    for (let first = 0; first < queries.length; first += QUERIES_AT_ONCE) {
      progress?.(first / queries.length)
      const end = first + QUERIES_AT_ONCE
      this.byPartition(exemplars, queries.subarray(first, end), sinks.subarray(first, end), false)
    }
  }

  private byPartition(
    exemplars: Int32Array,
    queries: Int32Array,
    sinks: Sinks,
    branches = true,
  ): void {
    const { space } = this
    const { kernel } = space.workspace
    const partition = (this.methods.get().partition ??= this.makePartition())
    const standIns =
      sinks instanceof Int32Array && sinks.length > 0 ? kernel.standInsOf(sinks[0]) : NOWHERE
    if (partition.exemplars !== exemplars || partition.standIns !== standIns) {
      const { length } = exemplars
      const list = space.putList(exemplars)
      for (let first = 0; first <= length; first += EXEMPLARS_AT_ONCE) {
        const end = Math.min(length, first + EXEMPLARS_AT_ONCE)
        kernel.packExemplars(partition.address, list, standIns, length, first, end)
      }
      partition.exemplars = exemplars
      partition.standIns = standIns
    }
    const [asked, takers] = [space.putList(queries), space.putSinks(sinks)]
    kernel.searchPartition(partition.address, asked, takers, queries.length, branches)
  }

  private makePartition(): Method {
    const { workspace, address } = this.space
    const order = this.space.heaviestFirst()
    return { address: workspace.kernel.makePartition(address, workspace.put(order), order.length) }
  }
}
