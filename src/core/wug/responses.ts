import { MISSING, type Column } from '../../sdk'
import { cellOf, range } from '../data/column'
import { numberWithEitherMark } from '../data/numbers'
import { findColumn, placeOf, type Sheet } from '../data/sheet'
import { InputError } from '../errors'
import { sum } from '../evaluation/tally'
import { keepRows } from '../recipes/material'

/** How to read a table of people's responses to nonce words. It names the table's columns. */
export interface WugDesign {
  /** For each column that the models need, the one that holds it. */
  readonly inputs: Readonly<Record<string, string>>
  readonly answer: string
  /** Whether an answer is a whole word, rather than the name of a class. */
  readonly isWritten: boolean
  /** Without it, each row is one person's answer. */
  readonly figure?: { readonly column: string; readonly is: 'count' | 'rating' }
}

export interface Responses {
  /** A row for each nonce word, with the columns that the models need. */
  readonly words: Sheet
  /** For each word and answer: the share of people who gave it, or its mean rating. */
  readonly human: readonly ReadonlyMap<string, number>[]
  /** The lines that lack a word, an answer or a figure. */
  readonly skipped: readonly number[]
}

export function readResponses(sheet: Sheet, design: WugDesign): Responses {
  const inputs = Object.entries(design.inputs).map(([name, own]) => ({
    ...findColumn(sheet, own),
    name,
  }))
  const answers = findColumn(sheet, design.answer)
  const figures = design.figure && findColumn(sheet, design.figure.column)
  if ([...Object.values(design.inputs), figures?.name].includes(answers.name))
    throw new InputError(`"${answers.name}" holds the answers, so it can hold nothing else.`, sheet)

  const byWord = new Map<string, { row: number; lines: number[]; given: Map<string, number[]> }>()
  const skipped: number[] = []
  for (const row of range(0, sheet.rows)) {
    const cells = inputs.map((column) => cellOf(column, row))
    const answer = cellOf(answers, row)
    if (
      answer === MISSING ||
      cells.join('') === '' ||
      (figures && cellOf(figures, row) === MISSING)
    ) {
      skipped.push(sheet.lines[row])
      continue
    }
    const key = JSON.stringify(cells)
    const word = byWord.get(key) ?? { row, lines: [], given: new Map<string, number[]>() }
    const figure = figures ? figureAt(sheet, figures, row, design.figure?.is === 'count') : 1
    if (!word.given.get(answer)?.push(figure)) word.given.set(answer, [figure])
    word.lines.push(sheet.lines[row])
    byWord.set(key, word)
  }
  for (const [key, { lines, given }] of byWord) {
    if (design.figure?.is === 'rating' || sum([...given.values()].map(sum)) > 0) continue
    // Nobody answered, so no answer has a share.
    byWord.delete(key)
    for (const line of lines) skipped.push(line)
  }
  if (byWord.size === 0) throw new InputError('no row has both a word and an answer.', sheet)

  const words = [...byWord.values()]
  const { file, rows, lines } = sheet
  return {
    words: keepRows(
      { file, rows, lines, columns: inputs },
      Int32Array.from(words, ({ row }) => row),
    ),
    human: words.map(({ given }) => {
      const total = sum([...given.values()].map(sum))
      const isRating = design.figure?.is === 'rating'
      return new Map(
        [...given].map(([answer, own]) => [answer, sum(own) / (isRating ? own.length : total)]),
      )
    }),
    skipped: skipped.sort((a, b) => a - b),
  }
}

function figureAt(sheet: Sheet, column: Column, row: number, isCount: boolean): number {
  const cell = cellOf(column, row)
  const figure = column.numbers[column.codes[row]] ?? numberWithEitherMark(cell)
  if (isCount ? figure >= 0 : Number.isFinite(figure)) return figure
  const expected = isCount ? 'a count of 0 or more' : 'a number'
  throw new InputError(`"${cell}" in "${column.name}" is not ${expected}.`, placeOf(sheet, row))
}
