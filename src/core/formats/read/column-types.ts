import { MISSING, type Column } from '../../../sdk'
import { mapValues } from '../../data/column'
import {
  isZeroPadded,
  numberWithEitherMark,
  parseNumber,
  parseTypedNumber,
  type DecimalMark,
} from '../../data/numbers'
import { placeOf, type Sheet } from '../../data/sheet'
import { located } from '../../errors'
import type { Reading } from '../reading'

/** What people and programs put among numbers where they have none. */
export const USUAL_MARKERS = [
  ...['NA', 'N/A', 'n/a', '<NA>', 'NaN', 'nan', 'NULL', 'null', 'None', '?', '.', '-', '–', '—'],
  ...['#N/A', '#DIV/0!', '#VALUE!', '#REF!', '#NUM!', '#NAME?'],
]

/** A whole number with its thousands set apart, or a number with three decimals. */
const THOUSANDS = /^-?[1-9]\d{0,2}[.,]\d{3}$/

export interface Typed {
  readonly columns: Column[]
  readonly guesses: Required<Pick<Reading, 'types' | 'decimalMark' | 'missing' | 'missingNumbers'>>
  readonly warnings: string[]
}

export interface TypingRules extends Partial<Reading> {
  /** The types that are settled, for each column. */
  readonly fixed: readonly (Column['type'] | undefined)[]
  /** Whether people or spreadsheets write such files, with markers and decimal commas. */
  readonly informal: boolean
  /** The decimal mark to take if the cells do not tell. */
  readonly likelyMark?: DecimalMark
}

/** Finds the numeric columns and the missing cells. Every other cell keeps its spelling. */
export function typeColumns(sheet: Sheet, rules: TypingRules): Typed {
  const { fixed, informal } = rules
  const missing = rules.missing?.map((marker) => marker.trim().normalize()) ?? []
  const markers = rules.missingNumbers ?? (informal ? USUAL_MARKERS : [])
  const cleared = sheet.columns.map((column) => without(column, missing))
  const cellsOf = ({ values }: Column): string[] =>
    values.filter((value) => value !== MISSING && !markers.includes(value))
  const isLists = (cells: readonly string[]): boolean =>
    !rules.guessing && rules.delimiter !== ';' && mayBeLists(cells)
  const open = (): Column[] =>
    cleared.filter(
      (column, index) => fixed[index] !== 'text' && (fixed[index] || !isLists(cellsOf(column))),
    )
  const known =
    rules.decimalMark ??
    (informal ? (guessMark(open().map(cellsOf), rules.delimiter) ?? rules.likelyMark) : '.')
  const mark = known ?? '.'
  // Until the mark is known, `1,234` may be a thousand times more or less.
  const numberOf = (value: string): number =>
    informal && (known || !THOUSANDS.test(value))
      ? parseTypedNumber(value, mark)
      : parseNumber(value, mark)
  const isNumber = (value: string): boolean => !Number.isNaN(numberOf(value))
  const isPlainNumber = (value: string): boolean => isNumber(value) && !isZeroPadded(value)
  const isGap = (value: string): boolean => value === MISSING || markers.includes(value)

  const found = new Set<string>()
  const warnings: string[] = []
  const warn = (column: Column, value: string | undefined, cause: string): void => {
    if (value === undefined) return
    const row = column.codes.indexOf(column.values.indexOf(value))
    warnings.push(located(`"${value}" in "${column.name}" ${cause}`, placeOf(sheet, row)))
  }

  const columns = cleared.map((column, index): Column => {
    const { values } = column
    const isNumeric = fixed[index]
      ? fixed[index] === 'numeric'
      : values.every((value) => isGap(value) || isPlainNumber(value)) && values.some(isNumber)
    if (!isNumeric) {
      if (informal && !fixed[index] && isMostlyNumbers(cellsOf(column))) {
        const stray = cellsOf(column).find((value) => !isNumber(value))
        const cause =
          mark === '.' && isLists(cellsOf(column))
            ? 'may be a list of numbers, so the column is read as text. If it is one number, choose the decimal comma.'
            : `is not a number with the decimal mark "${mark}", so the column is read as text.`
        warn(column, stray, cause)
      }
      return column
    }
    for (const marker of markers) if (values.includes(marker)) found.add(marker)
    if (informal) {
      const cells = cellsOf(column)
      const stray = cells.find((value) => !isNumber(value))
      warn(column, stray, 'is not a number, although the column is numeric.')
      if (!known && rules.delimiter === ';' && mayBeThousands(cells)) {
        const cause = 'is read as a decimal fraction. If its point sets thousands apart, remove it.'
        warn(column, cells.find(hasMark), cause)
      }
    }
    const numeric = without(column, markers)
    const numbers = new Float64Array(numeric.values.map(numberOf))
    return { ...numeric, type: 'numeric', numbers }
  })
  const types = Object.fromEntries(columns.map(({ name, type }) => [name, type]))
  const missingNumbers = rules.missingNumbers ?? [...found]
  return { columns, warnings, guesses: { types, decimalMark: mark, missing, missingNumbers } }
}

function without(column: Column, markers: readonly string[]): Column {
  if (!markers.some((marker) => column.values.includes(marker))) return column
  const cleared = mapValues(column, (value) => (markers.includes(value) ? MISSING : value))
  const declared = column.declared?.filter((value) => !markers.includes(value))
  return { ...cleared, ...(declared && { declared }) }
}

/** The mark that more columns use, if any. `1,234` alone is no evidence, except between semicolons. */
function guessMark(columns: readonly string[][], delimiter?: string): DecimalMark | undefined {
  const numeric = columns.filter((cells) => isMostlyNumbers(cells, 0.5))
  const using = (mark: DecimalMark): number =>
    numeric.filter(
      (cells) =>
        cells.some((cell) => cell.includes(mark) && !Number.isNaN(parseTypedNumber(cell, mark))) &&
        (!mayBeThousands(cells) || (mark === ',' && delimiter === ';')),
    ).length
  const [commas, points] = [using(','), using('.')]
  if (commas + points === 0) return
  return commas > points || (commas === points && delimiter === ';') ? ',' : '.'
}

function isMostlyNumbers(cells: readonly string[], share = 0.8): boolean {
  const sample = cells.slice(0, 1000)
  const numbers = sample.filter((cell) => !Number.isNaN(numberWithEitherMark(cell)))
  return numbers.length > 0 && numbers.length >= share * sample.length
}

function mayBeThousands(cells: readonly string[]): boolean {
  const marked = cells.filter(hasMark)
  return marked.length > 0 && marked.every((cell) => THOUSANDS.test(cell))
}

/** Persons, classes or senses are listed in rising order, as in `1,2` and `2,3`. Halves are ratings. */
function mayBeLists(cells: readonly string[]): boolean {
  const isRising = (cell: string): boolean =>
    /^[1-9](,[1-9])*$/.test(cell) &&
    cell.split(',').every((digit, at, all) => at === 0 || digit > all[at - 1])
  return cells.every(isRising) && cells.some((cell) => /,[^5]/.test(cell))
}

function hasMark(cell: string): boolean {
  return /\d[.,]\d/.test(cell)
}
