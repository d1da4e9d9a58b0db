// What the tiers under a word have for it, as the cells of an interlinear text.
import { cellOfParts, MISSING, MORPHS, partsOf } from '../../../sdk'
import { INTERLINEAR_NAMES, isOfMorphs, type TierKind } from '../interlinear'
import { WORD } from '../sentences'
import { joinedGlosses, joinedMorphs } from '../toolbox/joined'
import { annotationsFor, isWithin, unitOf, valueFor, type Annotation, type Tier } from './elements'
import type { Speaker } from './speakers'

/** Several glosses of one morph are joined as the Leipzig rules do. */
const BETWEEN_GLOSSES = '.'

export interface Analysis {
  /** One for each of `INTERLINEAR_NAMES`. */
  readonly cells: string[]
  /** The kinds of tier that have more or fewer parts than the word has morphs. Their cells are missing. */
  readonly misfits: TierKind[]
}

/** How a tier holds the parts of a word: in one annotation, in one for each, or under each morph. */
export type Layout = 'joined' | 'divided' | 'under morphs'

export function layoutOf(tier: Tier, word: Annotation, speaker: Speaker): Layout {
  const morphs = morphUnitOf(speaker)
  if (morphs && morphs !== word.tier && isWithin(tier, morphs)) return 'under morphs'
  return unitOf(tier) === word.tier ? 'joined' : 'divided'
}

/** The annotation of each morph, if they have a tier that divides the word. */
export function morphsOf(word: Annotation, speaker: Speaker): Annotation[] {
  const unit = morphUnitOf(speaker)
  return unit === word.tier ? [] : annotationsFor(word, unit)
}

function morphUnitOf({ tiers: { [MORPHS]: morphs } }: Speaker): Tier | undefined {
  return morphs && unitOf(morphs)
}

export function analysisOf(word: Annotation, speaker: Speaker): Analysis {
  const { tiers } = speaker
  const misfits: TierKind[] = []
  const partsOn = (tier: Tier | undefined, morphs?: readonly string[]): string[] | undefined => {
    if (!tier) return []
    const layout = layoutOf(tier, word, speaker)
    if (layout === 'joined') return splitJoined(valueFor(word, tier), morphs)
    const holders =
      layout === 'divided' ? annotationsFor(word, unitOf(tier)) : morphsOf(word, speaker)
    return holders.map((one) => valueFor(one, tier, BETWEEN_GLOSSES))
  }
  const morphs = partsOn(tiers[MORPHS]) ?? []
  const cells = INTERLINEAR_NAMES.map((kind) => {
    if (kind === MORPHS) return cellOfParts(morphs)
    if (!isOfMorphs(kind)) return valueFor(word, tiers[kind], kind === WORD ? ' ' : BETWEEN_GLOSSES)
    const parts = partsOn(tiers[kind], morphs)
    if (parts && (morphs.length === 0 || parts.length === morphs.length || !parts.some(Boolean)))
      return cellOfParts(parts)
    misfits.push(kind)
    return MISSING
  })
  return { cells, misfits }
}

/**
 * The parts of one annotation, between hyphens or between spaces.
 * @param morphs For glosses and tags: the morphs that they must pair off with, if those are known.
 */
export function splitJoined(value: string, morphs?: readonly string[]): string[] | undefined {
  if (value === '') return []
  const spaced = partsOf(value.replace(/[ \t\n]+/g, ' '))
  if (!morphs) return spaced.length > 1 ? spaced : joinedMorphs(value).flatMap(partsOf)
  const joined = joinedGlosses(value, morphs)?.map((part) => (part === '_' ? '' : part))
  if (joined || spaced.length !== morphs.length) return joined
  return spaced.map((part) => part.replace(/^[-=](?=.)|(?<=.)[-=]$/g, ''))
}
