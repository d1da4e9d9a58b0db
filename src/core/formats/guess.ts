import type { Column } from '../../sdk'
import { valueCounts } from '../data/column'
import { parseNumber } from '../data/numbers'
import { FORMATS } from './formats'
import { FORMAT_IDS, type FormatId } from './reading'

/** The extension decides, and the content where the extension says little. */
export function guessFormat(name: string, text: string): FormatId {
  const extension = /\.([^./\\]+)$/.exec(name)?.[1].toLowerCase() ?? ''
  return (
    FORMAT_IDS.find((id) => FORMATS[id].extensions.includes(extension)) ?? guessTimblFormat(text)
  )
}

/** TiMBL's rule: commas, if the first line has at least as many of them as runs of spaces. */
export function guessTimblFormat(text: string): FormatId {
  const line = (/\S.*/.exec(text)?.[0] ?? '').trim()
  return line.split(',').length >= line.split(/[ \t]+/).length ? 'timbl' : 'columns'
}

/** The chance that a column's name also occurs in the column, or looks like one of its numbers. */
const NAME_BLENDS_IN = 0.03

/** How many times likelier the first row is as data than as a header, by its columns' evidence. */
export function oddsOfData(columns: readonly Column[]): number {
  return Math.exp(columns.reduce((sum, column) => sum + Math.log(columnOdds(column)), 0))
}

function columnOdds(column: Column): number {
  const counts = valueCounts(column)
  const isNumber = (value: string): boolean => !Number.isNaN(parseNumber(value))
  if (column.values.length > 2 && column.values.slice(1).every(isNumber)) {
    return isNumber(column.values[0]) ? 1 / NAME_BLENDS_IN : 1 / column.codes.length
  }
  // Good and Turing: a cell of data is unique about as often as the other cells are.
  const unique = counts.slice(1).filter((count) => count === 1).length
  const chanceOfUnique = (unique + 1) / (column.codes.length + 1)
  return counts[0] === 1 ? chanceOfUnique : (1 - chanceOfUnique) / NAME_BLENDS_IN
}
