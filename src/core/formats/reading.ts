import type { Column } from '../../sdk'
import type { DecimalMark } from '../data/numbers'
import type { FormatId } from './formats'
import type { TierKind } from './interlinear'

export { FORMAT_IDS, type FormatId } from './formats'

/**
 * How a source is read. The user's choices are a `Partial<Reading>`, and the rest is guessed.
 * A guess that does not apply to the format is left out.
 */
export interface Reading {
  readonly format: FormatId
  /** A WHATWG label. A byte-order mark overrides it. */
  readonly encoding: string
  /** Whether the first row names the columns. */
  readonly header: boolean
  /** CSV only. One character. */
  readonly delimiter?: string
  /** CSV and TSV: whether quotation marks enclose cells, rather than being part of them. */
  readonly quoted?: boolean
  /** The number of lines, or of a workbook's rows, above the table. */
  readonly skipLines?: number
  /** Whether all of a table's lines that start with `#` are comments, or none. By default each is judged. */
  readonly comments?: boolean
  /** Guess as that version of Kindred did, which knew fewer layouts. It is for what was stored then. */
  readonly guessing?: '0.1'
  /** The sheet of a workbook, by name or by number from 1. */
  readonly sheet?: string
  /** The number of a workbook's rows that together name the columns. */
  readonly headerRows?: number
  /** Each column's type, by name or by number from 1. */
  readonly types?: Readonly<Record<string, Column['type']>>
  readonly decimalMark?: DecimalMark
  /** What stands for a missing value in any column. Never guessed: `NA` may be a word. */
  readonly missing?: readonly string[]
  /** What stands for a missing value among numbers. */
  readonly missingNumbers?: readonly string[]
  /** Plain text: characters that count as letters, such as an apostrophe for a glottal stop. */
  readonly wordCharacters?: string
  /** Plain text: how it is cut. What Kindred 0.1 stored is still cut as it was then. */
  readonly tokeniser?: 'unicode' | '0.1'
  /** CoNLL-U: what `_` in FEATS and MISC is, for a word that is annotated. By default a value. */
  readonly underscore?: 'value' | 'missing'
  /** CoNLL-U: whether parts with the same `# newdoc id` are one document, as by default. */
  readonly repeatedDocuments?: 'together' | 'apart'
  /** FLEx: what an analysis is that nobody has approved. By default missing. */
  readonly unapproved?: 'value' | 'missing'
  /**
   * Toolbox and ELAN: the markers or tiers that hold each kind of line, of which ELAN has one for each
   * speaker. A kind that is left out is guessed, and one with an empty list is not read.
   */
  readonly tiers?: Readonly<Partial<Record<TierKind, readonly string[]>>>
  /** Those that would be read but for the choice in `tiers`. A test file or new text leaves them out too. */
  readonly unreadTiers?: readonly string[]
  /** With no `format`, choose `timbl` or `columns` as TiMBL does, whatever the extension. */
  readonly asTimbl?: boolean
  /** Each line ends in an exemplar weight, after white space. A test file may lack them. */
  readonly trailingWeight?: boolean
}

export interface SourceFile {
  readonly name: string
  readonly bytes: Uint8Array
}

/** Files that are read as one: the documents of a corpus, or C4.5 data with its `.names` file. */
export interface SourceGroup {
  readonly name: string
  readonly files: readonly SourceFile[]
}

export type Source = (SourceFile | SourceGroup) & {
  /** The names of the pictures, recordings and the like that lay among its files. */
  readonly passedOver?: readonly string[]
}

const PASTED = { table: 'Pasted table.tsv', text: 'Pasted text.txt' }

/** Text from the clipboard. Spreadsheets put tabs between the cells that they copy. */
export function pastedSource(text: string): SourceFile {
  const name = /\S\t/.test(text) ? PASTED.table : PASTED.text
  return { name, bytes: new TextEncoder().encode(text) }
}

/**
 * The encoding that a test file starts from: its dataset's. Pasted text is always UTF-8, and a
 * file in UTF-16 says so itself.
 */
export function encodingLike({ encoding }: Reading, test: Source): string | undefined {
  const isPasted = Object.values(PASTED).includes(test.name)
  return isPasted || encoding.startsWith('utf-') ? undefined : encoding
}

export interface SourceRequest {
  readonly source: Source
  /** The user's choices. The rest is guessed. */
  readonly reading: Partial<Reading>
}

/** Kindred 0.1 had no choices about annotation or tokens. What it stored is still read as it was then. */
const EARLIER = {
  conllu: { underscore: 'missing', repeatedDocuments: 'apart' },
  flextext: { unapproved: 'value' },
  text: { tokeniser: '0.1' },
} as const

/**
 * The choices about annotation and tokens that a stored reading stands for. A complete reading states those
 * of its format, unless it is from before they existed.
 */
export function storedChoices(stored: Partial<Reading>): Partial<Reading> {
  const formats = Object.entries(EARLIER).filter(([id]) => id === (stored.format ?? id))
  return Object.fromEntries(
    formats
      .flatMap(([, choices]) => Object.entries(choices))
      .map(([key, earlier]) => [key, stored[key as keyof Reading] ?? earlier]),
  )
}
