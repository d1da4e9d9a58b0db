import type { Column, SettingsOf, Table } from '../../../src/sdk'
import { extent } from '../../library/features'
import type { logisticSettings } from '../manifest'
import { absenceIn } from '../sparse'

/** A feature with a term for each value, the missing one too. */
export interface Factor {
  readonly kind: 'factor'
  readonly name: string
  readonly values: readonly string[]
  readonly declared?: readonly string[]
  /** The weight of the instances with each value. */
  readonly counts: Float64Array
  /** The term of each value, or `NO_TERM` if no instance that counts has it. */
  readonly termOf: Int32Array
  /** Its terms run from `start` up to `end`. */
  readonly start: number
  readonly end: number
}

/** A feature with a term for its standard score and, if training had gaps, a second for a gap. */
export interface Amount {
  readonly kind: 'amount'
  readonly name: string
  readonly mean: number
  /** The unit in which the penalty measures it: the standard deviation unless it is sparse. Zero for a constant. */
  readonly deviation: number
  /** The weight of the instances that have a number, and of those that lack one. */
  readonly present: number
  readonly missing: number
  readonly start: number
  readonly end: number
}

export type Predictor = Factor | Amount

/** The design matrix. A row has a cell for the intercept and one for each feature. */
export interface Design {
  readonly rows: number
  readonly width: number
  readonly terms: Int32Array
  /** What the term's coefficient is multiplied by. It is zero where a feature says nothing. */
  readonly sizes: Float64Array
}

export const INTERCEPT = 0
export const NO_TERM = -1

export function choosePredictors(
  { features }: Table,
  weights: Float64Array,
  { numbers, sparseNumbers }: SettingsOf<typeof logisticSettings>,
): Predictor[] {
  let next = INTERCEPT + 1
  const ofNumbers =
    numbers === 'labels' ? factorOf : sparseNumbers === 'presence' ? presenceOf : amountOf
  return features.map((column) => {
    const describe = column.type === 'numeric' ? ofNumbers : factorOf
    const predictor = describe(column, weighCodes(column, weights), next)
    next = predictor.end
    return predictor
  })
}

export function termCount(predictors: readonly Predictor[]): number {
  return predictors.at(-1)?.end ?? 1
}

/** The summed weight of the rows that have each value. */
export function weighCodes({ codes, values }: Column, weights: Float64Array): Float64Array {
  const counts = new Float64Array(values.length)
  for (let row = 0; row < codes.length; row++) counts[codes[row]] += weights[row]
  return counts
}

export function factorOf(
  { name, values, declared }: Column,
  counts: Float64Array,
  start: number,
): Factor {
  let end = start
  const termOf = Int32Array.from(counts, (count) => (count > 0 ? end++ : NO_TERM))
  return { kind: 'factor', name, values, ...(declared && { declared }), counts, termOf, start, end }
}

function amountOf({ name, numbers }: Column, counts: Float64Array, start: number): Amount {
  let [present, missing, mean, squares] = [0, 0, 0, 0]
  counts.forEach((count, value) => {
    if (Number.isNaN(numbers[value])) missing += count
    else if (count > 0) {
      const distance = numbers[value] - mean
      mean += distance * (count / (present += count))
      squares += count * distance * (numbers[value] - mean)
    }
  })
  if (!Number.isFinite(squares))
    throw new Error(`the numbers in "${name}" are too large. Rescale them.`)
  const deviation = squares > 0 ? Math.sqrt(squares / present) : 0
  const end = start + (missing > 0 ? 2 : 1)
  return { kind: 'amount', name, mean, deviation, present, missing, start, end }
}

/**
 * A rare word's deviation is tiny, so its standard score would all but escape the penalty. A sparse
 * column is measured by its typical size where it is present. Dividing that by √2 penalises 0 and 1
 * exactly as "no" and "yes", which share their difference between two terms.
 */
function presenceOf(column: Column, counts: Float64Array, start: number): Amount {
  const amount = amountOf(column, counts, start)
  const { numbers } = column
  const total = (term: (number: number) => number): number =>
    counts.reduce(
      (sum, count, value) =>
        Number.isNaN(numbers[value]) ? sum : sum + count * term(numbers[value]),
      0,
    )
  const counted = numbers.filter((number, value) => counts[value] > 0 && !Number.isNaN(number))
  const [low, high] = extent(counted)
  const zeros = total((number) => Number(number === 0))
  const absent = absenceIn({
    low,
    high,
    distinct: new Set(counted).size,
    present: amount.present,
    zeros,
  })
  if (absent === undefined) return amount
  const squares = total((number) => (number - absent) ** 2)
  return {
    ...amount,
    deviation: Math.sqrt(squares / total((number) => Number(number !== absent)) / 2),
  }
}

export function designOf(predictors: readonly Predictor[], table: Table): Design {
  const { rows } = table
  const width = predictors.length + 1
  const [terms, sizes] = [new Int32Array(rows * width), new Float64Array(rows * width).fill(1)]
  fillDesign({ rows, width, terms, sizes }, predictors, table)
  return { rows, width, terms, sizes }
}

/** The terms must start as 0 and the sizes as 1. A size that stays 1 is not touched. */
export function fillDesign(
  { rows, width, terms, sizes }: Design,
  predictors: readonly Predictor[],
  { features }: Table,
): void {
  predictors.forEach((predictor, at) => {
    const { codes, numbers } = features[at]
    for (let row = 0, cell = at + 1; row < rows; row++, cell += width) {
      if (predictor.kind === 'factor') {
        const term = predictor.termOf[codes[row]] ?? NO_TERM
        if (term === NO_TERM) sizes[cell] = 0
        else terms[cell] = term
      } else if (Number.isFinite(numbers[codes[row]])) {
        const { start, mean, deviation } = predictor
        terms[cell] = start
        sizes[cell] = deviation && (numbers[codes[row]] - mean) / deviation
      } else if (predictor.missing > 0) terms[cell] = predictor.start + 1
      else sizes[cell] = 0
    }
  })
}

/** Sets each class's score for a row. `coefficients` has those of one term after another. */
export function scoreRow(
  { width, terms, sizes }: Design,
  row: number,
  coefficients: Float64Array,
  scores: Float64Array,
): void {
  const classes = scores.length
  for (let label = 0; label < classes; label++) scores[label] = coefficients[label]
  for (let cell = row * width + 1; cell < (row + 1) * width; cell++) {
    const first = terms[cell] * classes
    const size = sizes[cell]
    for (let label = 0; label < classes; label++)
      scores[label] += size * coefficients[first + label]
  }
}
