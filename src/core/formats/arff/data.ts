// The rows of an ARFF file. Each has its fields as they are spelled, and then any weight.
import { InputError, type Place } from '../../errors'
import { checkShape, countOf } from '../../limits'
import type { Grid } from '../codec'
import { checkWidth, fitting } from '../declared'
import { SliceColumns } from '../delimited/slice-columns'
import { lineEnd, nextLine, type Line } from '../lines'
import { unclosedQuote, type Declaration } from './declarations'
import { commaFields, isQuoted, spacedFields, spell, wekaFields, withoutComment } from './fields'

const WEIGHT = /(?<=.)\{\s*([-+.\deE]+)\s*\}$/
const [LINE_FEED, RETURN, SPACE, DOUBLE, PERCENT, SINGLE, COMMA, BACKSLASH, OPENING, CLOSING] =
  Array.from('\n\r "%\',\\{}', (sign) => sign.charCodeAt(0))

export function readData(
  text: string,
  file: string,
  attributes: readonly Declaration[],
  data: Line,
): Grid {
  const columns = new SliceColumns(text, file)
  const fieldsOf = fieldReader(attributes)
  const width = attributes.length
  // Sparse rows are filled in, so a small file can stand for very many cells.
  if (text.includes('{', data.end)) checkShape(countOf(/^[ \t]*\{/gm, text), width, { file })
  let line = data.line + 1
  for (let at = nextLine(text, data.end); at < text.length; line++) {
    const place = { file, line }
    let end = width > 1 ? slicePlain(text, at, columns) : -1
    if (end >= 0 && columns.waitingFields === width) {
      columns.add(0, 0)
      columns.endRow(line, end)
    } else {
      columns.dropRow()
      end = lineEnd(text, at)
      let content = withoutComment(text.slice(at, end))
      // A row that is not complete goes on after a comma at the end of its line.
      for (let fields = fieldCount(content); content.endsWith(',') && fields + 1 < width; line++) {
        const next = nextLine(text, end)
        const more = withoutComment(text.slice(next, lineEnd(text, next)))
        if (fieldCount(more) === 0 || (fields += fieldCount(more)) > width) break
        content += more
        end = lineEnd(text, next)
      }
      if (content !== '') columns.addRow(fieldsOf(content, place), place.line, end)
    }
    at = nextLine(text, end)
  }
  return columns.finish(width + 1)
}

function fieldCount(content: string): number {
  if (content.includes(',,')) return commaFields(content)?.length ?? 0
  return wekaFields(content)?.length ?? 0
}

/**
 * Adds the fields of a line that is no more than values between commas, as nearly all are.
 * Returns where it ends, or -1 at anything else.
 */
function slicePlain(text: string, from: number, columns: SliceColumns): number {
  for (let at = from; ; at++) {
    while (text.charCodeAt(at) === SPACE) at++
    const start = at
    const first = text.charCodeAt(at)
    let mark = first === SINGLE || first === DOUBLE ? first : 0
    let isEscaped = false
    for (at += Math.sign(mark); at < text.length; at++) {
      const unit = text.charCodeAt(at)
      if (unit === LINE_FEED || unit === RETURN) break
      if (mark !== 0) {
        if (unit === mark && !isEscaped) mark = 0
        isEscaped = unit === BACKSLASH && !isEscaped
      } else if (unit === COMMA) break
      else if (first === SINGLE || first === DOUBLE || isSpecial(unit)) return -1
    }
    if (mark !== 0) return -1
    columns.add(start, at)
    if (text.charCodeAt(at) !== COMMA) return at
  }
}

function isSpecial(unit: number): boolean {
  if (unit > SINGLE) return unit === OPENING || unit === CLOSING
  return unit <= SPACE || unit === DOUBLE || unit === PERCENT || unit === SINGLE
}

function fieldReader(
  attributes: readonly Declaration[],
): (content: string, place: Place) => string[] {
  const width = attributes.length
  const fits = attributes.map(fitting)
  // A value that a sparse row leaves out is 0, or the first that its attribute declares.
  const defaults = attributes.map(({ type, values = [], spaced }) =>
    type === 'numeric' ? '0' : spell((values.length === 1 && spaced ? spaced : values)[0] ?? ''),
  )
  const isWhole = (field: string, at: number): boolean =>
    isQuoted(field) || !/[\s%]/.test(field) || fits[at](field)

  /** Weka parts values at spaces too, but `r trilled` and `50%` stay whole where they fit so. */
  const dense = (row: string, place: Place): string[] => {
    const typed = width > 1 && !row.includes(',') ? spacedFields(row) : commaFields(row)
    if (typed?.length === width && typed.every(isWhole)) return typed
    const weka = wekaFields(row)
    const fields = weka?.length === width ? weka : (typed ?? weka)
    if (!fields) throw unclosedQuote(place)
    checkWidth(fields.length, width, place)
    return fields
  }

  return (content, place) => {
    const weight = content.endsWith('}') ? WEIGHT.exec(content) : null
    const row = weight ? content.slice(0, weight.index).trimEnd().replace(/,$/, '') : content
    const fields = row.startsWith('{') ? sparse(row, defaults, place) : dense(row, place)
    fields.push(weight?.[1] ?? '')
    return fields
  }
}

function sparse(row: string, defaults: readonly string[], place: Place): string[] {
  if (!row.endsWith('}')) throw new InputError('this sparse row lacks its closing brace.', place)
  const given = commaFields(row.slice(1, -1))
  if (!given) throw unclosedQuote(place)
  const fields = [...defaults]
  for (const field of given.filter((each) => each !== '')) {
    const [, index, value] = /^(\d+)\s+(.+)$/s.exec(field) ?? []
    if (!(Number(index) < fields.length)) {
      const cause = `"${field}" is not an attribute's number, from 0 to ${fields.length - 1}, and a value.`
      throw new InputError(cause, place)
    }
    fields[Number(index)] = value
  }
  return fields
}
