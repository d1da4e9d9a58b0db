// A text is a corpus that the user tags with the help of models. Only settled tags are learned from.
import { MORPH_GLOSSES } from '../../sdk'
import { cellOf, range, textColumn } from '../data/column'
import { hasColumn, type Sheet } from '../data/sheet'
import { isPunctuation } from '../formats/sentences'
import type { SavedModel } from '../models/model'
import { columnOrBlank } from '../recipes/step-data'

export interface Text {
  readonly sheet: Sheet
  /** The column that the text was opened for. It holds its tags, or is to hold them. */
  readonly column: string
  /** The cells that the user has set or confirmed, by column and row. An empty one clears the file's. */
  readonly corrections: ReadonlyMap<string, ReadonlyMap<number, string>>
}

/** What the user makes of one cell. Without a `tag`, it is the file's again. */
export interface Correction {
  readonly row: number
  /** By default the text's own. */
  readonly column?: string
  readonly tag?: string
}

/** The user's cell for each token, or else the file's, or else an empty one. */
export function settledTags({ sheet, column: own, corrections }: Text, column = own): string[] {
  const { codes, values } = columnOrBlank(sheet, column)
  const cells = new Array<string>(sheet.rows)
  for (let row = 0; row < cells.length; row++) cells[row] = values[codes[row]]
  for (const [row, tag] of corrections.get(column) ?? []) cells[row] = tag
  return cells
}

export function withCorrections(text: Text, further: readonly Correction[]): Text {
  const corrections = new Map(Array.from(text.corrections, ([name, own]) => [name, new Map(own)]))
  for (const { row, column = text.column, tag } of further) {
    const own = corrections.get(column) ?? new Map<number, string>()
    if (tag === undefined) own.delete(row)
    else own.set(row, tag)
    corrections.set(column, own)
  }
  return { ...text, corrections }
}

/** The sheet with these cells in a column, which it gains if it lacks it. */
export function withCells(sheet: Sheet, column: string, cells: readonly string[]): Sheet {
  const at = sheet.columns.findIndex(({ name }) => name === column)
  const columns = sheet.columns.toSpliced(at < 0 ? Infinity : at, 1, textColumn(column, cells))
  return { ...sheet, columns }
}

/** The sheet as the user has corrected it. */
export function settledSheet(text: Text): Sheet {
  return [...text.corrections.keys()].reduce(
    (sheet, column) => withCells(sheet, column, settledTags(text, column)),
    text.sheet,
  )
}

/** The rows of each sentence. */
export function sentencesOf({ rows, sentenceStarts = range(0, rows + 1) }: Sheet): number[][] {
  return Array.from(sentenceStarts.subarray(1), (end, at) => [...range(sentenceStarts[at], end)])
}

/** The same for sentences of the same words. */
export function sentenceKey({ columns: [words] }: Sheet, sentence: readonly number[]): string {
  return sentence.map((row) => cellOf(words, row)).join('\n')
}

/** The other tokens of a row's word that have just what it has in these columns, be that nothing. */
export function likeRowsIn(text: Text, columns: readonly string[]): (row: number) => number[] {
  const [{ codes }] = text.sheet.columns
  const cells = columns.map((column) => settledTags(text, column))
  return (row) => {
    const found: number[] = []
    for (let at = codes.indexOf(codes[row]); at >= 0; at = codes.indexOf(codes[row], at + 1))
      if (at !== row && cells.every((own) => own[at] === own[row])) found.push(at)
    return found
  }
}

/** Whether the model's corpus tags no punctuation: it leaves what it has, or is an interlinear without any. */
export function leavesPunctuation({
  vocabulary: [words],
  familiarity,
  pipeline,
}: SavedModel): boolean {
  const marks = [...words.values.keys()].filter((code) => isPunctuation(words.values[code]))
  if (marks.length === 0) return hasColumn(pipeline.source, MORPH_GLOSSES)
  return marks.every((code) => familiarity?.[code] === 0)
}
