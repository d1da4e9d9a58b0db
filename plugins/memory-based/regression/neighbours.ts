import { ExactMatches } from '../../library/exemplars'
import { Searcher } from '../../library/search/searcher'
import type { Sink, Space } from '../../library/search/space'
import { firstNumbers } from '../../library/splitter'
import { EPSILON } from '../../library/votes'
import { heldOutWeights, type Queries } from '../queries'
import { RINGS_AT_ONCE, voteAt } from '../rings'
import { spaceOf } from '../space-of'
import { NearestRings, type NumberRing } from './nearest-rings'
import type { NumberMemory, Stored } from './store'

/** The instance that each query leaves out of the memory. */
interface LeftOut {
  readonly exemplars: Int32Array
  readonly answers: Float64Array
}

/** Finds the instances that are nearest to some queries. */
export class Neighbours {
  readonly space: Space
  private readonly searcher: Searcher
  private readonly matches: ExactMatches
  private readonly all: Int32Array
  private readonly largestDivisor: number

  constructor(
    readonly memory: NumberMemory,
    readonly queries: Queries,
    private readonly leftOut?: LeftOut,
  ) {
    this.space = spaceOf(memory, queries)
    this.searcher = new Searcher(this.space)
    this.matches = new ExactMatches(memory.exemplars, queries.vectors)
    this.all = firstNumbers(memory.exemplars.size)
    this.largestDivisor = (memory.exemplarWeights?.reduce((a, b) => Math.max(a, b)) ?? 1) + EPSILON
  }

  /** A ring's sum is rounded by the order of its exemplars, which smaller batches could change. */
  get leastBatch(): number {
    return this.searcher.leastSteadyBatch(this.all.length)
  }

  /** The k nearest rings of each query in turn. Exact matches that decide alone are one ring. */
  *rings(k: number, queries = firstNumbers(this.queries.size)): Generator<NumberRing[]> {
    const batch = Math.ceil(RINGS_AT_ONCE / k)
    for (let start = 0; start < queries.length; start += batch) {
      const asked = queries.subarray(start, start + batch)
      const nearest = Array.from(asked, () => new NearestRings(k, this.largestDivisor))
      const sinks = nearest.map((one, at) => new Offers(this, asked[at], one))
      this.searcher.search(this.all, asked, sinks)
      for (const [at, query] of asked.entries()) yield this.exactRing(query) ?? nearest[at].rings
    }
  }

  /** The exemplars that equal a query, if they are to decide alone. */
  matchesOf(query: number): number[] {
    if (!this.memory.settings.exactMatch) return []
    return this.matches.of(query).filter((exemplar) => this.countOf(exemplar, query) > 0)
  }

  /** How many of an exemplar's instances a query may see. */
  countOf(exemplar: number, query: number): number {
    const isOwn = this.leftOut?.exemplars[query] === exemplar
    return this.memory.exemplars.counts[exemplar] - (isOwn ? 1 : 0)
  }

  /** The sum of the answers of those instances. */
  sumOf(exemplar: number, query: number): number {
    const { leftOut, memory } = this
    return (
      memory.sums[exemplar] - (leftOut?.exemplars[query] === exemplar ? leftOut.answers[query] : 0)
    )
  }

  /** What the distance to an exemplar is divided by, and its vote as an exact match. */
  divisorOf(exemplar: number): number {
    const weights = this.memory.exemplarWeights
    return weights ? weights[exemplar] + EPSILON : 1
  }

  private exactRing(query: number): NumberRing[] | undefined {
    const matches = this.matchesOf(query)
    if (matches.length === 0) return undefined
    const ring = { distance: 0, instances: 0, sum: 0 }
    for (const exemplar of matches) {
      ring.instances += this.divisorOf(exemplar) * this.countOf(exemplar, query)
      ring.sum += this.divisorOf(exemplar) * this.sumOf(exemplar, query)
    }
    return [ring]
  }
}

/** Passes what a search finds for one query on to its rings. */
class Offers implements Sink {
  bound = Infinity

  constructor(
    private readonly neighbours: Neighbours,
    private readonly query: number,
    private readonly nearest: NearestRings,
  ) {}

  offer(exemplar: number, distance: number): void {
    const { neighbours, query, nearest } = this
    const count = neighbours.countOf(exemplar, query)
    if (count === 0) return
    nearest.add(distance / neighbours.divisorOf(exemplar), count, neighbours.sumOf(exemplar, query))
    this.bound = nearest.bound
  }
}

/** The neighbours of some training rows, each as if training had lacked that row. */
export function heldOutNeighbours(stored: Stored, rows: Int32Array): Neighbours {
  const { memory } = stored
  const { width, vectors: known } = memory.exemplars
  const exemplars = rows.map((row) => stored.exemplarOf[row])
  const labels = rows.map((row) => stored.ranges[row])
  const vectors = new Int32Array(rows.length * width)
  exemplars.forEach((own, at) =>
    vectors.set(known.subarray(own * width, (own + 1) * width), at * width),
  )
  const weights = heldOutWeights(memory, vectors, labels)
  return new Neighbours(
    memory,
    { size: rows.length, vectors, columns: memory.features, weights, heldOut: true, labels },
    { exemplars, answers: Float64Array.from(rows, (row) => stored.answers[row]) },
  )
}

/** The vote of an instance in each of the k nearest rings. */
export function votesOf(rings: readonly NumberRing[], k: number, memory: NumberMemory): number[] {
  const distances = rings.slice(0, k).map(({ distance }) => distance)
  const furthest = distances.at(k - 1) ?? NaN
  const votes = distances.map((distance) =>
    voteAt(distance, distances[0], furthest, memory.settings),
  )
  // Where even the nearest vote has decayed to nothing, it is still far the largest.
  return votes[0] > 1e-300 ? votes : votes.map((_, ring) => (ring === 0 ? 1 : 0))
}

/** Σ vote × answer / Σ vote, over the instances of the k nearest rings. */
export function meanOf(rings: readonly NumberRing[], k: number, memory: NumberMemory): number {
  let [sum, total] = [0, 0]
  votesOf(rings, k, memory).forEach((vote, ring) => {
    sum += vote * rings[ring].sum
    total += vote * rings[ring].instances
  })
  // Rounding can put the mean of equal answers just beside them, which would count as an error.
  const [least, greatest] = memory.extremes
  return Math.min(greatest, Math.max(least, sum / total))
}
