import { range } from '../data/column'
import type { Sheet } from '../data/sheet'
import { InputError } from '../errors'
import type { IsGuess } from '../formats/codec'
import { isOpenName } from '../formats/column-names'
import type { FormatId } from '../formats/formats'
import type { Reading, Source } from '../formats/reading'
import { canRevise, writeRevised } from '../formats/write/revision'
import { writeSheet, type Written } from '../formats/write/write-sheet'
import { withCells } from './texts'

/** A corpus as it was read, and the tag that each token is to have in its own column. */
export interface TaggedText {
  readonly source: Source
  readonly reading: Reading
  readonly sheet: Sheet
  readonly column: string
  readonly tags: readonly string[]
  /** The cells of any further columns that were filled in. */
  readonly further?: ReadonlyMap<string, readonly string[]>
}

/** In its own format, a text is its own files with nothing changed but the columns that were filled in. */
export async function writeTagged(
  text: TaggedText,
  isGuess: IsGuess,
  { format, name }: { readonly format: FormatId; readonly name: string },
): Promise<Written> {
  const { source, reading, column, tags, further = [] } = text
  const own = nameInFile(text)
  const named = (sheet: Sheet, to: string): Sheet => ({
    ...sheet,
    columns: sheet.columns.map((one) => (one.name === column ? { ...one, name: to } : one)),
    defaultRoles: { class: to, ignored: [] },
  })
  const tagged = [...further, [column, tags] as const].reduce(
    (sheet, [filled, cells]) => withCells(sheet, filled, cells),
    text.sheet,
  )
  const isRevised = canRevise(reading.format, format)
  const written = isRevised || isOpenName(column) ? own : column
  const sheet = named(tagged, written)
  const originals = [{ source, reading, chosen: reading, sheet: named(text.sheet, own) }]
  const marks = { isGuess: (of: string, row: number) => isGuess(of === written ? column : of, row) }
  const result = isRevised
    ? await writeRevised(
        { originals, sheet, rows: range(0, sheet.rows), ...marks, apart: true },
        name,
      )
    : await writeSheet(sheet, format, name, {}, { ...marks, from: reading.format })
  if (!result.unplaced?.includes(written)) return result
  const cause = `${format} has no free place for the tags of "${column}". Write a table or CoNLL columns.`
  throw new InputError(cause, text.sheet)
}

/** A text has the model's name for its tags, where its file may have another. */
function nameInFile({ reading, sheet, column }: TaggedText): string {
  const names = sheet.columns.map(({ name }) => name)
  return Object.keys(reading.types ?? {}).find((name) => !names.includes(name)) ?? column
}
