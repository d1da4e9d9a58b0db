import type { Column } from '../../sdk'

export const FORMAT_IDS = ['csv', 'tsv', 'timbl', 'columns'] as const
export type FormatId = (typeof FORMAT_IDS)[number]

/** How a source is read. The user's choices are a `Partial<Reading>`, and the rest is guessed. */
export interface Reading {
  readonly format: FormatId
  /** A WHATWG label. A byte-order mark overrides it. */
  readonly encoding: string
  /** Whether the first row names the columns. */
  readonly header: boolean
  /** CSV only. */
  readonly delimiter?: string
  /** With no `format`, choose `timbl` or `columns` as TiMBL does, whatever the extension. */
  readonly asTimbl?: boolean
  /** Each line ends in an exemplar weight, after white space. A test file may lack them. */
  readonly trailingWeight?: boolean
}

export interface SourceFile {
  readonly name: string
  readonly bytes: Uint8Array
}

/** A file's rows as text, with any header row still among them. */
export interface Grid {
  readonly columns: readonly Column[]
  /** The line on which each row starts. */
  readonly lines: Int32Array
  /** What the format had to guess. */
  readonly guesses?: Partial<Reading>
}

export interface Format {
  readonly label: string
  readonly extensions: readonly string[]
  /** Whether files of this format usually start with column names. */
  readonly hasHeader: boolean
  parse(text: string, file: string, chosen: Partial<Reading>): Grid | Promise<Grid>
}
