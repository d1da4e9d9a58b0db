// What `kernels/neighbours.as.ts` exports and imports. Each is described where it is defined.
import type { Address } from '../../src/sdk/kernel'

type At = Address

// prettier-ignore
export interface Functions {
  readonly memory: WebAssembly.Memory
  empty(): void
  allocate(bytes: number): At
  countUp(numbers: At, length: number): void
  makeRoom(): At
  fit(room: At, bytes: number): At

  tabulate(table: At, values: At, labels: At, rows: number, classCount: number): number
  setTerms(table: At, rows: number, conditional: At, split: At): void
  entropy(counts: At, length: number, total: number): number
  mergeKinds(table: At, threshold: number, isAsked: At, kinds: At, codes: At): number

  sortByNumber(numbers: At, length: number, places: At): number
  spread(codes: At, rows: number, vectors: At, width: number): void
  recode(vectors: At, rows: number, width: number, codes: At, known: number, unseen: number): void
  merge(vectors: At, width: number, labels: At, counts: At, slots: At, mask: number, exemplarOf: At, size: number, first: number, end: number): number
  makeLookup(vectors: At, width: number, slots: At, mask: number, items: At, matches: At): At
  matchesOf(lookup: At, row: number): number

  makeOverlap(size: number): At
  makeDivergence(term: number, table: At, threshold: number, squared: boolean, sloppy: boolean): At
  makeEditDistance(size: number, valueCount: number, starts: At, symbols: At, alphabet: number): At
  makeNumeric(size: number, numbers: At, valueCount: number, squared: boolean, fullRange: number, lowest: number, withoutLowest: number, highest: number, withoutHighest: number): At
  makeAmount(size: number, numbers: At, valueCount: number, sorted: At, distinct: number, rankOf: At, losses: At): At
  makeHosted(id: number, size: number, lastKey: number): At
  aimMetric(metric: At, value: number, heldOutLabel: number): number
  difference(metric: At, stored: number): number

  makeSpace(width: number, metrics: At, stored: At, queries: At, weights: At, weightStride: number, leastWeights: At, heldOutLabels: At): At
  aimSpace(space: At, query: number): void
  distanceTo(space: At, exemplar: number, limit: number): number
  scan(space: At, exemplars: At, count: number, query: number, sink: At): void

  makePool(): At
  reusePool(pool: At): void
  makeMembers(pool: At, labels: At, counts: At, divisors: At, largestDivisor: number): At
  chooseStandIns(members: At, size: number, classCount: number): void
  standInsOf(sink: At): At
  makeNeighbourhoods(members: At, queries: At, count: number, k: number, heldOut: boolean): void
  hostSinks(room: At, bounds: At, count: number): At
  offer(sink: At, exemplar: number, distance: number): void
  add(neighbourhood: At, distance: number, label: number, count: number): void
  boundOf(sink: At): number
  boundFor(neighbourhood: At, k: number): number
  findAmbiguous(neighbourhoods: At, count: number, k: number): number

  makePartition(space: At, order: At, depth: number): At
  packExemplars(partition: At, exemplars: At, standIns: At, count: number, first: number, end: number): void
  searchPartition(partition: At, queries: At, sinks: At, count: number, branches: boolean): void

  makeValueAxis(space: At, feature: number): At
  makeIntervalAxis(space: At, feature: number, size: number, cells: At, lows: At, highs: At, intervals: number): At
  makeSharedAxis(members: At, count: number): At
  makeTrie(space: At, axes: At, depth: number): At
  growTrie(trie: At, exemplars: At, count: number): void
  sortQueries(trie: At, queries: At, count: number, places: At): void
  searchTrie(trie: At, queries: At, sinks: At, places: At, first: number, end: number): void

  makePoll(members: At, exemplarWeights: At, frequencies: At, classCount: number, heldOut: boolean, result: At): At
  findRings(neighbourhood: At, k: number, distances: At): number
  siftMatches(poll: At, lookup: At, queries: At, count: number, labels: At, unmatched: At): number
  siftNeighbourhoods(neighbourhoods: At, count: number, labels: At): void
  vote(poll: At, query: number, lookup: At, neighbourhood: At, k: number, distances: At): number

  growTree(columns: At, depth: number, valueCount: number, classes: At, rows: number, frequencies: At, classCount: number, prunes: boolean): At
}

/** What the kernel calls back. Whoever starts some work sets those that it needs. */
export interface Host {
  metrics: {
    aim(value: number, heldOutLabel: number): void
    to(stored: number): number
    least(): number
  }[]
  sinks: readonly { readonly bound: number; offer(exemplar: number, distance: number): void }[]
  voteAt: (distance: number, nearest: number, furthest: number) => number
}

export function callbacksOf(host: Host): WebAssembly.ModuleImports {
  return {
    log2: Math.log2,
    refuseMemory(): never {
      throw new Error(
        'it ran out of memory, of which it can use 4 GB at most. Use fewer rows or features, or raise any "ulimit -v".',
      )
    },
    aimHosted(metric: number, value: number, heldOutLabel: number): number {
      host.metrics[metric].aim(value, heldOutLabel)
      return host.metrics[metric].least()
    },
    hostedDifference: (metric: number, stored: number): number => host.metrics[metric].to(stored),
    offerHosted(sink: number, exemplar: number, distance: number): number {
      host.sinks[sink].offer(exemplar, distance)
      return host.sinks[sink].bound
    },
    voteAt: (distance: number, nearest: number, furthest: number): number =>
      host.voteAt(distance, nearest, furthest),
  }
}
