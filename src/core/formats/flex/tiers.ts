// The tiers of an interlinear word, each of which is a column.
import { cellOfParts, MORPH_GLOSSES, MORPH_TAGS, MORPHS } from '../../../sdk'
import { itemValue, type Element } from './elements'

export interface Tier {
  readonly name: string
  /** The type of its items. */
  readonly type: string
  /** Whether each morph has an item, rather than the word. */
  readonly ofMorphs: boolean
}

export const TIERS: readonly Tier[] = [
  { name: MORPHS, type: 'txt', ofMorphs: true },
  { name: MORPH_GLOSSES, type: 'gls', ofMorphs: true },
  { name: MORPH_TAGS, type: 'msa', ofMorphs: true },
  { name: 'gloss', type: 'gls', ofMorphs: false },
  { name: 'tag', type: 'pos', ofMorphs: false },
]
export const MORPH_TIERS = TIERS.filter(({ ofMorphs }) => ofMorphs)

export const APPROVED = 'humanApproved'

export function cellOf(word: Element, { type, ofMorphs }: Tier): string {
  return ofMorphs
    ? cellOfParts(word.morphs.map((morph) => itemValue(morph, type)))
    : itemValue(word, type)
}

/** FLEx guesses a word's analysis as a whole, so an item without a status has that of the morphemes. */
export function isGuessed(word: Element, { type, ofMorphs }: Tier): boolean {
  return (ofMorphs ? word.morphs : [word]).some(({ items }) => {
    const item = items.get(type)
    return Boolean(item?.text) && (item?.status ?? word.status ?? APPROVED) !== APPROVED
  })
}
