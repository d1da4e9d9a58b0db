// Which of a text's columns is a model's. The tags of one column never enter another.
import { lineageOf } from '../data/provenance'
import { hasColumn, type Sheet } from '../data/sheet'
import { InputError } from '../errors'
import { isOpenName, mayBePartOfSpeech } from '../formats/column-names'
import type { ReadSource } from '../formats/read/read-source'
import type { SavedModel } from '../models/model'
import { listed } from '../wording'
import { settledTags, type Text } from './texts'

/** Of tokens that are tagged as the model's corpus is, more than this share have a tag that it knows. */
const LEAST_KNOWN = 0.25
/** So few tags may all be new to the model, and yet be of its kind. */
const FEW_NEW_TAGS = 3

/** The column of the model's own source that holds what it predicts. */
export function sourceTagColumn({ pipeline: { outline } }: SavedModel): string {
  const { provenance, roles } = outline
  return provenance ? lineageOf(provenance, roles.class).path[0] : roles.class
}

/**
 * The text, in which a column that has the model's tags under another format's name takes the
 * model's name for it. So a text always says which tags it is for.
 */
export function withTagColumn(model: SavedModel, { sheet, reading }: ReadSource): Sheet {
  const column = sourceTagColumn(model)
  if (hasColumn(sheet, column)) {
    const isByPosition = reading.format === 'conll' && !reading.header
    if (isByPosition || isOpenName(column))
      checkTags(model, sheet, tagsIn(sheet, column), isOpenName(column) ? FEW_NEW_TAGS : 0)
    return sheet
  }
  const usual = sheet.defaultRoles?.class
  if (usual === undefined || model.facts.inputs.columns.includes(usual)) return sheet
  const tags = tagsIn(sheet, usual)
  const mayBeNew = mayBePartOfSpeech(column) && new Set(tags).size <= FEW_NEW_TAGS
  if (!mayBeNew && !areKnown(model, tags)) return sheet
  return {
    ...sheet,
    columns: sheet.columns.map((own) => (own.name === usual ? { ...own, name: column } : own)),
    defaultRoles: { class: column, ignored: sheet.defaultRoles?.ignored ?? [] },
  }
}

/** Refuses a text that was opened for other tags than the model gives. */
export function checkTagColumn(model: SavedModel, text: Text): void {
  const own = sourceTagColumn(model)
  if (own === text.column) return
  const mayBeOwn = !hasColumn(text.sheet, own) && [own, text.column].some(isOpenName)
  if (mayBeOwn && areKnown(model, settledTags(text).filter(Boolean))) return
  const cause = `this text is for correcting "${text.column}", but the model gives "${own}". Open it anew with this model.`
  throw new InputError(cause, text.sheet)
}

/** Refuses a further model for a text if that has other tags under the name of its column. */
export function checkFurtherColumn(model: SavedModel, text: Text): void {
  const column = sourceTagColumn(model)
  if (isOpenName(column))
    checkTags(model, text.sheet, settledTags(text, column).filter(Boolean), FEW_NEW_TAGS)
}

/** Two corpora may both call their tags `tag`, and mean other ones. */
export function checkTagsToLearn(model: SavedModel, text: Text): void {
  checkTagColumn(model, text)
  if (isOpenName(text.column))
    checkTags(model, text.sheet, settledTags(text).filter(Boolean), FEW_NEW_TAGS)
}

function checkTags(
  model: SavedModel,
  sheet: Sheet,
  tags: readonly string[],
  allowed: number,
): void {
  const distinct = [...new Set(tags)]
  // A recipe may have made the model's classes out of these tags, as `verb` out of VBD.
  if (model.pipeline.recipe || distinct.length <= allowed || areKnown(model, tags)) return
  const own = listed(model.classes.values.filter(Boolean), 5)
  const cause = `its tags (${listed(distinct, 5)}) are not those that the model gives (${own}). Take a model of these tags, or give the text without them.`
  throw new InputError(cause, sheet)
}

function areKnown({ classes }: SavedModel, tags: readonly string[]): boolean {
  const known = new Set(classes.values)
  return tags.filter((tag) => known.has(tag)).length > LEAST_KNOWN * tags.length
}

function tagsIn(sheet: Sheet, column: string): string[] {
  return settledTags({ sheet, column, corrections: new Map() }).filter(Boolean)
}
