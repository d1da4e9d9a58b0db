// How the corpus glosses a word between the very same neighbours. Stories repeat whole phrases.
import type { Candidate } from './candidates'
import { append, kept } from '../library/maps'
import type { Inventory } from './model'

/** How many words on each side are compared. */
const REACH = 2
/** The vote of a token that shares none of those neighbours, one of them, and so on. */
const VOTES = [0, 1, 9, 36, 100]
/** Votes for no candidate, so that one chance neighbour counts for little. */
const ABSTAINING = 6
/** The support of a candidate that has all the votes. */
const FULL = 3
/** Of a word's tokens. */
const MOST_COMPARED = 500
const [EDGE, NEW] = [-1, -2]

interface Place {
  readonly at: number
  readonly sentence: number
  readonly glosses: string
}

export class PhraseIndex {
  private readonly numbers = new Map<string, number>()
  /** The corpus's words by their numbers, with edges around each sentence. */
  private readonly words: number[] = Array(REACH).fill(EDGE)
  private readonly places = new Map<number, Place[]>()

  constructor({ sentences, entries }: Inventory) {
    const { numbers, words, places } = this
    sentences.forEach((own, sentence) => {
      for (const entry of own) {
        const { key, glosses } = entries[entry]
        const word = kept(numbers, key, () => numbers.size)
        append(places, word, { at: words.push(word) - 1, sentence, glosses })
      }
      for (let edge = 0; edge < REACH; edge++) words.push(EDGE)
    })
  }

  /** Gives, for a position in a sentence, how far each candidate is borne out there. */
  supportIn(
    keys: readonly string[],
    isHidden: (sentence: number) => boolean,
  ): (position: number) => (candidate: Candidate) => number {
    const edges = Array<number>(REACH).fill(EDGE)
    const own = edges.concat(
      keys.map((key) => this.numbers.get(key) ?? NEW),
      edges,
    )
    return (position) => {
      const centre = position + REACH
      const places = this.places.get(own[centre]) ?? []
      const votes = new Map<string, number>()
      let total = ABSTAINING
      for (let index = 0; index < Math.min(places.length, MOST_COMPARED); index++) {
        const { at, sentence, glosses } = places[index]
        let shared = 0
        for (let step = 1; step <= REACH; step++) {
          if (this.words[at - step] === own[centre - step]) shared++
          if (this.words[at + step] === own[centre + step]) shared++
        }
        if (shared === 0 || isHidden(sentence)) continue
        votes.set(glosses, (votes.get(glosses) ?? 0) + VOTES[shared])
        total += VOTES[shared]
      }
      return ({ glosses }) => (FULL * (votes.get(glosses) ?? 0)) / total
    }
  }
}
