import { FEW_CELLS, type Dimension } from '../space/dimension'
import type { Side } from '../space/sides'

/** Among many cells, one gets a bitset when it has a box for every so many words of one. */
const WORDS_PER_LISTED = 64
const NOTHING: readonly number[] = []

/** The boxes that reach into each cell of one dimension: as a bitset, or a list if they are few. */
export class PostingLists {
  /** The bitsets, one after another. Each is followed by its summary: a bit for each word with a box. */
  bits = new Int32Array(0)
  /** Where each cell's bitset starts, or −1. */
  readonly starts: Int32Array
  /** The boxes of each cell that has no bitset. */
  readonly lists: (number[] | undefined)[]
  /** The cell of the boxes that admit anything. */
  readonly open: number
  private readonly mostListed: number
  private used = 0

  /** @param words The length of a bitset. */
  constructor(
    private readonly dimension: Dimension,
    private readonly words: number,
  ) {
    const { cellCount } = dimension
    this.open = cellCount
    this.starts = new Int32Array(cellCount + 1).fill(-1)
    this.lists = new Array<undefined>(cellCount + 1).fill(undefined)
    this.mostListed = cellCount > FEW_CELLS ? 2 + words / WORDS_PER_LISTED : 0
  }

  /** Lists a box in the cells of its side, which holds any that it had `before`. */
  add(box: number, side: Side, before?: Side): void {
    const cells = side ? this.dimension.cellsOf(side, before ?? NOTHING) : [this.open]
    for (const cell of cells) {
      if (this.starts[cell] >= 0) this.mark(cell, box)
      else if ((this.lists[cell] ??= []).push(box) > this.mostListed) this.makeBitset(cell)
    }
  }

  private mark(cell: number, box: number): void {
    this.bits[this.starts[cell] + (box >> 5)] |= 1 << box
    this.bits[this.starts[cell] + this.words + (box >> 10)] |= 1 << (box >> 5)
  }

  private makeBitset(cell: number): void {
    this.starts[cell] = this.used
    this.used += this.words + (this.words >> 5) + 1
    if (this.used > this.bits.length) {
      const larger = new Int32Array(2 * this.used)
      larger.set(this.bits)
      this.bits = larger
    }
    for (const box of this.lists[cell] ?? NOTHING) this.mark(cell, box)
    this.lists[cell] = undefined
  }
}
