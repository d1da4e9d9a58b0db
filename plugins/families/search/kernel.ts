import { Arena } from '../../library/arena'
import { startKernel, type Address } from '../../../src/sdk/kernel'
import type { Dimension } from '../space/dimension'
import code from './kernels/search.as.ts?kernel'

interface Functions {
  mark(bitset: Address, box: number): void
  search(termCount: number, from: number, to: number, bound: number): void
  gather(termCount: number, from: number, to: number, reaches: Address, steps: Address): number
  reachingBytes(): number
  shrink(steps: Address, box: number, from: number, to: number): void
}

interface Arrays {
  /** For each box, the code of each side. */
  codes: Uint8Array
  /** For each cell of each dimension, and one for its open sides: where its boxes are, or 0. */
  cells: Int32Array
  /** The query, as `Gauge` writes it, and the row of gaps that serves all its uncoded sides. */
  terms: Int32Array
  uncodedRow: Float64Array
  /** Bitsets of the boxes that are still to be looked at, and of all that there could be. */
  candidates: Int32Array
  everything: Int32Array
  /** Each box that was gathered, followed by its distance. */
  found: Float32Array
  /** The kernel's own room to work. */
  levels: Uint8Array
  path: Int32Array
  bitsets: Int32Array
  lists: Int32Array
  stackOffsets: Int32Array
  stackBlocks: Int32Array
}

export type SearchArena = Arena<Functions, Arrays>

export interface Callbacks {
  /** The gap from the query to a box, on one feature. */
  gapTo(place: number, feature: number): number
  /** Takes a box within the bound, and gives the bound from then on. */
  offer(place: number, sum: number): number
}

/** Values are numbered as they are first seen, so the first few tend to be the common ones. */
export const CODES = 128
export const TERM_BYTES = 24
const LEVEL_BYTES = 128
const MOST_LEVELS = 128

/** The length of a bitset, in blocks of 128 bits. */
export function blocksFor(capacity: number): number {
  return (capacity >> 7) + 1
}

export function startSearch(
  dimensions: readonly Dimension[],
  capacity: number,
  { gapTo, offer }: Callbacks,
): SearchArena {
  const [width, blocks] = [dimensions.length, blocksFor(capacity)]
  const cells = dimensions.reduce((sum, { cellCount }) => sum + cellCount + 1, 0)
  const mostLevels = Math.min(MOST_LEVELS, width)
  const entries = blocks * (mostLevels + 2)
  const kernel = startKernel<Functions, Arrays>(
    code,
    {
      codes: [Uint8Array, capacity * width],
      cells: [Int32Array, cells],
      terms: [Int32Array, (width * TERM_BYTES) / 4],
      uncodedRow: [Float64Array, CODES],
      candidates: [Int32Array, 4 * blocks],
      everything: [Int32Array, 4 * blocks],
      found: [Float32Array, 2 * capacity],
      levels: [Uint8Array, width * LEVEL_BYTES],
      path: [Int32Array, mostLevels],
      bitsets: [Int32Array, cells],
      lists: [Int32Array, cells],
      stackOffsets: [Int32Array, entries],
      stackBlocks: [Int32Array, 4 * entries],
    },
    { width, mostLevels, bitsetBytes: 16 * blocks },
    { gapTo, offer },
  )
  kernel.arrays.everything.fill(-1)
  return new Arena(kernel)
}
