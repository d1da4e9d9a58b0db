import type { Address } from '../../../src/sdk/kernel'
import { FEW_CELLS, type Dimension } from '../space/dimension'
import type { Side } from '../space/sides'
import type { SearchArena } from './kernel'

/** Among many cells, one gets a bitset when it has a box for every so many blocks of one. */
const BLOCKS_PER_LISTED = 16
/** Is added to the address of a list's first link, which has a box and the address of the next. */
const LISTED = 1
const NOTHING: readonly number[] = []

/**
 * The boxes that reach into each cell of one dimension: as a list if they are few, or else as a
 * bitset. That is followed by its summary, which has a bit for each block with a box.
 */
export class PostingLists {
  /** The cell of the boxes that admit anything. */
  readonly open: number
  private readonly mostListed: number
  /** How many boxes each cell's list has. */
  private readonly lengths: Int32Array

  /**
   * @param cells The address of its first cell.
   * @param blocks The length of a bitset.
   */
  constructor(
    private readonly arena: SearchArena,
    private readonly dimension: Dimension,
    readonly cells: Address,
    private readonly blocks: number,
  ) {
    const { cellCount } = dimension
    this.open = cellCount
    this.lengths = new Int32Array(cellCount + 1)
    this.mostListed = cellCount > FEW_CELLS ? 2 + blocks / BLOCKS_PER_LISTED : 0
  }

  /** Lists a box in the cells of its side, which holds any that it had `before`. */
  add(box: number, side: Side, before?: Side): void {
    const { arena } = this
    const cells = side ? this.dimension.cellsOf(side, before ?? NOTHING) : [this.open]
    for (const cell of cells) {
      const slot = (this.cells >>> 2) + cell
      const members = arena.int32[slot]
      if (members !== 0 && (members & LISTED) === 0) arena.kernel.functions.mark(members, box)
      else if (++this.lengths[cell] > this.mostListed) this.makeBitset(slot, box)
      else this.link(slot, box)
    }
  }

  private link(slot: number, box: number): void {
    const link = this.arena.take(8)
    const { int32 } = this.arena
    int32[link >>> 2] = box
    int32[(link >>> 2) + 1] = int32[slot] & ~LISTED
    int32[slot] = link + LISTED
  }

  private makeBitset(slot: number, box: number): void {
    const bitset = this.arena.take(16 * this.blocks + 8 * ((this.blocks >> 6) + 1))
    const { int32, kernel } = this.arena
    kernel.functions.mark(bitset, box)
    for (let link = int32[slot]; link !== 0; link = int32[(link >>> 2) + 1])
      kernel.functions.mark(bitset, int32[link >>> 2])
    int32[slot] = bitset
  }
}
