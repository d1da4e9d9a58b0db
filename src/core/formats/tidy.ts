import { MISSING, type Column } from '../../sdk'
import { mapValues, range, takeRows } from '../data/column'
import type { Grid } from './codec'

export function tidyText(text: string): string {
  return text.trim().normalize()
}

/** The column in NFC and without stray spaces. Each distinct value is rewritten once. */
export function tidyColumn(column: Column): Column {
  const declared = column.declared && [...new Set(column.declared.map(tidyText))]
  return { ...mapValues(column, tidyText), ...(declared && { declared }) }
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
  return withRows(trimmed, filled)
}

export function withRows(grid: Grid, rows: Int32Array): Grid {
  return {
    ...grid,
    columns: grid.columns.map((column) => takeRows(column, rows)),
    lines: rows.map((row) => grid.lines[row]),
  }
}
