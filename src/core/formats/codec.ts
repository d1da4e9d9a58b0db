import type { Column } from '../../sdk'
import type { Sheet } from '../data/sheet'
import type { FormatId } from './formats'
import type { Reading } from './reading'

export interface Input {
  readonly file: string
  readonly bytes: Uint8Array
  /** Empty for a workbook. Lines that the user skips are blank, so the others keep their numbers. */
  readonly text: string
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
  /** The names of a workbook's sheets. */
  readonly sheets?: readonly string[]
}

export interface Output {
  readonly content: string | Uint8Array
  /** The content of the `.names` file that goes with it. */
  readonly names?: string
  readonly warnings?: readonly string[]
}

/** What each module in `codecs/` exports. */
export interface Codec {
  read(input: Input): Grid | Promise<Grid>
  /** The class is the last column, and a corpus has its `sentenceStarts`. */
  write(sheet: Sheet): Output | Promise<Output>
  /**
   * For a format that holds more than a sheet does: the file's own text, with a column's value
   * changed where a row has an entry in `tags`. Nothing, if that column cannot be changed in place.
   */
  retag?(input: Input, column: string, tags: readonly (string | undefined)[]): string | undefined
}

const CODECS = import.meta.glob<Codec>('./codecs/*.ts')

/** A format's code and libraries are loaded when it is used, to keep each command's start short. */
export function loadCodec(format: FormatId): Promise<Codec> {
  return CODECS[`./codecs/${format}.ts`]()
}
