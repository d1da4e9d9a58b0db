// What some examples show of a language's words, lemmas and changes.
import { kept } from '../library/maps'
import { changeBetween, lettersOf, small, takenFromEnd, type Change, type Letters } from './changes'
import type { Example } from './tokens'

/** A word with one of its lemmas, both in small letters. */
export interface Entry {
  readonly word: string
  readonly lemma: string
  readonly change?: Change
  /** The word's letter before what the change takes from its end. */
  readonly lastKept?: string
}

export interface ChangeEntries {
  readonly change: Change
  readonly entries: Entry[]
  /** How many of them have each `lastKept`. */
  readonly after: Map<string | undefined, number>
}

/** The lengths at which lemmas' endings are compared, in characters. */
export const LONGEST_ENDING = 7

/** A text in small letters, opened up as its letters are, so that joined letters can be looked up. */
export function keyOf(text: string): string {
  return smallLetters(text).join('')
}

export function smallLetters(text: string): Letters {
  return lettersOf(text).map(small)
}

/** Its words and lemmas go by `keyOf`. */
export class Lexicon {
  readonly examples = new Map<string, Example[]>()
  readonly byWord = new Map<string, Entry[]>()
  readonly byLemma = new Map<string, Entry[]>()
  readonly byChange = new Map<string, ChangeEntries>()
  /** The changes by what they take from the end of a word. */
  readonly byTaken = new Map<string, Change[]>()
  /** How many lemmas have each ending. */
  readonly endings = new Map<string, number>()
  /** For each lemma, the words for which it was written with a capital. */
  readonly capitalised = new Map<string, Set<string>>()

  constructor(examples: readonly Example[]) {
    const keys = new Map<string, string>()
    const keyFor = (text: string): string => kept(keys, text, () => keyOf(text))
    for (const example of examples) {
      const [word, lemma] = [keyFor(example.word), keyFor(example.lemma)]
      kept(this.examples, word, () => []).push(example)
      if (example.lemma !== small(example.lemma))
        kept(this.capitalised, lemma, () => new Set()).add(word)
      const known = kept(this.byWord, word, () => [])
      if (known.some((entry) => entry.lemma === lemma)) continue
      const letters = smallLetters(example.word)
      const change = changeBetween(letters, smallLetters(example.lemma))
      const lastKept = change && letters.at(-1 - takenFromEnd(change).length)
      this.add({ word, lemma, change, lastKept }, known)
    }
  }

  private add(entry: Entry, ofWord: Entry[]): void {
    const { lemma, change, lastKept } = entry
    ofWord.push(entry)
    if (kept(this.byLemma, lemma, () => []).push(entry) === 1)
      for (let length = Math.min(lemma.length, LONGEST_ENDING); length > 0; length--) {
        const ending = lemma.slice(-length)
        this.endings.set(ending, (this.endings.get(ending) ?? 0) + 1)
      }
    if (!change) return
    const own = kept(this.byChange, change.id, () => ({ change, entries: [], after: new Map() }))
    own.after.set(lastKept, (own.after.get(lastKept) ?? 0) + 1)
    if (own.entries.push(entry) === 1)
      kept(this.byTaken, takenFromEnd(change).join(''), () => []).push(change)
  }
}
