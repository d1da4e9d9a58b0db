// What the ranker knows of a word's place in its sentence.
import { partsOf } from '../../src/sdk'
import { keyOfText, mix } from '../library/keys'
import { startsWithCapital } from '../library/tagging/spelling'
import type { Candidate } from './candidates'
import type { Token } from './tokens'

/** What a word shows to its neighbours, as hashes of its present glosses. */
export interface Outline {
  readonly stem: number
  /** The slot of its last morph. */
  readonly last: number
  readonly affixes: readonly number[]
  /** The gloss of an affix before its stem, or 0. */
  readonly prefix: number
  readonly prefixShape: string
}

const NO_OUTLINE: Outline = { stem: 0, last: 0, affixes: [], prefix: 0, prefixShape: '' }
/** How many words away stems count, affixes count, and a like prefix or punctuation is looked for. */
const REACH = { stems: 3, affixes: 2, search: 12 }

export function outlineOf(candidate: Candidate | undefined): Outline {
  if (!candidate) return NO_OUTLINE
  const { pieces, glosses } = candidate
  if (pieces.length === 0) {
    const hashes = partsOf(glosses).map(keyOfText)
    return { ...NO_OUTLINE, stem: hashes[0], last: hashes[hashes.length - 1] }
  }
  const stem = pieces.findIndex(({ allomorph }) => allomorph.isStem)
  return {
    stem: pieces[Math.max(stem, 0)].meaning.hash,
    last: pieces[pieces.length - 1].meaning.slot.hash,
    affixes: pieces.filter(({ allomorph }) => !allomorph.isStem).map(({ meaning }) => meaning.hash),
    prefix: stem > 0 ? pieces[0].meaning.hash : 0,
    prefixShape: stem > 0 ? pieces[0].allomorph.shape : '',
  }
}

/** Hashes of all that surrounds the word at one place. The first is the same everywhere. */
export function cluesAt(
  tokens: readonly Token[],
  outlines: readonly Outline[],
  at: number,
): number[] {
  const { word, closing } = tokens[at]
  const clues = [
    clue(1, 0),
    clue(2, keyOfText(closing)),
    clue(3, Number(startsWithCapital(word)) + 2 * Number(at === 0)),
    clue(4, Math.min(tokens.length - 1 - at, 3)),
  ]
  for (let side = -1; side <= 1; side += 2) {
    const [neighbour, near] = [tokens[at + side], outlines[at + side] ?? NO_OUTLINE]
    clues.push(
      clue(5 * side, keyOfText(neighbour?.key ?? '')),
      clue(6 * side, keyOfText(neighbour?.closing ?? '')),
      clue(7 * side, near.stem),
      clue(8 * side, near.last),
      clue(9 * side, (outlines[at + 2 * side] ?? NO_OUTLINE).last),
    )
    let { prefixShape } = outlines[at]
    let isInClause = true
    for (let step = 1, place = at + side; step <= REACH.search; step++, place += side) {
      if (place < 0 || place >= tokens.length) break
      const other = outlines[place]
      if (step <= REACH.stems) clues.push(clue(10 * side, other.stem))
      if (step <= REACH.affixes)
        for (const affix of other.affixes) clues.push(clue(11 * side, affix))
      // The nearest word with the same prefix is likely to agree with the same noun.
      if (prefixShape && other.prefixShape === prefixShape) {
        clues.push(clue(12 * side, other.prefix))
        prefixShape = ''
      }
      if (isInClause && tokens[place].closing) {
        clues.push(clue(13 * side, other.last))
        isInClause = false
      }
    }
  }
  return clues
}

/** Those of the clues of the next word that come from this one's glosses. */
export function cluesForNext({ stem, last, affixes }: Outline): number[] {
  return [clue(-7, stem), clue(-8, last), clue(-10, stem), ...affixes.map((own) => clue(-11, own))]
}

/** Of 30 bits, so that its sum with a trait is a small integer too. */
export function clue(template: number, hash: number): number {
  return mix(mix(0, template), hash) >> 2
}
