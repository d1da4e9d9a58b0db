import { cellOf } from '../data/column'
import { probabilityOf, type WordAnswers } from './answers'
import type { Responses, WugDesign } from './responses'

/** One answer to one nonce word. */
export interface WugPair {
  /** The row of the word among the responses' words. */
  readonly row: number
  readonly word: string
  readonly answer: string
  /** The class that gives this answer, if one class of the training data does. */
  readonly class?: string
  readonly human: number
  /** One for each model. */
  readonly probabilities: readonly number[]
}

/**
 * Every answer that people gave or rated. Where they gave answers, a class that someone used for
 * one word counts for the others too, with a share of 0.
 */
export function wugPairs(
  { words, human }: Responses,
  { isWritten, figure }: WugDesign,
  classes: readonly string[],
  models: readonly (readonly (WordAnswers | undefined)[])[],
): WugPair[] {
  const [first] = models
  const formsOf = first.map((word) =>
    word?.items.length === 1 ? classes.map((label) => word.spell([label])) : [],
  )
  const classOf = (row: number, answer: string): string | undefined =>
    isWritten ? classes[formsOf[row].indexOf(answer)] : answer
  const used = new Set(
    human.flatMap((given, row) =>
      [...given.keys()].flatMap((answer) => classOf(row, answer) ?? []),
    ),
  )

  return human.flatMap((given, row) => {
    if (!first[row]) return []
    const offered = [...used].map((label) =>
      isWritten ? formsOf[row][classes.indexOf(label)] : label,
    )
    const answers = new Set([
      ...given.keys(),
      ...(figure?.is === 'rating' ? [] : offered.filter(Boolean)),
    ])
    return [...answers].map((answer) => ({
      row,
      word: words.columns.map((column) => cellOf(column, row)).join(' '),
      answer,
      class: classOf(row, answer),
      human: given.get(answer) ?? 0,
      probabilities: models.map((model) => probabilityOf(model[row] as WordAnswers, answer)),
    }))
  })
}
