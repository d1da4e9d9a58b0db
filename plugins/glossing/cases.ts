// Sentences as cases for the ranker: each word's candidates, in its context.
import { candidatesFor, type Candidate } from './candidates'
import { cluesAt, outlineOf, type Outline } from './context'
import { choiceOf, type Choice } from './features'
import type { Lexicon } from './lexicon'
import type { GlosserSettings } from './manifest'
import { kept } from '../library/maps'
import type { SentenceIndex } from './parallels'
import { settledChoice } from './settled'
import type { Sentence, Token } from './tokens'
import { Translation } from './translation'

export interface Case {
  readonly choice: Choice
  readonly clues: readonly number[]
  /** For each candidate, how far it is borne out by the translation, by like sentences and by the same phrase. */
  readonly support: readonly number[]
  /** The traits of the next word, if it is settled. */
  readonly settledNext?: readonly number[]
}

/** Puts sentences to one lexicon, and works out each word's candidates once. */
export class CaseMaker {
  private readonly choices = new Map<string, Choice>()
  private readonly outlines = new Map<Candidate | undefined, Outline>()

  constructor(
    private readonly lexicon: Lexicon,
    private readonly index: SentenceIndex,
    private readonly settings: GlosserSettings,
    private readonly isHidden: (sentence: number) => boolean = () => false,
  ) {}

  /**
   * Goes through a sentence from left to right. A token that has glosses keeps them.
   * @param decide Gives the candidate that later words see. Earlier ones saw the first guess.
   */
  read(
    { tokens, translation }: Sentence,
    decide: (own: Case, at: number) => Candidate | undefined,
  ): void {
    const choices = tokens.map((token) => this.choiceFor(token))
    const guesses = choices.map(({ candidates, first }) => candidates.at(first))
    const outlines = guesses.map((guess) => this.outlineOf(guess))
    const meaning = this.settings.translations ? new Translation(translation) : undefined
    const parallels = this.index.supportFrom(guesses, this.isHidden)
    const phrasesAt = this.index.phrases.supportIn(
      tokens.map(({ key }) => key),
      this.isHidden,
    )
    choices.forEach((choice, at) => {
      const isOpen = choice.candidates.length > 1
      const clues = isOpen ? cluesAt(tokens, outlines, at) : []
      if (isOpen && meaning) clues.push(...meaning.clues)
      const support: number[] = []
      if (isOpen) {
        const phrases = phrasesAt(at)
        for (const own of choice.candidates)
          support.push(meaning?.support(own) ?? 0, parallels(own), phrases(own))
      }
      const settledNext = tokens[at + 1]?.glosses ? choices[at + 1].options.traits : undefined
      const decided = decide({ choice, clues, support, settledNext }, at)
      if (decided) outlines[at] = this.outlineOf(decided)
    })
  }

  private outlineOf(candidate: Candidate | undefined): Outline {
    return kept(this.outlines, candidate, () => outlineOf(candidate))
  }

  private choiceFor({ word, key, morphs, glosses }: Token): Choice {
    const name = morphs || glosses ? `${word}\t${morphs}\t${glosses}` : word
    return kept(this.choices, name, () => {
      const question = { word, key, morphs }
      const possible = candidatesFor(this.lexicon, question, this.settings.names)
      const choice = choiceOf(this.lexicon, question, possible)
      return glosses ? settledChoice(this.lexicon, choice, glosses) : choice
    })
  }
}
