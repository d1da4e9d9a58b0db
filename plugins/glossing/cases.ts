// Sentences as cases for the ranker: each word's candidates, in its context.
import { candidatesFor, type Candidate } from './candidates'
import { cluesAt, outlineOf, type Outline } from './context'
import { choiceOf, type Choice } from './features'
import type { Lexicon } from './lexicon'
import type { GlosserSettings } from './manifest'
import { kept } from './maps'
import { settledCandidate } from './settled'
import type { Sentence, Token } from './tokens'
import { Translation } from './translation'

export interface Case {
  readonly choice: Choice
  readonly clues: readonly number[]
  /** For each candidate, how far the translation bears it out. */
  readonly support?: readonly number[]
}

/** Puts sentences to one lexicon, and works out each word's candidates once. */
export class CaseMaker {
  private readonly choices = new Map<string, { choice: Choice; outline: Outline }>()

  constructor(
    private readonly lexicon: Lexicon,
    private readonly settings: GlosserSettings,
  ) {}

  /** A token that has glosses keeps them, and shows them to its neighbours. */
  casesOf({ tokens, translation }: Sentence): Case[] {
    const found = tokens.map((token) => this.choiceFor(token))
    const outlines = found.map(({ outline }) => outline)
    const meaning = this.settings.translations ? new Translation(translation) : undefined
    return found.map(({ choice }, at) => {
      if (choice.candidates.length < 2) return { choice, clues: [] }
      const clues = cluesAt(tokens, outlines, at)
      if (!meaning) return { choice, clues }
      const support = choice.candidates.map((candidate) => meaning.support(candidate))
      return { choice, clues: clues.concat(meaning.clues), support }
    })
  }

  private choiceFor({ word, key, morphs, glosses }: Token): { choice: Choice; outline: Outline } {
    const name = morphs || glosses ? `${word}\t${morphs}\t${glosses}` : word
    return kept(this.choices, name, () => {
      const question = { word, key, morphs }
      const possible = candidatesFor(this.lexicon, question, this.settings.names)
      const candidates: Candidate[] = glosses ? [settledCandidate(possible, glosses)] : possible
      const choice = choiceOf(this.lexicon, question, candidates)
      return { choice, outline: outlineOf(candidates[choice.first]) }
    })
  }
}
