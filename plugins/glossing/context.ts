// What the ranker knows of a word's place in its sentence.
import { partsOf } from '../../src/sdk'
import { keyOfText, mix } from '../library/keys'
import { startsWithCapital } from '../library/tagging/spelling'
import type { Candidate } from './candidates'
import type { Token } from './tokens'

/** What a word shows to its neighbours, as hashes of its present glosses. */
export interface Outline {
  readonly first: number
  readonly last: number
  readonly stem: number
  readonly affixes: readonly number[]
}

export const NO_OUTLINE: Outline = { first: 0, last: 0, stem: 0, affixes: [] }
/** How many words on each side may be what a word agrees with. */
const REACH = 3

export function outlineOf(candidate: Candidate | undefined): Outline {
  if (!candidate) return NO_OUTLINE
  const { pieces, glosses } = candidate
  if (pieces.length === 0) {
    const hashes = partsOf(glosses).map(keyOfText)
    return { first: hashes[0], last: hashes[hashes.length - 1], stem: hashes[0], affixes: [] }
  }
  return {
    first: pieces[0].meaning.slot.hash,
    last: pieces[pieces.length - 1].meaning.slot.hash,
    stem: (pieces.find(({ allomorph }) => allomorph.isStem) ?? pieces[0]).meaning.hash,
    affixes: pieces.filter(({ allomorph }) => !allomorph.isStem).map(({ meaning }) => meaning.hash),
  }
}

/** Hashes of all that surrounds the word at one place. */
export function cluesAt(
  tokens: readonly Token[],
  outlines: readonly Outline[],
  at: number,
): number[] {
  const { word, closing } = tokens[at]
  const clues = [
    1,
    mix(2, keyOfText(closing.slice(0, 1))),
    mix(3, Number(startsWithCapital(word)) + 2 * Number(at === 0)),
    mix(4, Math.min(tokens.length - 1 - at, 3)),
  ]
  for (let side = -1; side <= 1; side += 2) {
    const [near, far] = [outlines[at + side] ?? NO_OUTLINE, outlines[at + 2 * side] ?? NO_OUTLINE]
    const add = (template: number, hash: number): void => {
      const clue = mix(mix(template, side), hash)
      if (!clues.includes(clue)) clues.push(clue)
    }
    add(5, keyOfText(tokens[at + side]?.key ?? ''))
    add(6, near.last)
    add(7, near.first)
    add(8, near.stem)
    add(9, far.last)
    add(10, mix(near.last, far.last))
    for (let step = 1; step <= REACH; step++) {
      const other = outlines[at + step * side]
      if (!other) break
      add(11, other.stem)
      for (const affix of other.affixes) add(12, affix)
    }
  }
  return clues
}
