import { MISSING, type Column, type Labelled } from '../../src/sdk'
import { countBelow } from '../library/count-below'
import { firstNumbers } from '../library/splitter'
import type { CellSettings } from './settings'

/** The key of a missing value that is no symbol of its feature. */
export const UNKNOWN = -1

/** Sums of weights, gains and bits that differ by less than this are equal but for rounding. */
export const ROUNDING = 1e-9

/** A feature's values in order: symbols as declared or first seen, numbers ascending. */
export interface Scale {
  readonly name: string
  readonly isNumeric: boolean
  /** One of these two is empty. A value's place in the other is its _key_. */
  readonly symbols: readonly string[]
  readonly numbers: Float64Array
  readonly size: number
}

/** Training data as all three learners read it. */
export interface Training {
  readonly scales: readonly Scale[]
  /** The size of the largest scale, which working space must hold. */
  readonly mostKeys: number
  /** For each feature, the key of each row. */
  readonly keys: readonly Int32Array[]
  readonly labels: Int32Array
  readonly classes: readonly string[]
  /** The class codes as declared or first seen, which settles ties. */
  readonly classOrder: readonly number[]
  readonly weights: Float64Array
  /** If not, every weight is 1 and need not be read. */
  readonly isWeighted: boolean
  /** The rows that have any weight. */
  readonly rows: Int32Array
}

export function prepare(data: Labelled, { emptyCells }: CellSettings): Training {
  const scales = data.features.map((column) => scaleOf(column, emptyCells === 'value'))
  const weights = weightsOf(data)
  const rows = firstNumbers(data.rows)
  const codeOf = new Map(data.classes.values.map((name, code) => [name, code]))
  return {
    scales,
    mostKeys: scales.reduce((most, { size }) => Math.max(most, size), 0),
    keys: data.features.map((column, feature) => keysOf(column, scales[feature])),
    labels: data.classes.codes,
    classes: data.classes.values,
    classOrder: symbolsOf(data.classes).flatMap((name) => codeOf.get(name) ?? []),
    weights,
    isWeighted: data.weights !== undefined,
    rows: data.weights ? rows.filter((row) => weights[row] > 0) : rows,
  }
}

/** Scaled to a mean of one, since every test of evidence reads a weight as a number of instances. */
export function weightsOf({ rows, weights }: Labelled): Float64Array {
  if (!weights) return new Float64Array(rows).fill(1)
  const total = weights.reduce((sum, weight) => sum + weight, 0)
  if (total === 0) throw new Error('every exemplar weight is zero.')
  const mean = total / weights.filter((weight) => weight > 0).length
  return weights.map((weight) => weight / mean)
}

/** The weight of each class among some rows. */
export function classWeights(training: Training, rows: Int32Array): Float64Array {
  const sums = new Float64Array(training.classes.length)
  for (const row of rows) sums[training.labels[row]] += training.weights[row]
  return sums
}

/** An unseen symbol gets a key past the last, and an unseen number that of the next one up. */
export function keysOf({ codes, values, numbers }: Column, scale: Scale): Int32Array {
  const keyOf = new Map(scale.symbols.map((symbol, key) => [symbol, key]))
  const keys = Int32Array.from(values, (value, code) => {
    if (!scale.isNumeric) return keyOf.get(value) ?? (value === MISSING ? UNKNOWN : scale.size)
    const number = numbers.at(code) ?? NaN
    return Number.isNaN(number) ? UNKNOWN : countBelow(number, scale.numbers)
  })
  const byRow = new Int32Array(codes.length)
  for (let row = 0; row < codes.length; row++) byRow[row] = keys[codes[row]]
  return byRow
}

/** The key of the largest training number that is not above the midpoint of two others. */
export function cutBetween({ numbers }: Scale, low: number, high: number): number {
  const midpoint = numbers[low] / 2 + numbers[high] / 2
  const next = countBelow(midpoint, numbers)
  return Math.max(low, Math.min(high - 1, numbers[next] === midpoint ? next : next - 1))
}

/** A file that declares its values, as ARFF and C4.5's do, means by a missing one that it is unknown. */
function scaleOf(column: Column, isEmptyValue: boolean): Scale {
  const isNumeric = column.type === 'numeric'
  const keepsEmpty = isEmptyValue && !column.declared
  const symbols = isNumeric
    ? []
    : symbolsOf(column).filter((symbol) => keepsEmpty || symbol !== MISSING)
  const known = isNumeric ? column.numbers.filter((number) => !Number.isNaN(number)) : []
  const numbers = Float64Array.from(new Set(known)).sort()
  return { name: column.name, isNumeric, symbols, numbers, size: symbols.length + numbers.length }
}

function symbolsOf({ declared = [], values }: Column): string[] {
  return [...new Set([...declared, ...values])]
}
