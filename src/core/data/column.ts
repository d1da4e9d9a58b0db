import { MISSING, type Column } from '../../sdk'
import { memoised } from '../memoised'

export const NO_NUMBERS = new Float64Array(0)

/** The whole numbers from `start` up to, but without, `end`. */
export function range(start: number, end: number): Int32Array {
  const numbers = new Int32Array(end - start)
  for (let at = 0; at < numbers.length; at++) numbers[at] = start + at
  return numbers
}

export function enlarged(numbers: ArrayLike<number>, capacity: number): Int32Array {
  const larger = new Int32Array(capacity)
  larger.set(numbers)
  return larger
}

/** Gives each distinct value a code, in order of first appearance. */
export class Dictionary {
  readonly values: string[] = []
  private readonly codes = new Map<string, number>()

  codeOf(value: string): number {
    let code = this.codes.get(value)
    if (code === undefined) {
      code = this.values.push(value) - 1
      this.codes.set(value, code)
    }
    return code
  }
}

export function textColumn(name: string, cells: readonly string[]): Column {
  const dictionary = new Dictionary()
  const codes = new Int32Array(cells.length)
  for (let row = 0; row < codes.length; row++) codes[row] = dictionary.codeOf(cells[row])
  return { name, type: 'text', codes, values: dictionary.values, numbers: NO_NUMBERS }
}

export function cellOf(column: Column, row: number): string {
  return column.values[column.codes[row]]
}

/** How many rows hold each value. */
export function valueCounts({ codes, values }: Column): Int32Array {
  const counts = new Int32Array(values.length)
  for (let row = 0; row < codes.length; row++) counts[codes[row]]++
  return counts
}

/** The study form checks each learner against each column at every edit. */
export const missingCount = memoised((column: Column): number => {
  const missing = column.values.indexOf(MISSING)
  return missing < 0 ? 0 : valueCounts(column)[missing]
})

/** A text column with each value rewritten. Values that become equal are merged. */
export function mapValues(column: Column, rewrite: (value: string) => string): Column {
  const rewritten = column.values.map(rewrite)
  if (column.type === 'text' && rewritten.every((value, code) => value === column.values[code])) {
    return column
  }
  const merged = textColumn(column.name, rewritten)
  const codes = new Int32Array(column.codes.length)
  for (let row = 0; row < codes.length; row++) codes[row] = merged.codes[column.codes[row]]
  return { ...merged, codes }
}

/** By way of the capitals, so that Turkish ı and i, or ß and ss, are not told apart either. */
export function withoutCase(column: Column): Column {
  return mapValues(column, (value) => value.toUpperCase().toLowerCase().replaceAll('i\u0307', 'i'))
}

/**
 * Takes rows out of a column and numbers their values afresh, in order of first appearance.
 * Each `take` goes on from the last, so training rows that are taken first reveal nothing of
 * the test rows, and the test rows then share their codes.
 */
export class RowTaker {
  /** For each new code, the column's own. */
  readonly originals: number[] = []
  private readonly renumbered: Int32Array

  constructor(private readonly column: Column) {
    this.renumbered = new Int32Array(column.values.length).fill(-1)
  }

  take(rows: Int32Array): Column {
    const { column, originals } = this
    const codes = renumber(column.codes, rows, this.renumbered, originals)
    const values = originals.map((code) => column.values[code])
    const numbers =
      column.type === 'numeric'
        ? new Float64Array(originals.map((code) => column.numbers[code]))
        : NO_NUMBERS
    return { ...column, codes, values, numbers }
  }
}

function renumber(
  codes: Int32Array,
  rows: Int32Array,
  renumbered: Int32Array,
  originals: number[],
): Int32Array {
  const result = new Int32Array(rows.length)
  for (let at = 0; at < rows.length; at++) {
    const code = codes[rows[at]]
    const known = renumbered[code]
    result[at] = known < 0 ? (renumbered[code] = originals.push(code) - 1) : known
  }
  return result
}

export function takeRows(column: Column, rows: Int32Array): Column {
  return new RowTaker(column).take(rows)
}

/** The rows at which a new run of equal codes starts, and then the number of rows. */
export function runStarts(codes: Int32Array): Int32Array {
  const starts: number[] = []
  for (let row = 0; row < codes.length; row++) {
    if (row === 0 || codes[row] !== codes[row - 1]) starts.push(row)
  }
  starts.push(codes.length)
  return new Int32Array(starts)
}

/** A column that numbers things from 1, given codes that count them from 0 in order. */
export function numberingColumn(name: string, codes: Int32Array): Column {
  const count = codes.reduce((most, code) => Math.max(most, code + 1), 0)
  const values = Array.from({ length: count }, (_, code) => String(code + 1))
  return { name, type: 'text', codes, values, numbers: NO_NUMBERS }
}

/** For each row, which of the stretches it lies in. The last start is the number of rows. */
export function stretchOfEach(starts: ArrayLike<number>): Int32Array {
  const stretches = new Int32Array(starts[starts.length - 1])
  for (let at = 1; at < starts.length; at++) stretches.fill(at - 1, starts[at - 1], starts[at])
  return stretches
}
