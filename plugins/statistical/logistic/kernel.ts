import { ROWS_IN_A_LOT, startKernel, type Address, type Kernel } from '../../../src/sdk/kernel'
import code from '../kernels/logistic.as.ts?kernel'

interface Functions {
  clearCurvature(room: number): void
  curvedRows(): number
  hasCurvature(): number
  addLoss(first: number, end: number, point: Address, gradient: Address, grain: number): number
  addBlocks(first: number, end: number, diagonal: Address, blocks: Address, pairs: number): void
  addProduct(first: number, end: number, direction: Address, product: Address): void
  findMeans(vector: Address, first: number, end: number): void
  centre(vector: Address, first: number, end: number, scale: number, result: Address): void
  dot(first: Address, second: Address, bytes: number): number
  steepest(gradient: Address, bytes: number): number
  advance(start: Address, distance: number, along: Address, result: Address, bytes: number): void
  divide(vector: Address, divisors: Address, result: Address, bytes: number): number
  turn(search: Address, kept: number, uphill: Address, bytes: number): void
  temper(vector: Address, result: Address, bytes: number): void
  factorise(matrix: Address, line: number, ridge: number): void
  solve(
    factor: Address,
    places: Address,
    count: number,
    vector: Address,
    result: Address,
    scratch: Address,
  ): number
}

/** A number for every class of one term after another, with a 0 after an odd count of classes. */
type Vector = 'point' | 'gradient' | 'diagonal' | 'direction' | 'residual' | 'search' | 'product'

interface Arrays extends Record<Vector, Float64Array> {
  /** The design matrix. If all its sizes are 1, the rows share one row of them. */
  terms: Int32Array
  sizes: Float64Array
  labels: Int32Array
  weights: Float64Array
  /** These have a number for each class. */
  means: Float64Array
  saved: Float64Array
  /** The rows that have any curvature, and for each the pairs of classes that it lies in. */
  curved: Int32Array
  entries: Int32Array
  /** Room for each class of each row in a lot, and for a pair for each row. */
  lot: Float64Array
  sums: Float64Array
  /** Each term's place among the common ones or else −1, and their offsets in a vector. */
  ranks: Int32Array
  places: Int32Array
  /** For each pair of classes, a triangle of the second derivatives by the common terms. */
  blocks: Float64Array
  /** Room to work on the common terms. */
  found: Float64Array
}

export type LogisticKernel = Kernel<Functions, Arrays>

export interface Shape {
  readonly rows: number
  readonly width: number
  readonly terms: number
  readonly commonTerms: number
  readonly classes: number
  readonly entries: number
  readonly hasSizes: boolean
}

export function startLogistic(shape: Shape): LogisticKernel {
  const { rows, width, terms, commonTerms, classes, entries, hasSizes } = shape
  const padded = classes + (classes % 2)
  const vector = [Float64Array, terms * padded] as const
  return startKernel<Functions, Arrays>(
    code,
    {
      point: vector,
      gradient: vector,
      diagonal: vector,
      direction: vector,
      residual: vector,
      search: vector,
      product: vector,
      terms: [Int32Array, rows * width],
      sizes: [Float64Array, hasSizes ? rows * width : width],
      labels: [Int32Array, rows],
      weights: [Float64Array, rows],
      means: [Float64Array, padded],
      saved: [Float64Array, padded],
      curved: [Int32Array, 4 * rows],
      // A row is written before it is known to fit.
      entries: [Int32Array, 4 * (entries + padded)],
      lot: [Float64Array, ROWS_IN_A_LOT * padded],
      sums: [Float64Array, ROWS_IN_A_LOT * 2],
      ranks: [Int32Array, terms],
      places: [Int32Array, commonTerms],
      blocks: [Float64Array, (padded * commonTerms * (commonTerms + 1)) / 2],
      found: [Float64Array, 2 * Math.max(commonTerms, width)],
    },
    { classes, width, hasSizes: Number(hasSizes), stride: padded * Float64Array.BYTES_PER_ELEMENT },
  )
}
