import type { Column } from '../../../sdk'
import type { Sheet } from '../../data/sheet'
import { InputError } from '../../errors'
import { counted, listed } from '../../wording'
import { isNumberedName } from '../column-names'
import { FORMATS } from '../formats'
import { isMorphLexicon } from '../interlinear'
import type { FormatId, Reading } from '../reading'
import { WORD } from '../sentences'
import { WEIGHT_COLUMN } from './weights'

/** A file whose columns another must match: the training file, or the first of a group. */
export interface Precedent {
  readonly file: string
  readonly format: FormatId
  readonly columns: readonly Pick<Column, 'name' | 'type' | 'values'>[]
  /** Whether its columns have names of their own, rather than numbers. */
  readonly named: boolean
  readonly hasDecimalCommas: boolean
  /** A table may hold a corpus too. */
  readonly isCorpus: boolean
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
  const named = reading.header || !columns.some(({ name }) => isNumberedName(name))
  return {
    file: sheet?.file ?? 'the training file',
    format: reading.format,
    columns,
    named,
    hasDecimalCommas: reading.decimalMark === ',',
    isCorpus:
      (FORMATS[reading.format].holds === 'corpus' &&
        !isMorphLexicon(columns.map(({ name }) => name))) ||
      sheet?.sentenceStarts !== undefined,
    layouts,
  }
}

/** The precedent's names, for as many columns. Only its weights or its annotation may be absent. */
export function namesByPosition(
  given: readonly string[],
  columns: readonly Column[],
  precedent: Precedent,
  file: string,
): string[] {
  const names = precedent.columns.map(({ name }) => name)
  if (given.length === 1 && given[0] === WORD) return [WORD]
  const lacksWeights = names.at(-1) === WEIGHT_COLUMN && given.at(-1) !== WEIGHT_COLUMN
  if (given.length === names.length || (lacksWeights && given.length === names.length - 1)) {
    return names.slice(0, given.length)
  }
  if (precedent.layouts) return layoutOf(columns, precedent, file)
  throw new InputError(
    `it has ${counted(given.length, 'column')}, but ${precedent.file} has ${names.length}. Without a header in both, columns match by position.`,
    { file },
  )
}

/** Of several layouts with as many columns, the one that puts most values where training had them. */
function layoutOf(columns: readonly Column[], precedent: Precedent, file: string): string[] {
  const { layouts = [] } = precedent
  const known = new Map(precedent.columns.map(({ name, values }) => [name, new Set(values)]))
  const fitOf = (layout: readonly string[]): number =>
    columns.flatMap(({ values }, at) => values.filter((value) => known.get(layout[at])?.has(value)))
      .length
  const [best, ...others] = layouts
    .filter(({ length }) => length === columns.length)
    .sort((a, b) => fitOf(b) - fitOf(a))
  const found = `it has ${counted(columns.length, 'column')}`
  if (!best) {
    const advice = 'Give just those in that order, or name the columns in a header.'
    throw new InputError(`${found}, but these are needed: ${listed(layouts[0])}. ${advice}`, {
      file,
    })
  }
  const rival = others.find((other) => other.join() !== best.join() && fitOf(other) === fitOf(best))
  if (!rival) return [...best]
  throw new InputError(
    `${found}, which may be (${listed(best)}) or (${listed(rival)}). Name them in a header.`,
    { file },
  )
}

/** A header is often typed afresh, and so may have the precedent's names in other capitals. */
export function respelled(given: readonly string[], precedent?: Precedent): readonly string[] {
  if (!precedent) return given
  const names = precedent.columns.map(({ name }) => name)
  const absent = names.filter((name) => !given.includes(name))
  return given.map((own) => {
    const alike = absent.filter((name) => name.toLowerCase() === own.toLowerCase())
    return alike.length === 1 && !names.includes(own) ? alike[0] : own
  })
}
