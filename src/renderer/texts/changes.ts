// What a key or a form makes of a token, as corrections.
import {
  entriesOf,
  guessesFor,
  type Cells,
  type FilledColumns,
  type TextToken,
} from '../../core/tagging/page'
import type { Correction } from '../../core/tagging/texts'
import { UNKNOWN_GLOSS } from '../../sdk'

/** Gives a token these cells in one model's columns. Its own column is confirmed, changed or not. */
export function settling(model: FilledColumns, token: TextToken, cells: Cells): Correction[] {
  return model.columns.flatMap((column) => {
    const tag = cells[column] ?? ''
    const isOwn = column === model.column && tag !== ''
    return isOwn || tag !== token.settled[column] ? { row: token.row, column, tag } : []
  })
}

/** Confirms each model's guess, beside what is settled already. */
export function accepting(models: readonly FilledColumns[], token: TextToken): Correction[] {
  const filled = Object.entries(token.settled).filter(([, cell]) => cell)
  return guessesFor(models, token).flatMap((guess, at) =>
    guess ? settling(models[at], token, { ...guess.cells, ...Object.fromEntries(filled) }) : [],
  )
}

/** A guess with a stem that the model does not know needs a gloss from the user. */
export function lacksMeaning(models: readonly FilledColumns[], token: TextToken): boolean {
  return guessesFor(models, token).some((guess) => guess?.tag.includes(UNKNOWN_GLOSS))
}

export function isGuessed(models: readonly FilledColumns[], token: TextToken): boolean {
  return guessesFor(models, token).some(Boolean)
}

export function takingBack({ row, corrected }: TextToken): Correction[] {
  return corrected.map((column) => ({ row, column }))
}

/** What can be typed in each column, with what the user has typed there since. */
export function withTyped(
  completions: Readonly<Record<string, readonly string[]>>,
  typed: readonly Correction[],
): Record<string, string[]> {
  const entries = Object.entries(completions).map(([name, known]) => {
    const cells = typed.flatMap(({ column, tag }) => (column === name && tag ? tag : []))
    return [name, [...new Set([...known, ...cells.flatMap((cell) => entriesOf(name, cell))])]]
  })
  return Object.fromEntries(entries)
}
