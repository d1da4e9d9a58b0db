import type { Address } from '../../../src/sdk/kernel'
import type { KernelMetric } from '../metrics/kernel-metric'
import { firstNumbers } from '../splitter'
import { Resident, type Workspace } from '../workspace'

export interface SpaceParts {
  readonly metrics: readonly KernelMetric[]
  /** The vectors of the exemplars, and of the items to find neighbours for. */
  readonly stored: Int32Array
  readonly queries: Int32Array
  /** A weight for each feature: one set for all queries, or one set after another for each. */
  readonly weights: Float64Array
  /** In leave-one-out, the class of each query. */
  readonly heldOutLabels?: Int32Array
}

/** Takes the exemplars that a search finds for one query. */
export interface Sink {
  /** Exemplars further than this are of no interest. It may only shrink. */
  readonly bound: number
  /** It may be offered exemplars beyond its bound too. */
  offer(exemplar: number, distance: number): void
}

/** A sink for each query, or the address of a neighbourhood in the kernel. */
export type Sinks = readonly Sink[] | Int32Array

/** What a sink was offered. */
export interface Found {
  readonly exemplar: number
  readonly distance: number
}

/** A table with more features than this is wide: a search may have to look at most of it. */
export const NARROW = 12

/** Searches add up distances in their own order, so they allow this much for rounding. */
export const LEEWAY = 1 + 1e-12

/**
 * Exemplars and queries, and the distance between them: Σ weight × δ, added in the order of the
 * features. Every search offers this very number, so none can change a result.
 */
export class Space {
  readonly width: number
  readonly metrics: readonly KernelMetric[]
  readonly stored: Int32Array
  readonly queries: Int32Array
  /** Each feature's least weight for any query, with which a search can prune. */
  readonly leastWeights: Float64Array
  readonly workspace: Workspace
  private readonly resident: Resident<Loaded>
  private query = -1

  constructor({ metrics, stored, queries, weights, heldOutLabels }: SpaceParts) {
    const width = (this.width = metrics.length)
    this.metrics = metrics
    this.stored = stored
    this.queries = queries
    const least = (this.leastWeights = weights.slice(0, width))
    for (let at = width; at < weights.length; at++)
      least[at % width] = Math.min(least[at % width], weights[at])

    this.resident = new Resident((workspace) => {
      const { kernel } = workspace
      const space = kernel.makeSpace(
        width,
        workspace.put(Int32Array.from(metrics, ({ address }) => address)),
        workspace.share(stored),
        workspace.share(queries),
        workspace.put(weights),
        weights.length > width ? width : 0,
        workspace.put(least),
        workspace.share(heldOutLabels),
      )
      if (this.query >= 0) kernel.aimSpace(space, this.query)
      const [list, bounds, sinks] = [0, 1, 2].map(() => kernel.makeRoom())
      return { space, list, bounds, sinks }
    })
    this.workspace = this.resident.workspace
  }

  get address(): Address {
    return this.resident.get().space
  }

  /** The features that have any weight, heaviest first. */
  heaviestFirst(): Int32Array {
    const { leastWeights } = this
    return firstNumbers(this.width)
      .filter((feature) => leastWeights[feature] > 0)
      .sort((a, b) => leastWeights[b] - leastWeights[a])
  }

  /** Chooses the query that `distanceTo` measures from, until the next search. */
  aim(query: number): void {
    this.workspace.kernel.aimSpace(this.address, query)
    this.query = query
  }

  /** The distance to an exemplar or, once the sum passes `limit`, some number above that. */
  distanceTo(exemplar: number, limit: number): number {
    return this.workspace.kernel.distanceTo(this.address, exemplar, limit)
  }

  /** The plainest search: tries each of the exemplars for each query. */
  scan(exemplars: Int32Array, queries: Int32Array, sinks: Sinks): void {
    const { workspace, address } = this
    const list = this.putList(exemplars)
    const addresses = this.putSinks(sinks)
    queries.forEach((query, at) => {
      const [sink] = workspace.ints(addresses + 4 * at, 1)
      workspace.kernel.scan(address, list, exemplars.length, query, sink)
    })
  }

  /** Copies in a list of exemplars or queries, in place of the last one. */
  putList(list: Int32Array): Address {
    return this.workspace.put(list, this.resident.get().list)
  }

  /** Gives the kernel a list of sinks, in place of the last one. */
  putSinks(sinks: Sinks): Address {
    const { workspace } = this
    const rooms = this.resident.get()
    if (sinks instanceof Int32Array) return workspace.put(sinks, rooms.sinks)
    const bounds = new Float64Array(sinks.length)
    for (let at = 0; at < sinks.length; at++) bounds[at] = sinks[at].bound
    workspace.host.sinks = sinks
    const known = workspace.put(bounds, rooms.bounds)
    return workspace.kernel.hostSinks(rooms.sinks, known, sinks.length) >>> 0
  }
}

/** The space in the kernel, and rooms for what a search is given. */
type Loaded = Readonly<Record<'space' | 'list' | 'bounds' | 'sinks', Address>>
