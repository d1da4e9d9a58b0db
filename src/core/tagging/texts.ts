// A text is a corpus that the user tags with a model's help. Only settled tags are learned from.
import { cellOf } from '../data/column'
import { lineageOf } from '../data/origin'
import type { Sheet } from '../data/sheet'
import { InputError } from '../errors'
import { FORMATS, type FormatId } from '../formats/formats'
import type { SavedModel } from '../models/model'
import { blankColumn } from '../recipes/material'
import { isPunctuation } from '../formats/sentences'

export interface Text {
  readonly sheet: Sheet
  /** Where its tags are, or are to go. */
  readonly column: string
  /** The tags that the user has set or confirmed, by row. */
  readonly corrections: ReadonlyMap<number, string>
}

/** The column of the model's own source that holds what it predicts. */
export function sourceTagColumn({ preparation: { outline } }: SavedModel): string {
  const { origin, roles } = outline
  return origin ? lineageOf(origin, roles.class).path[0] : roles.class
}

/** The column that has the model's tags in a text, which may be in a format with other names. */
export function tagColumnOf(model: SavedModel, sheet: Sheet, format: FormatId): string {
  const own = sourceTagColumn(model)
  const usual = sheet.defaultRoles?.class
  const hasOwn = sheet.columns.some(({ name }) => name === own)
  const isTags =
    FORMATS[format].holds === 'corpus' && usual && !model.facts.inputs.columns.includes(usual)
  return hasOwn || !isTags ? own : usual
}

/** Refuses a text that was opened for another of its columns, lest two sets of tags be mixed. */
export function checkTagColumn(model: SavedModel, { sheet, column }: Text): void {
  const own = sourceTagColumn(model)
  if (own === column || !sheet.columns.some(({ name }) => name === own)) return
  const cause = `this text is for correcting "${column}", but the model gives "${own}". Open its file anew with this model.`
  throw new InputError(cause, sheet)
}

/** The user's tag for each token, or else the file's, or else none. */
export function settledTags({ sheet, column, corrections }: Text): string[] {
  const own = sheet.columns.find(({ name }) => name === column) ?? blankColumn(column, sheet.rows)
  return Array.from({ length: sheet.rows }, (_, row) => corrections.get(row) ?? cellOf(own, row))
}

/** Whether the model's corpus has punctuation and tags none of it, as in FLEx. */
export function leavesPunctuation({ vocabulary: [words], familiarity }: SavedModel): boolean {
  const marks = [...words.values.keys()].filter((code) => isPunctuation(words.values[code]))
  return marks.length > 0 && marks.every((code) => familiarity?.[code] === 0)
}
