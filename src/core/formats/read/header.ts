import type { Column } from '../../../sdk'
import { couldBeNames, oddsOfData, oddsOfPair, PLAINLY_DATA, PLAINLY_NAMES } from '../guess-header'
import type { Precedent } from './precedent'

export interface HeaderGuess {
  readonly header: boolean
  /** What to tell the user, if the guess is unusual or close. */
  readonly note?: string
}

/** In a shorter file the evidence is always thin, and the preview shows all of it. A list of words gets the note anyway. */
const ROWS_WORTH_A_NOTE = 20

/** Whether the first row is a header, given whether files like this one usually have one. */
export function guessHeader(
  columns: readonly Column[],
  usual: boolean,
  precedent: Precedent | undefined,
  weighsPairs: boolean,
): HeaderGuess {
  if (precedent?.layouts && precedent.named) return headerOfNewData(columns, precedent)
  const settled = precedent && headerByPrecedent(columns, precedent)
  if (settled !== undefined) return { header: settled }
  const byColumns = oddsOfData(columns)
  const asPair = weighsPairs && byColumns < Infinity ? oddsOfPair(columns) : undefined
  const odds = byColumns * (asPair ?? 1)
  if (odds >= PLAINLY_DATA) {
    const note = 'this row looks like data, so it is not read as a header.'
    return { header: false, ...(usual && { note }) }
  }
  const expected = precedent ? precedent.named && usual : usual
  const rows = columns[0].codes.length
  const header = expected || (rows > 1 && odds < PLAINLY_NAMES && couldBeNames(columns))
  const isWordList = asPair !== undefined || (columns.length === 1 && !precedent)
  const isClose = odds > 0.2 && (rows > ROWS_WORTH_A_NOTE || isWordList)
  if (header && (isClose || !usual)) {
    return { header, note: 'this row is read as column names. If it is data, choose no header.' }
  }
  if (!header && !precedent && rows > 1 && odds <= 1 && couldBeNames(columns)) {
    return { header, note: 'this row is read as data. If it names the columns, choose a header.' }
  }
  return { header }
}

/** New words are unlike any others, so only a column's own name makes a first row a header. */
function headerOfNewData(columns: readonly Column[], precedent: Precedent): HeaderGuess {
  const cells = columns.map(({ values }) => values[0])
  const names = new Set(precedent.columns.map(({ name }) => name.toLowerCase()))
  const named = cells.filter((cell) => names.has(cell.toLowerCase()))
  if (cells.length === 1) {
    const header = columns[0].codes.length > 1 && named.length > 0
    return { header, ...(header && { note: 'this row is read as the name of the column.' }) }
  }
  const isValue = (cell: string): boolean =>
    precedent.columns.some(({ values }) => values.includes(cell))
  const isNeeded = precedent.layouts?.[0].every((name) => cells.includes(name))
  if (isNeeded || !named.every(isValue)) return { header: true }
  const isDoubtful = columns[0].codes.length > 1 && !cells.some(isValue)
  const note = 'this row names none of the columns that were trained on, so it is read as data.'
  return { header: false, ...(isDoubtful && { note }) }
}

/** A first row is a header if it repeats the precedent's names, and data if it repeats its values. */
function headerByPrecedent(columns: readonly Column[], precedent: Precedent): boolean | undefined {
  const cells = columns.map(({ values }) => values[0])
  const names = new Set(precedent.columns.map(({ name }) => name))
  const folded = new Set([...names].map((name) => name.toLowerCase()))
  const isName = (cell: string, at: number): boolean =>
    names.has(cell) ||
    (folded.has(cell.toLowerCase()) && !precedent.columns[at]?.values.includes(cell))
  const asNames = cells.filter(isName).length
  const asValues = cells.filter((cell, at) => precedent.columns[at]?.values.includes(cell)).length
  if (asNames > 0 && asNames >= asValues) return true
  if (2 * asValues >= cells.length) return false
}
