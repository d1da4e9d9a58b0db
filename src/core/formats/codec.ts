import type { Column } from '../../sdk'
import type { Sheet } from '../data/sheet'
import type { FormatId } from './formats'
import type { Reading } from './reading'

export interface Input {
  readonly file: string
  readonly bytes: Uint8Array
  /** Empty for a workbook. Lines that the user skips are blank, so the others keep their numbers. */
  readonly text: string
  /** The encoding that gave the text. */
  readonly encoding?: string
  readonly chosen: Partial<Reading>
  /** The `.names` file that came with it. */
  readonly names?: { readonly file: string; readonly text: string }
  /** For plain text that a tagger is to tag: the words of its corpus. */
  readonly knownWords?: readonly string[]
}

/** A file's rows as text. Unless it is `named`, any header row is still among them. */
export interface Grid extends Omit<Sheet, 'file' | 'rows'> {
  /** Whether the format itself has given the columns their names. */
  readonly named?: boolean
  /** The type of each column, where the file declares them. */
  readonly types?: readonly Column['type'][]
  /** What the format had to guess. */
  readonly guesses?: Partial<Reading>
  readonly warnings?: readonly string[]
  /** Columns that only say where a row comes from, and so are no features. */
  readonly withheld?: readonly string[]
  /** The names of a workbook's sheets. */
  readonly sheets?: readonly string[]
  /** The markers of a Toolbox file or the tiers of an ELAN file, from which the user can choose. */
  readonly tiers?: readonly string[]
}

export interface Output {
  readonly content: string | Uint8Array
  /** The content of the `.names` file that goes with it. */
  readonly names?: string
  /** The columns that it has no place for. */
  readonly lost?: readonly Column[]
  readonly warnings?: readonly string[]
}

/** What is to change in one file of a corpus. Each list has an entry for each row of the file. */
export interface Revision {
  /** Those of the file's columns. */
  readonly names: readonly string[]
  readonly lines: Int32Array
  readonly stays: readonly boolean[]
  /** The first row of each sentence as it was read, and then the number of rows. */
  readonly sentenceStarts: Int32Array
  /** The columns to write. In a format of fixed fields, they are those. */
  readonly fields: readonly Field[]
  /** The file's name, if it is to be joined to others. */
  readonly part?: string
}

export interface Field {
  readonly name: string
  /** Its place among the file's columns, or -1 if it is new. */
  readonly at: number
  readonly cells: readonly string[]
  /** The cells that are not as they were read. */
  readonly changes: readonly (string | undefined)[]
  /** Whether each cell is a model's guess. */
  readonly guessed: readonly boolean[]
}

export interface Revised extends Pick<Output, 'warnings'> {
  readonly content: string
}

/** Whether a cell is a model's guess. */
export type IsGuess = (column: string, row: number) => boolean

/** What each module in `codecs/` exports. */
export interface Codec {
  read(input: Input): Grid | Promise<Grid>
  /**
   * Whether `read` keeps only distinct values, and counts them with an `Allowance`, as `SliceColumns`
   * does. Any other is given only a text that would fit the memory as strings.
   */
  readonly isLean?: boolean
  /** Whether each speaker has tiers of their own, on one timeline. Such files are never joined. */
  readonly hasSpeakers?: boolean
  /** The class is the last column, and a corpus has its `sentenceStarts`. */
  write(sheet: Sheet, isGuess?: IsGuess): Output | Promise<Output>
  /** For an annotated corpus: refuses the cells that it cannot hold. */
  check?(sheet: Sheet): void
  /** For an annotated corpus: the file's own text, with nothing changed but this. */
  revise?(input: Input, revision: Revision): Revised
  /** Makes one file of several that were revised, if they cannot just follow each other. */
  join?(contents: readonly string[]): string
  /** The bytes of a revised file, if they may be other than its text in UTF-8. */
  encode?(content: string, original: Input): Uint8Array
}

const CODECS = import.meta.glob<Codec>('./codecs/*.ts')

/** A format's code and libraries are loaded when it is used, to keep each command's start short. */
export function loadCodec(format: FormatId): Promise<Codec> {
  return CODECS[`./codecs/${format}.ts`]()
}
