// Reading and writing a text that saved models fill in, and making a corpus of the user's corrections.
import { range } from '../../core/data/column'
import { documentCount } from '../../core/data/documents'
import type { Sheet } from '../../core/data/sheet'
import { InputError } from '../../core/errors'
import { stemOf } from '../../core/formats/formats'
import type { ReadSource } from '../../core/formats/read/read-source'
import type { SourceRequest } from '../../core/formats/reading'
import { writeSheet, type Written } from '../../core/formats/write/write-sheet'
import { readNewSource, type Given } from '../../core/models/new-data'
import { withTexts } from '../../core/tagging/corrected-corpus'
import { checkTagsToLearn, sourceTagColumn, withTagColumn } from '../../core/tagging/tag-column'
import { settledTags, type Text } from '../../core/tagging/texts'
import { writeTagged, type TaggedText } from '../../core/tagging/write'
import { counted } from '../../core/wording'
import { MORPH_GLOSSES } from '../../sdk'
import type { Target } from '../datasets/exporting'
import { readRequested } from '../datasets/sources'
import type { OpenModel } from '../models/open-model'
import type { Progress } from '../progress'
import { checkedTagger, fill, taughtOn } from './filling'

export type ReadText = ReadSource & Pick<TaggedText, 'source' | 'column'>

export async function readText(model: OpenModel, given: Given): Promise<ReadText> {
  const { saved } = checkedTagger(model)
  const read = await readNewSource(saved.pipeline, given)
  const { sheet } = read
  if (!sheet.sentenceStarts && sheet.columns.length > 1)
    throw new InputError('this is a table, and a tagger needs sentences.', sheet)
  // Each word of a list is tagged on its own.
  const tokens = { ...sheet, sentenceStarts: sheet.sentenceStarts ?? range(0, sheet.rows + 1) }
  return {
    ...read,
    sheet: withTagColumn(saved, { ...read, sheet: tokens }),
    column: sourceTagColumn(saved),
  }
}

export interface WrittenText extends Written {
  /** Says how many tags are guesses, if the format cannot. */
  readonly unmarked?: string
}

/** Writes the text with its settled tags, and the models' where it has none. */
export async function writeText(
  models: readonly OpenModel[],
  text: Text & Omit<TaggedText, 'tags'>,
  target: Target,
  progress?: Progress,
): Promise<WrittenText> {
  const { fillers, settled } = taughtOn(models, text)
  const { sheet } = fill(fillers, settled, 1, progress)
  const cellsIn = (own: Sheet, column: string): string[] =>
    settledTags({ sheet: own, column, corrections: new Map() })
  const names = new Set([...fillers.flatMap(({ columns }) => columns), ...text.corrections.keys()])
  const filled = new Map(Array.from(names, (name) => [name, cellsIn(sheet, name)]))
  const guessed = new Map(
    Array.from(filled, ([name, cells]) => [
      name,
      cellsIn(settled, name).map((cell, row) => cell !== cells[row]),
    ]),
  )
  const further = new Map([...filled].filter(([name]) => name !== text.column))
  const written = await writeTagged(
    { ...text, tags: cellsIn(sheet, text.column), further },
    (column, row) => guessed.get(column)?.[row] ?? false,
    target,
  )
  const guesses = fillers.flatMap(({ column }) => guessed.get(column)?.filter(Boolean) ?? []).length
  if (guesses === 0 || target.format === 'flextext') return written
  const subject = models.length > 1 ? 'The models have' : 'The model has'
  const what =
    models.length === 1 && text.column === MORPH_GLOSSES
      ? `glosses for ${counted(guesses, 'word')}`
      : counted(guesses, 'tag')
  const unmarked = `${subject} suggested ${what}, which ${target.format} cannot mark as unconfirmed.`
  return { ...written, unmarked }
}

/** The model's corpus with the texts' settled tags, as a file of its own that keeps the columns' names. */
export async function correctedCorpus(
  model: OpenModel,
  corpus: SourceRequest,
  texts: readonly Text[],
): Promise<SourceRequest> {
  for (const text of texts) checkTagsToLearn(model.saved, text)
  const { sheet } = await readRequested(corpus)
  const column = sourceTagColumn(model.saved)
  const corrected = withTexts(sheet, column, texts)
  // A named document makes the file name its columns too, even if they are only a word and a tag.
  const documents =
    documentCount(corrected) > 1 ? corrected.documents : [{ name: sheet.file, start: 0 }]
  const name = `${stemOf(corpus.source.name).replace(/ with corrections$/, '')} with corrections.conll`
  const { files } = await writeSheet({ ...corrected, documents }, 'conll', name, { class: column })
  return { source: files[0], reading: { format: 'conll' } }
}
