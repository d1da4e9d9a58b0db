import { cellOf, range } from '../../data/column'
import {
  pageOf,
  rolesFor,
  summariseColumn,
  type ColumnSummary,
  type Row,
  type Sheet,
} from '../../data/sheet'
import { INTERLINEAR_NAMES } from '../interlinear'
import type { Reading } from '../reading'
import type { ReadSource } from './read-source'

export interface SheetSummary {
  readonly rows: number
  readonly columns: readonly ColumnSummary[]
  /** Columns that are no features unless the user says so, such as a corpus's annotation. */
  readonly withheld: readonly string[]
}

export interface SourcePreview extends SheetSummary {
  readonly reading: Reading
  /** The names of a workbook's sheets. */
  readonly sheets?: readonly string[]
  /** The markers of Toolbox files, or the tiers of ELAN files. */
  readonly tiers?: readonly string[]
  /** The first sentences of an interlinear text. */
  readonly sentences?: readonly InterlinearSentence[]
  readonly firstRows: readonly Row[]
  readonly warnings: readonly string[]
}

/** What shows of a large file while it is being read. */
export interface FirstRows {
  readonly columns: readonly Pick<ColumnSummary, 'name'>[]
  readonly rows: readonly Row[]
}

export interface InterlinearSentence {
  /** Each has a cell for each of `INTERLINEAR_NAMES`. */
  readonly words: readonly (readonly string[])[]
  readonly translation: string
}

const PREVIEW_ROWS = 15
const [PREVIEW_SENTENCES, PREVIEW_WORDS] = [3, 40]

export function summariseSheet(sheet: Sheet): SheetSummary {
  const { rows, columns } = sheet
  // With another class than the usual one, a corpus withholds the usual one too.
  const withheld = [rolesFor(sheet), rolesFor(sheet, { class: columns[0].name })].flatMap(
    ({ ignored }) => ignored,
  )
  return { rows, columns: columns.map(summariseColumn), withheld: [...new Set(withheld)] }
}

export function previewOf({ sheet, ...read }: ReadSource): SourcePreview {
  return {
    ...read,
    ...summariseSheet(sheet),
    firstRows: pageOf(sheet, 0, PREVIEW_ROWS),
    sentences: firstSentences(sheet),
  }
}

/** If the first ones have no analysis, those that do show more of how the file is read. */
function firstSentences(sheet: Sheet): InterlinearSentence[] | undefined {
  const { sentenceStarts: starts, translations, lines } = sheet
  const columns = INTERLINEAR_NAMES.flatMap(
    (own) => sheet.columns.find(({ name }) => name === own) ?? [],
  )
  if (!starts || columns.length < INTERLINEAR_NAMES.length) return
  const analysis = columns.slice(1)
  const analysed = lines.findIndex((_, row) => analysis.some((column) => cellOf(column, row)))
  const sentence = starts.findLastIndex((start) => start <= analysed)
  const first = sentence < PREVIEW_SENTENCES ? 0 : sentence
  return Array.from(starts.slice(first, -1).slice(0, PREVIEW_SENTENCES), (start, at) => ({
    words: Array.from(
      range(start, Math.min(starts[first + at + 1], start + PREVIEW_WORDS)),
      (row) => columns.map((column) => cellOf(column, row)),
    ),
    translation: translations?.[first + at] ?? '',
  }))
}
