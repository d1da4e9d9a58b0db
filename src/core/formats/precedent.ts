import type { Column } from '../../sdk'
import type { Sheet } from '../data/sheet'
import { InputError } from '../errors'
import { counted, listed } from '../wording'
import type { FormatId, Reading } from './reading'
import { WORD } from './sentences'
import { WEIGHT_COLUMN } from './weights'

/** A file whose columns another must match: the training file, or the first of a group. */
export interface Precedent {
  readonly file: string
  readonly format: FormatId
  readonly columns: readonly Pick<Column, 'name' | 'type' | 'values'>[]
  /** Whether its columns have names of their own, rather than numbers. */
  readonly named: boolean
  readonly hasDecimalCommas: boolean
  /** Only for new data, which may lack some columns: the other lists of them that it may have. */
  readonly layouts?: readonly (readonly string[])[]
}

/** An earlier file, as far as it is still at hand. */
export interface Earlier extends Pick<Precedent, 'layouts'> {
  readonly reading: Reading
  readonly sheet?: Sheet
}

/** Without the sheet, the reading still tells the columns' names and types. */
export function precedentOf({ reading, sheet, layouts }: Earlier): Precedent {
  const columns =
    sheet?.columns ??
    Object.entries(reading.types ?? {}).map(([name, type]) => ({ name, type, values: [] }))
  const named = reading.header || !columns.some(({ name }) => /^column \d+$/.test(name))
  return {
    file: sheet?.file ?? 'the training file',
    format: reading.format,
    columns,
    named,
    hasDecimalCommas: reading.decimalMark === ',',
    layouts,
  }
}

/** The precedent's names, for as many columns. Only its weights or its annotation may be absent. */
export function namesByPosition(
  given: readonly string[],
  precedent: Precedent,
  file: string,
): string[] {
  const names = precedent.columns.map(({ name }) => name)
  if (given.length === 1 && given[0] === WORD) return [WORD]
  const lacksWeights = names.at(-1) === WEIGHT_COLUMN && given.at(-1) !== WEIGHT_COLUMN
  if (given.length === names.length || (lacksWeights && given.length === names.length - 1)) {
    return names.slice(0, given.length)
  }
  const { layouts } = precedent
  const layout = layouts?.find(({ length }) => length === given.length)
  if (layout) return [...layout]
  if (layouts) {
    const needed = `${listed(layouts[0])}. Give just those in that order, or name the columns in a header`
    throw new InputError(
      `it has ${counted(given.length, 'column')}, but these are needed: ${needed}.`,
      { file },
    )
  }
  throw new InputError(
    `it has ${counted(given.length, 'column')}, but ${precedent.file} has ${names.length}. Without a header in both, columns match by position.`,
    { file },
  )
}
