import type { Column } from '../../../sdk'
import { cellOf, range } from '../../data/column'
import type { Dataset } from '../../data/dataset'
import {
  findColumn,
  pageOf,
  rolesFor,
  summariseColumn,
  type ColumnSummary,
  type Paging,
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
  /** Each has a cell for each of `INTERLINEAR_NAMES`, or of its page's `names`. */
  readonly words: readonly (readonly string[])[]
  readonly translation: string
  /** How many words a very long one has beyond these. */
  readonly more?: number
}

export interface SentencePage {
  /** The columns that each word has a line for. */
  readonly names: readonly string[]
  readonly sentences: readonly InterlinearSentence[]
  readonly total: number
}

const PREVIEW_ROWS = 15
const [PREVIEW_SENTENCES, PREVIEW_WORDS] = [3, 40]
const MOST_WORDS = 500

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

/** A corpus's words over their classes, with all the lines of an interlinear text. */
export function sentencePage(corpus: Dataset, paging: Paging): SentencePage {
  const usual = interlinearColumns(corpus) ?? corpus.columns.slice(0, 1)
  const columns = [...new Set([...usual, findColumn(corpus, corpus.roles.class)])]
  return {
    names: columns.map(({ name }) => name),
    sentences: sentencesOf(corpus, columns, paging, MOST_WORDS),
    total: (corpus.sentenceStarts?.length ?? 1) - 1,
  }
}

/** If the first ones have no analysis, those that do show more of how the file is read. */
function firstSentences(sheet: Sheet): InterlinearSentence[] | undefined {
  const { sentenceStarts: starts, lines } = sheet
  const columns = interlinearColumns(sheet)
  if (!starts || !columns) return
  const analysis = columns.slice(1)
  const analysed = lines.findIndex((_, row) => analysis.some((column) => cellOf(column, row)))
  const sentence = starts.findLastIndex((start) => start <= analysed)
  const start = sentence < PREVIEW_SENTENCES ? 0 : sentence
  return sentencesOf(sheet, columns, { start, count: PREVIEW_SENTENCES }, PREVIEW_WORDS)
}

function interlinearColumns({ columns }: Sheet): Column[] | undefined {
  const found = INTERLINEAR_NAMES.flatMap((own) => columns.find(({ name }) => name === own) ?? [])
  return found.length === INTERLINEAR_NAMES.length ? found : undefined
}

function sentencesOf(
  { sentenceStarts: starts = new Int32Array(), translations }: Sheet,
  columns: readonly Column[],
  { start, count }: Paging,
  mostWords: number,
): InterlinearSentence[] {
  return Array.from(starts.subarray(start, -1).subarray(0, count), (first, at) => {
    const end = starts[start + at + 1]
    const shown = range(first, Math.min(end, first + mostWords))
    const more = end - first - shown.length
    return {
      words: Array.from(shown, (row) => columns.map((column) => cellOf(column, row))),
      translation: translations?.[start + at] ?? '',
      ...(more > 0 && { more }),
    }
  })
}
