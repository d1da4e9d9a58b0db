// The lines of an interlinear text, which FLEx, Toolbox and ELAN share.
import { MORPH_GLOSSES, MORPH_TAGS, MORPHS } from '../../sdk'
import { WORD } from './sentences'

/** The columns with a part for each morph. */
export const MORPH_NAMES = [MORPHS, MORPH_GLOSSES, MORPH_TAGS] as const

/** The columns of an interlinear text. The last two are of the whole word. */
export const INTERLINEAR_NAMES = [WORD, ...MORPH_NAMES, 'gloss', 'tag'] as const

/** What a marker or tier can hold: a column, or each sentence's translation. */
export const TIER_KINDS = [...INTERLINEAR_NAMES, 'translation'] as const

export type TierKind = (typeof TIER_KINDS)[number]
