// What to check next in a text: the guesses whose correction helps most, and likely slips.
import { MORPH_GLOSSES, MORPHS, partsOf, UNKNOWN_GLOSS } from '../../sdk'
import type { Suggestion } from './page'

const MOST_LISTED = 50

/** A word of a text, and where it is. */
export interface Placed {
  readonly row: number
  /** The position of its sentence, from 0. */
  readonly sentence: number
  readonly word: string
}

/** An unsettled word, with the guess of each model that has one. */
export interface Guessed extends Placed {
  readonly guesses: readonly Suggestion[]
  /** How many settled tokens of this word the models have learned from, or about as many. */
  readonly seen: number
}

export interface WorthChecking extends Placed {
  /** The unsettled tokens that are this word, or have its unknown stem. */
  readonly tokens: number
}

export interface TextSurvey {
  /** The tokens that are settled, or get a guess. */
  readonly words: number
  readonly settled: number
  /** The share of the guessed words that is likely to be right, if the models can tell. */
  readonly likelyRight?: number
  /** The most helpful first. */
  readonly next: readonly WorthChecking[]
}

/** A settled tag that a model which did not see the word takes for wrong. */
export interface Slip extends Placed {
  readonly column: string
  readonly settled: string
  readonly tag: string
  readonly probability: number
}

/** The chance that all of a word's guesses are right. A word without any is not. */
export function chanceOf({ guesses }: Guessed): number {
  return guesses.reduce(
    (chance, { probability }) => chance * probability,
    Math.sign(guesses.length),
  )
}

/**
 * Orders words by the errors that checking one of them is expected to mend: its own, and those of
 * its fellows. A word that has been seen before is in doubt because it is ambiguous, so one more
 * example of it mends few of the others.
 */
export function worthChecking(guessed: readonly Guessed[]): WorthChecking[] {
  const groups = new Map<string, { word: Guessed; doubt: number; all: number; tokens: number }>()
  for (const word of guessed) {
    // A learner without probabilities is sure of all, so its unseen words go by their number.
    const doubt = 1 - chanceOf(word) + (word.seen === 0 ? Number.EPSILON * 1e6 : 0)
    const key = unknownStemOf(word) ?? ` ${word.word}`
    const group = groups.get(key) ?? { word, doubt, all: 0, tokens: 0 }
    if (doubt > group.doubt) Object.assign(group, { word, doubt })
    group.all += doubt
    group.tokens++
    groups.set(key, group)
  }
  return Array.from(groups.values(), ({ word: { row, sentence, word, seen }, ...group }) => ({
    listed: { row, sentence, word, tokens: group.tokens },
    gain: group.doubt + (group.all - group.doubt) / (1 + seen) ** 2,
  }))
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MOST_LISTED)
    .map(({ listed }) => listed)
}

function unknownStemOf({ guesses }: Guessed): string | undefined {
  const cells = guesses.find(({ tag }) => tag.includes(UNKNOWN_GLOSS))?.cells
  if (!cells) return undefined
  return partsOf(cells[MORPHS] ?? '')[partsOf(cells[MORPH_GLOSSES] ?? '').indexOf(UNKNOWN_GLOSS)]
}
