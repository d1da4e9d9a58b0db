// How the corpus glosses a word between the very same neighbours. Stories repeat whole phrases.
import type { Candidate } from './candidates'
import { increase, kept } from '../library/maps'
import type { Inventory } from './model'

/** The vote of a token that shares none of its four neighbours, one of them, and so on. */
const VOTES = [0, 1, 9, 36, 100]
/** Votes for no candidate, so that one chance neighbour counts for little. */
const ABSTAINING = 6
/** The support of a candidate that has all the votes. */
const FULL = 3
/** Of a word's tokens. */
const MOST_COMPARED = 500
const [EDGE, NEW] = [-1, -2]

/** The first tokens of a word. */
interface Tokens {
  /** The neighbours of one after another, as `neighboursIn` orders them. */
  readonly neighbours: number[]
  readonly sentences: number[]
  readonly glosses: string[]
}

const NO_TOKENS: Tokens = { neighbours: [], sentences: [], glosses: [] }
const NO_SUPPORT = (): number => 0

export class PhraseIndex {
  private readonly numbers = new Map<string, number>()
  /** By the number of the word. */
  private readonly tokens: Tokens[] = []

  constructor({ sentences, entries }: Inventory) {
    const { numbers } = this
    sentences.forEach((own, sentence) => {
      const words = own.map((entry) => kept(numbers, entries[entry].key, () => numbers.size))
      words.forEach((word, at) => {
        const tokens = (this.tokens[word] ??= { neighbours: [], sentences: [], glosses: [] })
        if (tokens.sentences.length === MOST_COMPARED) return
        tokens.neighbours.push(...neighboursIn(words, at))
        tokens.sentences.push(sentence)
        tokens.glosses.push(entries[own[at]].glosses)
      })
    })
  }

  /** Gives, for a position in a sentence, how far each candidate is borne out there. */
  supportIn(
    keys: readonly string[],
    isHidden: (sentence: number) => boolean,
  ): (position: number) => (candidate: Candidate) => number {
    const words = keys.map((key) => this.numbers.get(key) ?? NEW)
    return (position) => {
      const word = words[position]
      const { neighbours, sentences, glosses } = word === NEW ? NO_TOKENS : this.tokens[word]
      const [one, two, three, four] = neighboursIn(words, position)
      let votes: Map<string, number> | undefined
      let total = ABSTAINING
      for (let token = 0, at = 0; token < sentences.length; token++, at += 4) {
        const shared =
          +(neighbours[at] === one) +
          +(neighbours[at + 1] === two) +
          +(neighbours[at + 2] === three) +
          +(neighbours[at + 3] === four)
        if (shared === 0 || isHidden(sentences[token])) continue
        increase((votes ??= new Map()), glosses[token], VOTES[shared])
        total += VOTES[shared]
      }
      return votes ? (own) => (FULL * (votes.get(own.glosses) ?? 0)) / total : NO_SUPPORT
    }
  }
}

/** The two words on each side. */
function neighboursIn(words: readonly number[], at: number): number[] {
  const wordAt = (place: number): number =>
    place >= 0 && place < words.length ? words[place] : EDGE
  return [wordAt(at - 2), wordAt(at - 1), wordAt(at + 1), wordAt(at + 2)]
}
