// What the steps share that work a column out from others.
import { MISSING, type Column } from '../../sdk'
import { cellOf, textColumn } from '../data/column'
import { isZeroPadded } from '../data/numbers'
import { findColumn } from '../data/sheet'
import { typesOf } from '../data/types'
import { InputError } from '../errors'
import { asNumeric, rowsWithoutNumber } from './numeric'
import type { StepOption } from './options'
import type { StepContext, StepData } from './step'

export const NAME_OPTION = {
  type: 'text',
  label: 'New column',
  help: 'Leave it empty for a name that says how it was made.',
  default: '',
} as const satisfies StepOption

/** A text column. `cellAt` is asked about one row of those that agree in all of `sources`. */
export function columnFrom(
  name: string,
  sources: readonly Column[],
  cellAt: (row: number) => string,
): Column {
  const { typeOf, firstRows } = typesOf(sources, sources[0].codes.length)
  const { codes, ...column } = textColumn(name, Array.from(firstRows, cellAt))
  return { ...column, codes: typeOf.map((type) => codes[type]) }
}

/** The same for numbers. One that is not finite gives an empty cell. */
export function numbersFrom(
  name: string,
  sources: readonly Column[],
  numberAt: (row: number) => number,
): Column {
  const column = columnFrom(name, sources, (row) => {
    const number = numberAt(row)
    return Number.isFinite(number) ? String(number) : MISSING
  })
  const numbers = Float64Array.from(column.values, (cell) => (cell ? Number(cell) : NaN))
  return { ...column, type: 'numeric', numbers }
}

/** Each row's cells in one. A separator inside a cell gets a backslash, so that different combinations stay different. */
export function combinedColumn(name: string, parts: readonly Column[], separator: string): Column {
  const [sign] = separator
  return columnFrom(name, parts, (row) => {
    const cells = parts.map((part) => spelled(part, row))
    if (cells.every((cell) => cell === MISSING)) return MISSING
    return cells
      .map((cell) => cell.replaceAll('\\', '\\\\').replaceAll(sign, () => `\\${sign}`))
      .join(separator)
  })
}

/** A number is the same in a file that writes it 1,50 as in one that writes it 1.5. */
function spelled(column: Column, row: number): string {
  const [cell, number] = [cellOf(column, row), column.numbers[column.codes[row]]]
  return Math.abs(number) < 1e15 && !isZeroPadded(cell) ? String(number) : cell
}

export function numberOf({ numbers, codes }: Column, row: number): number {
  return numbers[codes[row]]
}

/** A column to calculate with. Its cells that are no numbers are reported. */
export function operand(data: StepData, name: string, { purpose, report }: StepContext): Column {
  const column = asNumeric(findColumn(data, name))
  if (purpose === 'training' && column.numbers.every(Number.isNaN))
    throw new InputError(`"${name}" holds no numbers to calculate with.`, data)
  for (const row of rowsWithoutNumber(column))
    report(`Cells of "${name}" that are not numbers, and count as empty`, row, cellOf(column, row))
  return column
}
