// What a free translation says for each analysis of a word.
import { keyOfText } from '../library/keys'
import type { Candidate } from './candidates'
import { clue } from './context'

/** Words are compared by their first letters, so that "walk" is found in "walked". */
const COMPARED = 4
const MOST_CLUES = 40

function wordsIn(text: string): string[] {
  return (text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map((word) =>
    word.slice(0, COMPARED),
  )
}

export class Translation {
  private readonly words: ReadonlySet<string>
  /** Its words as clues, since "they" or "will" tells of an affix. */
  readonly clues: readonly number[]

  constructor(text: string) {
    this.words = new Set(wordsIn(text))
    this.clues = [...this.words].slice(0, MOST_CLUES).map((word) => clue(20, keyOfText(word)))
  }

  /** The mean share of the words of each stem's gloss that the translation has, from -1 for none to 1. */
  support({ pieces, stem }: Candidate): number {
    if (this.words.size === 0 || stem !== 'known') return 0
    const stems = pieces.filter(({ allomorph }) => allomorph.isStem)
    let sum = 0
    for (const { allomorph } of stems) {
      const words = wordsIn(allomorph.gloss)
      const found = words.filter((word) => this.words.has(word)).length
      sum += found > 0 ? found / words.length : -1
    }
    return stems.length > 0 ? sum / stems.length : 0
  }
}
