// This side of the kernel that cuts and encodes cells.
import { utf16fromStringLoose } from '@exodus/bytes/utf16.js'
import { startKernel, withArrays, type Address } from '../../../sdk/kernel'
import { Dictionary } from '../../data/column'
import { LIMITS } from '../../limits'
import code from './kernel/cells.as.ts?kernel'

/** Slices wait until there are this many, and are then looked up a column at a time, which keeps its values in the cache. */
export const BATCH = 16_384
/** In characters. The kernel is shown this much at a time, and the rest of that line. */
export const WINDOW = 32_768
/** A row is cut no further than this, which is well past the limit. */
export const TOO_WIDE = 2 * LIMITS.columns.most
/** The places in `cursor`. */
export const [AT, LINE, ROWS, WIDTH, STRAY_WIDTH] = [0, 1, 2, 3, 4]

const CURSOR_FIELDS = 6
const MOST_MARKS = 8
/** What the kernel keeps of a distinct cell besides its units, at the most. */
const KNOWN_BYTES = 18
const MOST_SPARE_BYTES = 2 ** 24

interface Functions {
  setWindow(start: number, end: number): void
  cut(end: number, delimiter: number, enough: number, widest: number, isRow: boolean): void
  rehash(size: number, former: Address, formerSize: number): void
  keepFrom(address: Address): void
  keptSince(address: Address): number
  encode(column: number, width: number, rows: number, before: number): number
}

type Arrays = Record<'slices' | 'lines' | 'cursor' | 'slots' | 'codes' | 'news', Int32Array> &
  Record<'units' | 'marks', Uint16Array> & { block: Uint8Array }

/** From slices of a text to codes, for each column, in order of first appearance. */
export class SliceDictionary {
  /** Its arrays last only until the next `show` or `encode`. */
  kernel = startKernel<Functions, Arrays>(
    code,
    {
      units: [Uint16Array, 2 * WINDOW],
      slices: [Int32Array, 2 * (BATCH + TOO_WIDE)],
      lines: [Int32Array, BATCH],
      marks: [Uint16Array, MOST_MARKS],
      cursor: [Int32Array, CURSOR_FIELDS],
      slots: [Int32Array, 0],
      codes: [Int32Array, BATCH],
      news: [Int32Array, BATCH],
      block: [Uint8Array, 0],
    },
    {},
  )
  /** For each column, the strings that are no part of the text. */
  private readonly outside: Dictionary[] = []
  private known = 0
  private shown = 0

  constructor(private readonly text: string) {}

  /** Whether a value may occur twice in a column, once as a slice and once as a string. */
  hasStrings(column: number): boolean {
    return column in this.outside
  }

  /** Such a string is an empty slice at a place of its own before the text. */
  placeOfString(column: number, value: string): number {
    return ~(this.outside[column] ??= new Dictionary()).codeOf(value)
  }

  /** Lets the kernel see this stretch of the text, and no other. */
  show(start: number, end: number): void {
    this.shown = end - start
    if (this.shown >= this.kernel.arrays.units.length)
      this.kernel = withArrays(this.kernel, {
        units: [Uint16Array, Math.ceil(1.5 * this.shown) + 1],
      })
    this.kernel.arrays.units.set(utf16fromStringLoose(this.text.slice(start, end)))
    this.kernel.functions.setWindow(start, end)
  }

  /** Gives the codes of a column's waiting slices, which must be shown, and adds to its values. */
  encode(column: number, width: number, rows: number, values: string[]): Int32Array {
    this.reserve(rows)
    const { functions, arrays } = this.kernel
    const { slices, news } = arrays
    const added = functions.encode(column, width, rows, values.length) - values.length
    for (let at = 0; at < added; at++) {
      const start = slices[2 * news[at]]
      values.push(
        start < 0
          ? this.outside[column].values[~start]
          : this.text.slice(start, slices[2 * news[at] + 1]),
      )
    }
    this.known += added
    return arrays.codes.subarray(0, rows)
  }

  /** Makes room for so many new cells. Those in a former block stay there. */
  private reserve(cells: number): void {
    const { functions, arrays, addresses } = this.kernel
    const [slots, blockBytes] = [arrays.slots.length, arrays.block.length]
    const bytes = cells * KNOWN_BYTES + 2 * this.shown
    const hasSlots = 2 * (this.known + cells) <= slots
    if (hasSlots && functions.keptSince(addresses.block) + bytes <= blockBytes) return
    // Each growth of the memory brings a full collection nearer, so both grow at once, and by much.
    const size = hasSlots ? slots : 2 ** Math.ceil(Math.log2(5 * (this.known + cells)))
    this.kernel = withArrays(this.kernel, {
      ...(!hasSlots && { slots: [Int32Array, size] }),
      block: [Uint8Array, Math.ceil(1.5 * bytes) + Math.min(MOST_SPARE_BYTES, 16 * size)],
    })
    if (!hasSlots) functions.rehash(size, addresses.slots, slots)
    functions.keepFrom(this.kernel.addresses.block)
  }
}
