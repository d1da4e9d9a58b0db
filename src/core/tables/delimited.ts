import Papa from 'papaparse'
import type { Cell } from '../outcomes/outcome'
import { joinQuoted } from '../formats/delimited/quoted'
import { BYTE_ORDER_MARK, FORMULA, guarded } from '../formats/formulas'

type Row = readonly Cell[]

/** In characters. */
const PIECE = 1 << 20

/** Gathers lines into pieces that are few enough to write quickly, and small enough to hold. */
export function* textOf(rows: Iterable<Row>, lineOf: (row: Row) => string): Generator<string> {
  let piece = ''
  for (const row of rows) {
    piece += lineOf(row)
    if (piece.length < PIECE) continue
    yield piece
    piece = ''
  }
  if (piece) yield piece
}

export function* withMark(pieces: Iterable<string>): Generator<string> {
  yield BYTE_ORDER_MARK
  yield* pieces
}

/** TSV is verbatim, except for the tabs and line breaks that it cannot hold. */
export function verbatimLine(row: Row): string {
  return tabbed(row, escaped)
}

const BREAK = /[\t\n]/

function escaped(text: string): string {
  return BREAK.test(text) ? text.replaceAll('\t', '\\t').replaceAll('\n', '\\n') : text
}

/** Verbatim, except where R, pandas and spreadsheets all need quotation marks to read it whole. */
export function quotedLine(row: Row): string {
  return tabbed(row, (text) => (/["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text))
}

function tabbed(row: Row, write: (text: string) => string): string {
  let line = ''
  for (let at = 0; at < row.length; at++) {
    const cell = row[at]
    line += (at > 0 ? '\t' : '') + (typeof cell === 'string' ? write(cell) : cell)
  }
  return `${line}\n`
}

/** Some spreadsheets also split at semicolons and tabs, and would run what follows one. */
export function csvLine(row: Row): string {
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t]/.test(cell)
  return `${Papa.unparse([row], { escapeFormulae: FORMULA, quotes })}\r\n`
}

export function csvLines(rows: readonly Row[]): string {
  return rows.map(csvLine).join('')
}

/** As the `csv` format writes it, so that it can be read back as new data. */
export function guardedLine(row: Row): string {
  return joinQuoted([row.map(String).map(guarded)], ',', (cell) => /[\t;|]/.test(cell))
}
