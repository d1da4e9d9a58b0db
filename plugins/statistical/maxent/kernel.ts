import { startKernel, withArrays, type Address, type Kernel } from '../../../src/sdk/kernel'
import code from '../kernels/maxent.as.ts?kernel'
import { NOTHING } from './tokens'
import type { Weights } from './weights'

interface Functions {
  score(shownCount: number, candidates: Address, count: number): void
  learnFrom(example: number, hidesTags: number, seed: number, least: number, rate: number): number
}

interface Arrays {
  /** A copy of the weights. */
  starts: Int32Array
  tags: Uint16Array
  values: Float32Array
  /** The clues that count for the token in hand, and its scores by tag. */
  shown: Int32Array
  scores: Float64Array
  /** Lists of candidates and of records. */
  lists: Int32Array
  /** Only training has these: each weight's summed squared errors, and the examples. */
  squares: Float32Array
  examples: Int32Array
  /** The clue of each template or else `NOTHING`, for one example after another. */
  clues: Int32Array
  readsTags: Uint8Array
  /** The kernel's own room to work. */
  dense: Int32Array
  sparse: Int32Array
  touched: Int32Array
  steps: Int32Array
  shares: Float64Array
  errors: Float64Array
  erring: Int32Array
}

export type MaxentKernel = Kernel<Functions, Arrays>

/** The gold tag, and where the candidates and the records start and end in `lists`. */
export const EXAMPLE_WIDTH = 5

/**
 * Starts without weights, since training finds its clues before it knows how many they need.
 * @param width The number of templates.
 */
export function startMaxent(tagCount: number, width: number, exampleCount = 0): MaxentKernel {
  // A token may have a weight for every tag from each clue, and from its two records.
  const weightList = [Int32Array, 2 * (width + 2) * tagCount] as const
  return startKernel<Functions, Arrays>(
    code,
    {
      starts: [Int32Array, 0],
      tags: [Uint16Array, 0],
      values: [Float32Array, 0],
      shown: [Int32Array, width],
      scores: [Float64Array, tagCount],
      lists: [Int32Array, 0],
      squares: [Float32Array, 0],
      examples: [Int32Array, exampleCount * EXAMPLE_WIDTH],
      clues: [Int32Array, exampleCount * width],
      readsTags: [Uint8Array, width],
      dense: [Int32Array, width],
      sparse: [Int32Array, 2 * width],
      touched: weightList,
      steps: weightList,
      shares: [Float64Array, tagCount],
      errors: [Float64Array, tagCount],
      erring: [Int32Array, tagCount],
    },
    { tagCount, width },
  )
}

/** Stores each example's clue for one template, whose set starts at `first`. */
export function setClues(
  { arrays }: MaxentKernel,
  column: number,
  own: Int32Array,
  first: number,
): void {
  const { clues } = arrays
  const width = arrays.shown.length
  for (let example = 0; example < own.length; example++)
    clues[example * width + column] = own[example] === NOTHING ? NOTHING : first + own[example]
}

export function withWeights(
  empty: MaxentKernel,
  { starts, tags, values }: Weights,
  listLength: number,
): MaxentKernel {
  const kernel = withArrays(empty, {
    starts: [Int32Array, starts.length],
    tags: [Uint16Array, tags.length],
    values: [Float32Array, values.length],
    squares: [Float32Array, empty.arrays.examples.length && values.length],
    lists: [Int32Array, listLength],
  })
  kernel.arrays.starts.set(starts)
  kernel.arrays.tags.set(tags)
  kernel.arrays.values.set(values)
  return kernel
}
