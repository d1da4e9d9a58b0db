// What the editor shows of a text.
import { partsOf, UNKNOWN_GLOSS } from '../../sdk'
import { isByMorph } from '../formats/interlinear'

/** Some of a token's cells, by column. */
export type Cells = Readonly<Record<string, string>>

/** What one model fills in. */
export interface FilledColumns {
  /** The one that it predicts. A word that has this is settled, and gets no guess from it. */
  readonly column: string
  /** That, and those that go with it, as morphs do with their glosses. */
  readonly columns: readonly string[]
}

export interface Suggestion {
  /** For the model's own column. */
  readonly tag: string
  readonly probability: number
  /** For all of its columns that it has something for. */
  readonly cells: Cells
}

export interface TextPage {
  /** The number of sentences in the whole text. */
  readonly total: number
  /** The text's own model, and then any others. */
  readonly models: readonly FilledColumns[]
  /** The lines below the words: the models' columns, and any morphs and glosses of the file. */
  readonly lines: readonly string[]
  readonly sentences: readonly TextSentence[]
}

export interface TextSentence {
  /** In the text, from 1. */
  readonly number: number
  readonly translation?: string
  readonly tokens: readonly TextToken[]
}

export interface TextToken {
  readonly row: number
  readonly word: string
  /** The user's cell in each line, or else the file's, or else an empty one. */
  readonly settled: Cells
  /** The lines in which that is the user's. */
  readonly corrected: readonly string[]
  /** The lines in which it is a tag that the model's corpus lacks. */
  readonly novel: readonly string[]
  /** For each model, starting with the one that it chose. Empty for a token that it leaves untagged. */
  readonly suggestions: readonly (readonly Suggestion[])[]
  /** How many other tokens are the same word, with the same settled cells. */
  readonly alike: number
}

/** For each model: its guess for a token, unless that is settled. */
export function guessesFor(
  models: readonly FilledColumns[],
  { settled, suggestions }: TextToken,
): (Suggestion | undefined)[] {
  return models.map(({ column }, at) => (settled[column] ? undefined : suggestions[at].at(0)))
}

/** The cells that the models' guesses add to the settled ones. */
export function guessedCells(models: readonly FilledColumns[], token: TextToken): Cells {
  const cells = guessesFor(models, token).flatMap((guess) => Object.entries(guess?.cells ?? {}))
  return Object.fromEntries(cells.filter(([column]) => !token.settled[column]))
}

/** What one types in a column: a cell, or its part for each morph. */
export function entriesOf(column: string, cell: string): string[] {
  const entries = isByMorph(column) ? partsOf(cell) : [cell]
  return entries.filter((entry) => entry && entry !== UNKNOWN_GLOSS)
}
