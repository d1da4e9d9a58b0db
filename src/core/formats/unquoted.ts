import { raggedRow } from './ragged'
import type { Grid } from './reading'
import { SliceColumns } from './slice-columns'

const TAB = 9
const LINE_FEED = 10
const RETURN = 13
const SPACE = 32

/**
 * Reads lines of fields that have no quoting, split at a delimiter or, without one, at runs of
 * spaces and tabs. Blank lines are skipped. Each field is hashed in place, so that only distinct
 * values ever become strings: on large files this loop is most of a command's time.
 */
export function parseUnquoted(text: string, file: string, delimiter?: string): Grid {
  const split = delimiter?.charCodeAt(0) ?? -1
  const columns = new SliceColumns(text)
  let line = 1
  for (let at = 0; at < text.length; line++) {
    const first = skipBlanks(text, at)
    if (isLineEnd(text, first)) at = first
    else {
      at = split < 0 ? readSpaced(text, first, columns) : readDelimited(text, at, split, columns)
      const fields = columns.endRow(line, at)
      if (fields !== columns.width) {
        throw raggedRow(fields, columns.width, columns.firstLine, { file, line })
      }
    }
    at += text.startsWith('\r\n', at) ? 2 : 1
  }
  return columns.finish()
}

/** Reads the fields of one line, and returns where it ends. */
function readSpaced(text: string, from: number, columns: SliceColumns): number {
  let at = from
  do {
    const start = at
    let hash = 0
    for (; at < text.length; at++) {
      const unit = text.charCodeAt(at)
      if (unit <= SPACE && (isBlank(unit) || isBreak(unit))) break
      hash = (Math.imul(hash, 31) + unit) | 0
    }
    columns.add(start, at, hash)
    at = skipBlanks(text, at)
  } while (!isLineEnd(text, at))
  return at
}

/** Reads the fields of one line, and returns where it ends. */
function readDelimited(text: string, from: number, split: number, columns: SliceColumns): number {
  for (let at = from; ; at++) {
    const start = at
    let hash = 0
    for (; at < text.length; at++) {
      const unit = text.charCodeAt(at)
      if (unit === split || isBreak(unit)) break
      hash = (Math.imul(hash, 31) + unit) | 0
    }
    columns.add(start, at, hash)
    if (isLineEnd(text, at)) return at
  }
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
