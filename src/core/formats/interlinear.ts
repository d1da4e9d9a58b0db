// The lines of an interlinear text, which FLEx, Toolbox and ELAN share.
import { MORPH_GLOSSES, MORPH_TAGS, MORPHS } from '../../sdk'
import type { Sheet } from '../data/sheet'
import { WORD } from './sentences'

/** The columns with a part for each morph. */
export const MORPH_NAMES = [MORPHS, MORPH_GLOSSES, MORPH_TAGS] as const

/** The columns of an interlinear text. The last two are of the whole word. */
export const INTERLINEAR_NAMES = [WORD, ...MORPH_NAMES, 'gloss', 'tag'] as const

/** What a marker or tier can hold: a column, or each sentence's translation. */
export const TIER_KINDS = [...INTERLINEAR_NAMES, 'translation'] as const

export type TierKind = (typeof TIER_KINDS)[number]

/** For each morph of a word that is cut anew, its place among the earlier ones, or -1 if it is new. */
export function stayingMorphs(before: readonly string[], after: readonly string[]): number[] {
  let next = 0
  return after.map((morph) => {
    const at = before.indexOf(morph, next)
    if (at >= 0) next = at + 1
    return at
  })
}

/** Each sentence's translation on one line, without the control codes that no file can hold. */
export function translationLines({ translations = [] }: Pick<Sheet, 'translations'>): string[] {
  return translations.map((text) =>
    text.replace(/[\p{Cc}\p{Noncharacter_Code_Point}]+/gu, ' ').trim(),
  )
}
