import { range, textColumn } from '../data/column'
import type { Sheet } from '../data/sheet'
import { InputError } from '../errors'
import { isOpenName } from '../formats/column-names'
import type { FormatId } from '../formats/formats'
import type { Reading, Source } from '../formats/reading'
import { canRevise, writeRevised } from '../formats/write/revision'
import { writeSheet, type Written } from '../formats/write/write-sheet'

/** A corpus as it was read, and the tag that each token is to have in one column. */
export interface TaggedText {
  readonly source: Source
  readonly reading: Reading
  readonly sheet: Sheet
  readonly column: string
  readonly tags: readonly string[]
}

/** The sheet with the tags in their column, which it gains if it lacks it. */
export function withTags({
  sheet,
  column,
  tags,
}: Pick<TaggedText, 'sheet' | 'column' | 'tags'>): Sheet {
  const at = sheet.columns.findIndex(({ name }) => name === column)
  const columns = sheet.columns.toSpliced(at < 0 ? Infinity : at, 1, textColumn(column, tags))
  return { ...sheet, columns, defaultRoles: { class: column, ignored: [] } }
}

/** In its own format, a text is its own files with nothing changed but the tags. */
export async function writeTagged(
  text: TaggedText,
  isGuess: (row: number) => boolean,
  { format, name }: { readonly format: FormatId; readonly name: string },
): Promise<Written> {
  const { source, reading, column } = text
  const own = nameInFile(text)
  const named = (sheet: Sheet, to: string): Sheet => ({
    ...sheet,
    columns: sheet.columns.map((one) => (one.name === column ? { ...one, name: to } : one)),
    defaultRoles: { class: to, ignored: [] },
  })
  const tagged = withTags(text)
  const isRevised = canRevise(reading.format, format)
  const written = isRevised || isOpenName(column) ? own : column
  const sheet = named(tagged, written)
  const originals = [{ source, reading, chosen: reading, sheet: named(text.sheet, own) }]
  const isGuessed = (name: string, row: number): boolean => name === written && isGuess(row)
  const result = isRevised
    ? await writeRevised(
        { originals, sheet, rows: range(0, sheet.rows), isGuess: isGuessed, apart: true },
        name,
      )
    : await writeSheet(sheet, format, name, {}, { isGuess: isGuessed, from: reading.format })
  if (!result.unplaced?.includes(written)) return result
  const cause = `${format} has no free place for the tags of "${column}". Write a table or CoNLL columns.`
  throw new InputError(cause, text.sheet)
}

/** A text has the model's name for its tags, where its file may have another. */
function nameInFile({ reading, sheet, column }: TaggedText): string {
  const names = sheet.columns.map(({ name }) => name)
  return Object.keys(reading.types ?? {}).find((name) => !names.includes(name)) ?? column
}
