// The lemmas that a word could have by analogy, and what the other words say for each.
import { kept } from '../library/maps'
import { startsWithCapital } from '../library/tagging/spelling'
import {
  applied,
  lettersOf,
  NO_CHANGE,
  small,
  takenFromEnd,
  type Change,
  type Letters,
} from './changes'
import { LONGEST_ENDING, type Entry, type Lexicon } from './lexicon'

export type Casing = 'small letters' | 'the word’s capitals' | 'a first capital'

export interface Candidate {
  readonly letters: Letters
  /** As a lexicon would list it. */
  readonly key: string
  readonly change: Change
  readonly casing: Casing
  readonly support: Support
}

/** None of it counts the word itself, so a word of the corpus looks as a new one would. */
export interface Support {
  /** The words that have this change. */
  readonly alike: number
  /** The words that have this lemma. */
  readonly forms: readonly Entry[]
  /** Whether any of those has it with a capital. */
  readonly isName: boolean
  /** Whether the lemma occurs as a word of another lemma only. */
  readonly isInflected: boolean
  /** The length of the longest ending that it shares with a known lemma. */
  readonly sharedEnding: number
}

/** A word gets so many of the commonest changes that fit it, and of the rest the promising ones. */
const [COMMONEST, MOST_CHANGES] = [8, 40]
const LONGEST_TAKEN = 12

export function candidatesFor(word: string, lexicons: readonly Lexicon[]): Candidate[] {
  const written = lettersOf(word)
  const letters = written.map(small)
  const others = new OtherWords(letters.join(''), lexicons)
  const hasCapitals = written.some((letter, at) => letter !== letters[at])
  const isMixed = written.some((letter, at) => at > 0 && letter !== letters[at])
  const candidates: Candidate[] = []
  for (const { change, lemma, key, alike } of fittingChanges(letters, others)) {
    const support = others.supportFor(key, alike)
    const offer = (casing: Casing, cased: Letters): void =>
      void candidates.push({ letters: cased, key, change, casing, support })
    // The nearest to the word comes first, and so wins where the corpus gives no clue.
    if (hasCapitals && lemma.length > 0) {
      const capital = [lemma[0].toUpperCase(), ...lemma.slice(1)]
      const own = (isMixed && applied(change, letters, written)) || lemma
      if (![key, capital.join('')].includes(own.join(''))) offer('the word’s capitals', own)
      if (startsWithCapital(word)) offer('a first capital', capital)
    }
    offer('small letters', lemma)
  }
  return candidates
}

interface Fitting {
  readonly change: Change
  readonly lemma: Letters
  readonly key: string
  readonly alike: number
}

/** One for each lemma that they make: of two changes with the same result, the commoner. */
function fittingChanges(letters: Letters, others: OtherWords): Fitting[] {
  const fitting = new Map<string, Fitting>()
  for (const { change, alike } of others.withoutOwn(changesEnding(letters, others.lexicons))) {
    const isNone = change.id === NO_CHANGE.id
    if (!isNone && (alike === 0 || fitting.size >= MOST_CHANGES)) continue
    const lemma = applied(change, letters)
    if (!lemma && !isNone) continue
    const key = lemma?.join('') ?? ''
    const isOffered =
      isNone ||
      fitting.size < COMMONEST ||
      change.edits[0][0].length > 0 ||
      others.hasAfter(change, letters.at(-1 - takenFromEnd(change).length)) ||
      others.hasLemma(key)
    if (isOffered && !fitting.has(key))
      fitting.set(key, { change, lemma: lemma ?? letters, key, alike })
  }
  return [...fitting.values()]
}

/** A change, the number of words that have it, and its place among those that have as many. */
interface Counted {
  readonly change: Change
  readonly alike: number
  readonly rank: number
}

const commonestFirst = (a: Counted, b: Counted): number => b.alike - a.alike || a.rank - b.rank

