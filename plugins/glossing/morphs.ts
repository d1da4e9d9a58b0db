// An inventory as a linguist lists it: each morph with its gloss, shapes and words.
import { UNKNOWN_GLOSS } from '../../src/sdk'
import { increase, kept } from '../library/maps'
import type { Allomorph, Entry, Inventory } from './model'
import { printed } from './spelling'

export interface Morph {
  /** Any one of its allomorphs. */
  readonly allomorph: Allomorph
  /** The tokens of each shape. One that only the user's lexicon has, has 0. */
  readonly shapes: Map<string, number>
  readonly entries: Entry[]
  tokens: number
}

const MOST_EXAMPLES = 3

export function morphName({ morph, gloss }: Pick<Allomorph, 'morph' | 'gloss'>): string {
  return `${morph}\t${gloss}`
}

/** By `morphName`. Shapes that are only guessed are left out. */
export function morphsOf({ allomorphs, entries }: Inventory): Map<string, Morph> {
  const morphs = new Map<string, Morph>()
  const count = (allomorph: Allomorph, entry?: Entry): void => {
    if (allomorph.gloss === UNKNOWN_GLOSS) return
    const empty = (): Morph => ({ allomorph, shapes: new Map(), entries: [], tokens: 0 })
    const morph = kept(morphs, morphName(allomorph), empty)
    increase(morph.shapes, allomorph.shape, entry?.tokens ?? 0)
    morph.tokens += entry?.tokens ?? 0
    if (entry) morph.entries.push(entry)
  }
  for (const entry of entries) for (const part of entry.parts) count(allomorphs[part], entry)
  for (const allomorph of allomorphs) if (allomorph.listedTag !== undefined) count(allomorph)
  return morphs
}

export function shownShape(shape: string): string {
  return printed(shape) || '∅'
}

/** The commonest first. */
export function shapesOf({ shapes }: Morph): string[] {
  return [...shapes].sort(([, one], [, other]) => other - one).map(([shape]) => shownShape(shape))
}

/** Its different words, the commonest first. */
export function wordsOf({ entries }: Morph): string[] {
  const words = new Map<string, string>()
  for (const { key, word } of entries.toSorted((one, other) => other.tokens - one.tokens))
    kept(words, key, () => word)
  return [...words.values()]
}

export function examplesOf(morph: Morph): string {
  return wordsOf(morph).slice(0, MOST_EXAMPLES).join(', ') || '(in the lexicon only)'
}
