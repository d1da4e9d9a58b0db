import { Arena } from '../library/arena'
import { ROWS_IN_A_LOT, startKernel } from '../../src/sdk/kernel'
import code from './kernels/network.as.ts?kernel'

interface Functions {
  clear(): void
  add(count: number): void
  score(scale: number): void
  correctOutputs(pace: number): number
  correctInputs(count: number): void
}

interface Arrays {
  /** For each unit, its weight for each edit. They have 64 bits, but are rounded to 32. */
  outputs: Float64Array
  /** The summed squared gradients of each edit's weights. */
  outputSquares: Float32Array
  /** Those of the edits, or their errors. */
  scores: Float64Array
  /** For each unit: its sum, and its share in the errors. */
  levels: Float64Array
  blame: Float64Array
  /** The kernel's own room to work. */
  active: Int32Array
  /** The addresses of one lot of vectors, and the step that each is to take. */
  inputs: Int32Array
  steps: Float64Array
}

/** It holds the inputs' vectors, one after another. */
export type NetworkArena = Arena<Functions, Arrays>

/** The kernel takes units and edits eight at a time. */
export function padded(count: number): number {
  return 8 * Math.ceil(count / 8)
}

export function startNetwork(units: number, edits: number): NetworkArena {
  const [width, span] = [padded(units), padded(edits)]
  const kernel = startKernel<Functions, Arrays>(
    code,
    {
      outputs: [Float64Array, units * span],
      outputSquares: [Float32Array, edits],
      scores: [Float64Array, edits],
      levels: [Float64Array, width],
      blame: [Float64Array, width],
      active: [Int32Array, units],
      inputs: [Int32Array, ROWS_IN_A_LOT + 3],
      steps: [Float64Array, ROWS_IN_A_LOT],
    },
    { units, width, edits, span },
  )
  return new Arena(kernel)
}