/** By the endings that changes take, which many words share. */
const byEnding = new WeakMap<readonly Lexicon[], Map<string, Counted[]>>()

/** The changes that take some ending of a word, the commonest first. */
function changesEnding(letters: Letters, lexicons: readonly Lexicon[]): Counted[] {
  const endings = ['']
  for (let length = 1, ending = ''; length <= Math.min(letters.length, LONGEST_TAKEN); length++) {
    const longer = (ending = letters[letters.length - length] + ending)
    if (lexicons.some(({ byTaken }) => byTaken.has(longer))) endings.push(longer)
  }
  return kept(
    kept(byEnding, lexicons, () => new Map()),
    endings.join('\t'),
    () => {
      const found = new Map([[NO_CHANGE.id, NO_CHANGE]])
      for (const ending of endings)
        for (const { byTaken } of lexicons)
          for (const change of byTaken.get(ending) ?? []) found.set(change.id, change)
      const wordsWith = ({ id }: Change): number =>
        lexicons.reduce((sum, { byChange }) => sum + (byChange.get(id)?.entries.length ?? 0), 0)
      return [...found.values()]
        .map((change, rank) => ({ change, alike: wordsWith(change), rank }))
        .sort(commonestFirst)
    },
  )
}

/** Some lexicons, as they would be without one word. */
class OtherWords {
  private readonly own: Entry[]
  /** The lemmas that only this word has. */
  private readonly ownLemmas: string[]

  constructor(
    private readonly word: string,
    readonly lexicons: readonly Lexicon[],
  ) {
    this.own = lexicons.flatMap(({ byWord }) => byWord.get(word) ?? [])
    this.ownLemmas = lexicons.flatMap(({ byWord, byLemma }) =>
      (byWord.get(word) ?? [])
        .map(({ lemma }) => lemma)
        .filter((lemma) => byLemma.get(lemma)?.length === 1),
    )
  }

  withoutOwn(changes: readonly Counted[]): readonly Counted[] {
    if (this.own.length === 0) return changes
    const fewer = changes.slice()
    for (const { change: own } of this.own) {
      const at = fewer.findIndex(({ change }) => change.key === own?.key && change.id === own.id)
      if (at >= 0) fewer[at] = { ...fewer[at], alike: fewer[at].alike - 1 }
    }
    return fewer.sort(commonestFirst)
  }

  /** Whether another word has the change after this letter. */
  hasAfter({ id }: Change, letter?: string): boolean {
    let count = 0
    for (const { byChange } of this.lexicons) count += byChange.get(id)?.after.get(letter) ?? 0
    for (const { change } of this.own) if (change?.id === id) count--
    return count > 0
  }

  hasLemma(lemma: string): boolean {
    return this.lexicons.some(({ byLemma }) =>
      byLemma.get(lemma)?.some(({ word }) => word !== this.word),
    )
  }

  supportFor(lemma: string, alike: number): Support {
    const forms: Entry[] = []
    let [isName, isWord, sharedEnding] = [false, false, 0]
    for (const { byLemma, byWord, capitalised } of this.lexicons) {
      for (const entry of byLemma.get(lemma) ?? []) {
        if (entry.word === this.word) continue
        forms.push(entry)
        isName ||= capitalised.get(lemma)?.has(entry.word) ?? false
      }
      isWord ||= lemma !== this.word && byWord.has(lemma)
    }
    const longest = Math.min(lemma.length, LONGEST_ENDING)
    while (sharedEnding < longest && this.isEnding(lemma.slice(-1 - sharedEnding))) sharedEnding++
    const isInflected = isWord && !forms.some(({ word }) => word === lemma)
    return { alike, forms, isName, isInflected, sharedEnding }
  }

  private isEnding(ending: string): boolean {
    let count = 0
    for (const { endings } of this.lexicons) count += endings.get(ending) ?? 0
    for (const lemma of this.ownLemmas) if (lemma.endsWith(ending)) count--
    return count > 0
  }
}
