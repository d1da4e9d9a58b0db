import { MISSING, type Column } from '../../sdk'
import { mapValues, range, takeRows } from '../data/column'
import { located } from '../errors'
import { listed } from '../wording'
import type { Grid } from './codec'
import { couldBeNames, oddsOfData, PLAINLY_NAMES } from './guess-header'
import { filledDocuments, sentencesByLine } from './sentences'

export function tidyString(text: string): string {
  const tidy = text.trim().normalize()
  return tidy.includes('\r') ? tidy.replace(/\r\n?/g, '\n') : tidy
}

/** The column in NFC, with line feeds and without stray spaces. Each distinct value is rewritten once. */
export function tidyColumn(column: Column): Column {
  const declared = column.declared && [...new Set(column.declared.map(tidyString))]
  const isTidy = column.type === 'text' && areTidy(column.values)
  return { ...(isTidy ? column : mapValues(column, tidyString)), ...(declared && { declared }) }
}

const JOINED_VALUES = 1000

/** Nearly all are, and many are judged at once far sooner than one by one. */
function areTidy(values: readonly string[]): boolean {
  for (let at = 0; at < values.length; at += JOINED_VALUES) {
    // A zero joins no letter or mark.
    const joined = `\0${values.slice(at, at + JOINED_VALUES).join('\0')}\0`
    if (/\r|\0\s|\s\0/.test(joined) || joined.normalize() !== joined) return false
  }
  return true
}

/** The grid without rows of empty cells, and without empty columns at its sides. */
export function withoutMargins(grid: Grid, keepWidth?: number): Grid {
  const { columns, lines } = grid
  const hasCells = ({ values }: Column): boolean => values.some((value) => value !== MISSING)
  const inner =
    columns.length === keepWidth
      ? columns
      : columns.slice(columns.findIndex(hasCells), columns.findLastIndex(hasCells) + 1)
  const trimmed = { ...grid, columns: inner }
  if (!inner.every(({ values }) => values.includes(MISSING))) return trimmed
  const filled = range(0, lines.length).filter((row) =>
    inner.some(({ codes, values }) => values[codes[row]] !== MISSING),
  )
  const kept = withRows(trimmed, filled)
  if (!grid.sentenceStarts || filled.length === lines.length) return kept
  // In a corpus, a line of only unusual spaces is a blank line.
  let row = 0
  const documents = (grid.documents ?? []).map((document) => {
    while (filled[row] < document.start) row++
    return { ...document, start: row }
  })
  const sentenceStarts = sentencesByLine(kept.lines, 2)
  return { ...kept, sentenceStarts, documents: filledDocuments(documents, filled.length) }
}

/** Tables that were joined end to end have their header again further down. */
export function withoutRepeatedHeader(grid: Grid, file: string): Grid {
  const { columns, lines, warnings = [] } = grid
  // A list under the name "word" may well have that word in it.
  if (columns.length === 1) return grid
  if (!columns.every(({ codes }) => codes.includes(0, 1)) || !couldBeNames(columns)) return grid
  const isRepeat = (row: number): boolean =>
    row > 0 && columns.every(({ codes }) => codes[row] === 0)
  const rest = withRows(
    grid,
    range(0, lines.length).filter((row) => !isRepeat(row)),
  )
  if (rest.lines.length === lines.length || oddsOfData(rest.columns) >= PLAINLY_NAMES) return grid
  const repeats = listed([...lines.filter((_, row) => isRepeat(row))], 10)
  const warning = located(`skipped the lines that repeat the header: ${repeats}.`, { file })
  return { ...rest, warnings: [...warnings, warning] }
}

export function withRows(grid: Grid, rows: Int32Array): Grid {
  return {
    ...grid,
    columns: grid.columns.map((column) => takeRows(column, rows)),
    lines: rows.map((row) => grid.lines[row]),
  }
}
