import type { Address } from '../../../src/sdk/kernel'
import type { SearchArena } from './kernel'

/** For each box of an index, how far off a query may be and still concern it. It can only shrink. */
export class Reaches {
  /** Where the kernel has the distances, and the boxes that reach each step on a scale of them. */
  readonly start: Address
  readonly steps: Address
  private view: Float64Array = new Float64Array(0)

  /** Every reach starts without limit. */
  constructor(
    private readonly arena: SearchArena,
    private readonly size: number,
  ) {
    const bytes = arena.kernel.functions.reachingBytes()
    this.start = arena.take(8 * size)
    this.steps = arena.take(bytes)
    arena.int32.fill(-1, this.steps >>> 2, (this.steps + bytes) >>> 2)
    this.distances.fill(Infinity)
  }

  /** They are valid until the index is next searched or changed. */
  get distances(): Float64Array {
    const first = this.start >>> 3
    if (this.view.length === 0) this.view = this.arena.float64.subarray(first, first + this.size)
    return this.view
  }

  shrink(box: number, distance: number): void {
    const { distances } = this
    if (distance === distances[box]) return
    this.arena.kernel.functions.shrink(this.steps, box, distances[box], distance)
    distances[box] = distance
  }
}
