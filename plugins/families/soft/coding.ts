// Soft families count values by code. A symbol keeps its code, and a number gets one of a few levels.
import type { Column, Labelled, Table } from '../../../src/sdk'
import { countBelow } from '../../library/count-below'
import { interleave, mergeDuplicates } from '../../library/exemplars'
import { firstNumbers } from '../../library/splitter'

/** The levels of a number run from 0 to this. */
export const TOP_LEVEL = 100
/** The level of a missing number. */
export const NO_LEVEL = TOP_LEVEL + 1

/** A lighter row would be lost in the rounding of a sum. */
export const LEAST_MASS = 1e-9

/** What training has seen of one feature. */
export interface Coded {
  readonly name: string
  readonly values: readonly string[]
  /** Only if it is compared by size: the distinct numbers of training, from low to high. */
  readonly scale?: Float64Array
}

/** The instance types of the training rows that have any weight. */
export interface Types {
  readonly size: number
  readonly width: number
  /** The codes of one type after another. */
  readonly vectors: Int32Array
  readonly labels: Int32Array
  /** How many rows each stands for. */
  readonly counts: Int32Array
  /** The summed weight of those rows. */
  readonly masses: Float64Array
  /** Each row that has any weight, with its place in the data, its type and its weight. */
  readonly rows: Int32Array
  readonly typeOf: Int32Array
  readonly rowMasses: Float64Array
}

export function codedOf({ name, values, numbers }: Column, bySize: boolean): Coded {
  if (!bySize) return { name, values }
  const scale = Float64Array.from(new Set(numbers.filter((one) => !Number.isNaN(one)))).sort()
  return { name, values, scale }
}

/** A code from this on is of a value that training never had. */
export function codeCount({ values, scale }: Coded): number {
  return scale ? NO_LEVEL + 1 : values.length
}

/** As in IB1, a number's place is the mean of its share of the range and its share of the ranks. */
export function levelOf(number: number, scale: Float64Array): number {
  if (Number.isNaN(number)) return NO_LEVEL
  const above = countBelow(number, scale)
  if (above === 0) return 0
  if (above === scale.length) return TOP_LEVEL
  // Halves, so that no difference overflows.
  const share = (from: number, to: number): number =>
    (number / 2 - from / 2) / (to / 2 - from / 2) || 0
  const byRank = (above - 1 + share(scale[above - 1], scale[above])) / (scale.length - 1)
  return Math.round((TOP_LEVEL * (byRank + share(scale[0], scale[scale.length - 1]))) / 2)
}

/** The codes of one row after another. */
export function vectorsOf(features: readonly Coded[], table: Table): Int32Array {
  const columns = features.map(({ scale }, at) => {
    const { codes, values, numbers } = table.features[at]
    if (!scale) return codes
    const levels = values.map((_, code) => levelOf(numbers[code] ?? NaN, scale))
    return codes.map((code) => levels[code])
  })
  return interleave(columns)
}

/** Weights are scaled to a mean of 1, so that their unit does not matter. */
export function typesOf(features: readonly Coded[], data: Labelled): Types {
  const { weights } = data
  const width = features.length
  const rows = firstNumbers(data.rows).filter((row) => !weights || weights[row] > 0)
  if (rows.length === 0) throw new Error('every row has a weight of 0.')
  const rowMasses = new Float64Array(rows.length).fill(1)
  const all = vectorsOf(features, data)
  if (weights) {
    const mean = weights.reduce((total, weight) => total + weight / rows.length, 0)
    rows.forEach((row, at) => {
      rowMasses[at] = Math.max(LEAST_MASS, weights[row] / mean)
      all.copyWithin(at * width, row * width, (row + 1) * width)
    })
  }
  const { exemplars, exemplarOf: typeOf } = mergeDuplicates(
    all.subarray(0, rows.length * width),
    width,
    rows.map((row) => data.classes.codes[row]),
  )
  const { size, vectors, labels, counts } = exemplars
  const masses = new Float64Array(size)
  typeOf.forEach((type, at) => (masses[type] += rowMasses[at]))
  return { size, width, vectors, labels, counts, masses, rows, typeOf, rowMasses }
}
