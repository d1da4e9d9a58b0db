import type { Grid } from '../codec'
import { lineEnd, nextLine } from '../lines'
import { SliceColumns, type Asides } from './slice-columns'

const TAB = 9
const LINE_FEED = 10
const RETURN = 13
const SPACE = 32

/**
 * Reads lines of fields that have no quoting, split at a delimiter or, without one, at runs of
 * spaces and tabs. Blank lines are skipped.
 */
export function parseUnquoted(
  text: string,
  file: string,
  delimiter?: string,
  asides?: Asides,
): Grid {
  const columns = new SliceColumns(text, file)
  columns.addLines(delimiter, asides)
  return columns.finish()
}

/** Two columns: each line's first field, and all the rest. With `tabbed`, that field may hold spaces. */
export function sliceEntries(text: string, file: string, tabbed: boolean, asides: Asides): Grid {
  const columns = new SliceColumns(text, file)
  for (let at = 0, line = 1; at < text.length; line++) {
    const first = skipBlanks(text, at)
    at = lineEnd(text, first)
    if (at > first && !isAside(text, first, line, asides)) {
      let gap = first
      while (tabbed && gap < at && text.charCodeAt(gap) !== TAB) gap++
      if (gap === at) gap = first
      while (gap < at && !isBlank(text.charCodeAt(gap))) gap++
      columns.add(first, gap)
      columns.add(skipBlanks(text, gap), at)
      columns.endRow(line, at)
    }
    at = nextLine(text, at)
  }
  return columns.finish()
}

/** One column, with a row for each stretch of text between white space. */
export function sliceTokens(text: string, file: string): Grid {
  const columns = new SliceColumns(text, file)
  let line = 1
  for (let at = 0; at < text.length; at++) {
    const start = at
    while (at < text.length && text.charCodeAt(at) > SPACE) at++
    if (at > start) {
      columns.add(start, at)
      columns.endRow(line, at)
    }
    if (isLineEnd(text, at) && !text.startsWith('\r\n', at)) line++
  }
  return columns.finish()
}

/** Reads the fields of one line, and returns where it ends. */
export function sliceFields(
  text: string,
  from: number,
  split: number,
  columns: SliceColumns,
): number {
  for (let at = from; ; at++) {
    const start = at
    for (; at < text.length; at++) {
      const unit = text.charCodeAt(at)
      if (unit === split || isBreak(unit)) break
    }
    columns.add(start, at)
    if (isLineEnd(text, at)) return at
  }
}

function isAside(text: string, start: number, line: number, asides: Asides): boolean {
  const { marks } = asides
  const unit = text.charCodeAt(start)
  for (let at = 0; at < marks.length; at++)
    if (marks.charCodeAt(at) === unit)
      return asides.take(text.slice(start, lineEnd(text, start)), line)
  return false
}

function skipBlanks(text: string, from: number): number {
  let at = from
  while (at < text.length && isBlank(text.charCodeAt(at))) at++
  return at
}

function isLineEnd(text: string, at: number): boolean {
  return at === text.length || isBreak(text.charCodeAt(at))
}

function isBlank(unit: number): boolean {
  return unit === SPACE || unit === TAB
}

function isBreak(unit: number): boolean {
  return unit === LINE_FEED || unit === RETURN
}
