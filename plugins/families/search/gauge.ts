import type { Address } from '../../../src/sdk/kernel'
import type { Dimension, Outlook } from '../space/dimension'
import type { Box, Side } from '../space/sides'
import { CODES, TERM_BYTES, type SearchArena } from './kernel'
import type { PostingLists } from './posting-lists'

/** The code of a side that admits anything, and of one that has no code of its own. */
const OPEN = 0
const UNCODED = 1
const UNKNOWN = -1
/** An outlook has a head, and then for each cell its gap and its address. */
const OUTLOOK_ITEM = 16

/**
 * Tells the kernel what it needs to measure the distance from a query to boxes. Most sides hold one
 * common symbol. Each of those is kept as a byte, and the gap between two is worked out once.
 */
export class Gauge {
  /** How many sides the query has. */
  termCount = 0
  private readonly width: number
  /** By feature and code: where its row of gaps to each code starts. Its outlook follows that. */
  private readonly rowOf: Uint32Array
  /** For each feature: room for the outlook of an uncoded side, and how many bytes that has. */
  private readonly rooms: Uint32Array
  private readonly roomSizes: Int32Array
  /** The query's sides that their dimensions are not yet aimed at, which they often need not be. */
  private readonly unaimed: Side[]

  constructor(
    private readonly arena: SearchArena,
    private readonly dimensions: readonly Dimension[],
    private readonly postings: readonly PostingLists[],
  ) {
    const width = (this.width = dimensions.length)
    this.rowOf = new Uint32Array(width * CODES)
    this.rooms = new Uint32Array(width)
    this.roomSizes = new Int32Array(width)
    this.unaimed = dimensions.map(() => null)
    arena.kernel.arrays.uncodedRow.fill(UNKNOWN, UNCODED)
  }

  put(place: number, feature: number, side: Side): void {
    this.arena.kernel.arrays.codes[place * this.width + feature] = codeOf(side)
  }

  /** Whether the codes alone show that a box has the side of another wherever that has one. */
  isAlike(place: number, other: Box): boolean {
    const { width } = this
    const { codes } = this.arena.kernel.arrays
    for (let feature = 0; feature < width; feature++) {
      const code = codeOf(other[feature])
      if (code === UNCODED || (code !== OPEN && code !== codes[place * width + feature]))
        return false
    }
    return true
  }

  startQuery(): void {
    this.termCount = 0
  }

  /** Adds a side to the query. */
  include(feature: number, side: readonly number[], factor: number): void {
    const code = codeOf(side)
    const isCoded = code !== UNCODED
    const row = isCoded ? (this.rowOf[feature * CODES + code] ||= this.newRow(feature, side)) : 0
    const outlook = isCoded ? row + 8 * CODES : this.passingOutlook(feature, side)
    this.unaimed[feature] = isCoded ? side : null
    const { int32, float64, kernel } = this.arena
    const term = kernel.addresses.terms + TERM_BYTES * this.termCount++
    float64[term >>> 3] = factor
    int32[(term >>> 2) + 2] = feature
    int32[(term >>> 2) + 3] = isCoded ? row : kernel.addresses.uncodedRow
    int32[(term >>> 2) + 4] = outlook
  }

  /** The gap from the query to a side. */
  gapTo(feature: number, side: Side): number {
    if (!side) return 0
    const own = this.unaimed[feature]
    if (own) this.dimensions[feature].aim(own)
    this.unaimed[feature] = null
    return this.dimensions[feature].gapTo(side)
  }

  private newRow(feature: number, side: readonly number[]): Address {
    const outlook = this.dimensions[feature].aim(side)
    const row = this.arena.take(8 * CODES + bytesOf(outlook))
    this.arena.float64.fill(UNKNOWN, (row >>> 3) + UNCODED, (row >>> 3) + CODES)
    this.write(outlook, feature, row + 8 * CODES)
    return row
  }

  /** It lasts until the feature's next. */
  private passingOutlook(feature: number, side: readonly number[]): Address {
    const { rooms, roomSizes } = this
    const outlook = this.dimensions[feature].aim(side)
    if (bytesOf(outlook) > roomSizes[feature])
      rooms[feature] = this.arena.take((roomSizes[feature] = 2 * bytesOf(outlook)))
    this.write(outlook, feature, rooms[feature])
    return rooms[feature]
  }

  /** The open cell comes first, with no gap. */
  private write({ cells, gaps, rest, isExact }: Outlook, feature: number, start: Address): void {
    const { int32, float64 } = this.arena
    const postings = this.postings[feature]
    float64[start >>> 3] = rest
    int32[(start >>> 2) + 2] = cells.length + 1
    int32[(start >>> 2) + 3] = isExact ? 1 : 0
    int32[((start + OUTLOOK_ITEM) >>> 2) + 2] = postings.cells + 4 * postings.open
    for (let at = 0; at < cells.length; at++) {
      const item = start + OUTLOOK_ITEM * (at + 2)
      float64[item >>> 3] = gaps[at]
      int32[(item >>> 2) + 2] = postings.cells + 4 * cells[at]
    }
  }
}

function bytesOf({ cells }: Outlook): number {
  return OUTLOOK_ITEM * (cells.length + 2)
}

/** A range of numbers has two ends or none, so a side of one number is a symbol. */
function codeOf(side: Side): number {
  if (!side) return OPEN
  return side.length === 1 && side[0] >= 0 && side[0] + 2 < CODES ? side[0] + 2 : UNCODED
}
