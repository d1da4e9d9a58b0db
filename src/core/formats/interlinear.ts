// The lines of an interlinear text, which FLEx, Toolbox and ELAN share.
import { MORPH_GLOSSES, MORPH_TAGS, MORPHS, partsOf, signsOf } from '../../sdk'
import type { Sheet } from '../data/sheet'
import { WORD } from './sentences'

/** The columns with a part for each morph. */
export const MORPH_NAMES = [MORPHS, MORPH_GLOSSES, MORPH_TAGS] as const

export function isByMorph(column: string): boolean {
  return MORPH_NAMES.some((name) => name === column)
}

/** The columns of an interlinear text. The last two are of the whole word. */
export const INTERLINEAR_NAMES = [WORD, ...MORPH_NAMES, 'gloss', 'tag'] as const

/** The columns of a lexicon of morphs, such as Toolbox keeps. A row is one sense. */
export const LEXICON_NAMES = ['morph', 'allomorphs', 'underlying', 'tag', 'gloss'] as const

/** Whether a table's columns are those of such a lexicon. A corpus starts with its words. */
export function isMorphLexicon(names: readonly string[]): boolean {
  const own = names.map((name) => name.toLowerCase())
  return own.includes('morph') && own.includes('gloss') && own[0] !== WORD
}

/** Whether a dictionary for a corpus with this class is read as such a lexicon. */
export function takesMorphLexicon(className: string): boolean {
  return className === MORPHS || className === MORPH_GLOSSES
}

/** What a marker or tier can hold: a column, or each sentence's translation. */
export const TIER_KINDS = [...INTERLINEAR_NAMES, 'translation'] as const

export type TierKind = (typeof TIER_KINDS)[number]

export function isOfMorphs(kind: string): boolean {
  return MORPH_NAMES.some((name) => name === kind)
}

/**
 * For each morph that a word is to have, its place among the earlier ones, or -1 if it is new. One that
 * is only spelled otherwise stays, which its signs and its gloss tell.
 */
export function stayingMorphs(
  before: readonly string[],
  after: readonly string[],
  glosses: readonly string[],
  newGlosses: readonly string[],
): number[] {
  const signs = (morph: string): string => `${signsOf(morph).before} ${signsOf(morph).after}`
  const isRespelled = (at: number): boolean =>
    signs(before[at]) === signs(after[at]) && (glosses[at] ?? '') === (newGlosses[at] ?? '')
  if (before.length === after.length)
    return before.map((morph, at) => (['', after[at]].includes(morph) || isRespelled(at) ? at : -1))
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

/** Glosses or tags that stay as they are must be written again, if they go to other morphs. */
export function carriedOver(cell: string, newMorphs?: string): string | undefined {
  return cell && newMorphs && partsOf(cell).length === partsOf(newMorphs).length ? cell : undefined
}
