// Which tiers hold what: by their place in the hierarchy, their names and their first values.
import { isGrammatical, MORPH_GLOSSES, MORPH_TAGS, MORPHS } from '../../../sdk'
import type { TierKind } from '../interlinear'
import { shareOf } from '../lines'
import { WORD } from '../sentences'
import { associatesOf, subdivisionsOf, unitOf, valueFor } from './elements'
import type { Annotation, Tier } from './elements'
import { hintOf, levelIn, speakerOf } from './names'

const SAMPLE = 200
const JOINT = /\S[-=~]\S/
const PHONETIC = /[əɪʊːˈɛɔʃʒθðŋɑɡ]/
const PART_OF_SPEECH =
  /^-?(n|v|a|p|noun|verb|adj|adv|pro|pron|prep|post|adp|det|dem|art|con|conj|num|part|prt|ptc|aux|intj?|propn|punct|sfx|suff|nn|vb|vi|vt)$/i

/** For each speaker the tier of words, or else that of the utterances. */
export function guessWordTiers(tiers: readonly Tier[]): Tier[] {
  const roots = tiers.filter(({ parent }) => !parent)
  const found = roots.flatMap(speechUnder).filter(hasText)
  const isNamed = (tier: Tier): boolean => tier.parent !== undefined || hintOf(tier) !== undefined
  const types = new Set(found.filter(isNamed).map((tier) => utterancesOf(tier).type))
  const speech = found.filter((tier) => isNamed(tier) || types.size === 0 || types.has(tier.type))
  // A speaker may have the same speech on two independent tiers, of which the richer one is read.
  const richness = (tier: Tier): number =>
    Number(isWordTier(tier)) + Number(isNamed(tier)) + unitOf(tier).dependents.length
  const speakers = new Map<string, Tier>()
  for (const tier of speech) {
    const speaker = speakerOf(utterancesOf(tier))
    const rival = speakers.get(speaker)
    if (!rival || richness(tier) > richness(rival)) speakers.set(speaker, tier)
  }
  if (speakers.size > 0) return [...speakers.values()]
  // The only transcription may be a phonetic one, or have a name that misleads.
  const others = roots.filter((tier) => hintOf(tier) !== 'aside' && sampleOf(tier).some(hasLetters))
  const phonetic = others.filter((tier) => hintOf(tier) === 'phonetic')
  return phonetic.length > 0 ? phonetic : others.slice(0, 1)
}

/** Whether each of its annotations is a word, rather than an utterance that is still to be cut. */
export function isWordTier(tier: Tier): boolean {
  const unit = unitOf(tier)
  const hint = hintOf(tier)
  if (hint === 'word') return true
  if (shareOf(sampleOf(tier), ({ value }) => /\s/.test(value)) > 0.3) return false
  const below = [...associatesOf(unit), ...subdivisionsOf(unit)].slice(1).map(hintOf)
  const isAnalysed = below.some((own) => own === 'morph' || own === 'gloss' || own === 'tag')
  if (below.includes('word')) return false
  return isAnalysed || (unit.parent !== undefined && hintOf(unit) !== 'label')
}

/** The tier that has an annotation for each sentence of these words. */
export function utterancesOf(words: Tier): Tier {
  const unit = unitOf(words)
  return isWordTier(words) && unit.parent ? unitOf(unit.parent) : unit
}

/** The tier that spells out each utterance. */
export function textOf(utterances: Tier): Tier | undefined {
  const filled = associatesOf(utterances).filter((tier) => sampleOf(tier).some(hasLetters))
  const isOpen = filled[0] === utterances && !hintOf(utterances) && !utterances.vocabulary
  return (
    filled.find((tier) => hintOf(tier) === 'text') ??
    filled.find((tier) => hintOf(tier) === 'word') ??
    (isOpen ? utterances : undefined) ??
    (hintOf(utterances) === 'label' ? filled.find((tier) => !hintOf(tier)) : undefined)
  )
}

/** The tier of one kind that goes with a speaker's words, among those that are still free. */
export function guessTier(
  kind: TierKind,
  found: Partial<Record<TierKind, Tier>>,
  utterances: Tier,
  isFree: (tier: Tier) => boolean,
): Tier | undefined {
  const best = (tiers: readonly Tier[], fits: (tier: Tier) => boolean): Tier | undefined =>
    tiers
      .filter((tier) => isFree(tier) && fits(tier))
      .sort((a, b) => Number(!hintOf(a)) - Number(!hintOf(b)) || filledIn(b) - filledIn(a))[0]
  if (kind === 'translation')
    return best(tiersOf(utterances), (tier) => isTranslation(tier, textOf(utterances)))
  const words = found[WORD]
  if (!words) return
  const ofWords = tiersOf(unitOf(words))
  if (kind === MORPHS) return best(ofWords, (tier) => isMorphs(tier, words))

  const wanted = kind === MORPH_GLOSSES || kind === 'gloss' ? 'gloss' : 'tag'
  const morphs = found[MORPHS]
  const isWanted = (tier: Tier, forms: Tier): boolean => analysisOn(tier, forms) === wanted
  if (kind !== MORPH_GLOSSES && kind !== MORPH_TAGS)
    return best(ofWords, (tier) => isWanted(tier, words) && !isWithinMorphs(tier, morphs, words))
  const ofMorphs = morphs && unitOf(morphs) !== unitOf(words) ? tiersOf(unitOf(morphs)) : []
  return (
    best(ofMorphs, (tier) => isWanted(tier, morphs ?? words)) ??
    best(ofWords, (tier) => isWanted(tier, words) && isCutUp(tier, words, morphs))
  )
}

function speechUnder(unit: Tier): Tier[] {
  const hint = hintOf(unit)
  const parts = subdivisionsOf(unit)
  if (hint === 'aside' || hint === 'translation') return []
  if (!unit.parent && isWordTier(unit) && hint !== 'label') return [unit]
  const text = textOf(unit)
  const words =
    parts.find((tier) => hintOf(tier) === 'word') ?? parts.find((tier) => areWordsOf(tier, text))
  if (words) return [words]
  const below = hint === 'phonetic' || text ? [] : parts.flatMap(speechUnder)
  return text ? [text] : below
}

function areWordsOf(tier: Tier, text?: Tier): boolean {
  const hint = hintOf(tier)
  if (!isWordTier(tier) || (hint && hint !== 'text' && hint !== 'morph')) return false
  if (hint || !text) return sampleOf(tier).some(hasLetters)
  return shareOf(sampleOf(tier), (word) => isSpelledIn(word, text)) >= 0.6
}

function hasText(words: Tier): boolean {
  return sampleOf(words).length > 0 || textOf(utterancesOf(words)) !== undefined
}

function isTranslation(tier: Tier, text?: Tier): boolean {
  const hint = hintOf(tier)
  if (hint || tier === text || !tier.parent) return hint === 'translation'
  const sample = sampleOf(tier)
  return (
    shareOf(sample, ({ value }) => /\p{L} \p{L}/u.test(value)) >= 0.5 &&
    shareOf(sample, ({ value }) => PHONETIC.test(value) || hasGlosses(value)) < 0.3 &&
    (!text || shareOf(sample, (one) => isSpelledIn(one, text)) < 0.5)
  )
}

function isMorphs(tier: Tier, words: Tier): boolean {
  const hint = hintOf(tier)
  if (hint) return hint === 'morph'
  const sample = sampleOf(tier)
  const isCut = unitOf(tier) !== unitOf(words) || sample.some(({ value }) => JOINT.test(value))
  // Single letters are the sounds of a word.
  const areSounds = shareOf(sample, ({ value }) => value.length === 1) > 0.8
  const isAnalysed = unitOf(tier) !== unitOf(words) && tier.dependents.length > 0
  const isSpelled = shareOf(sample, (one) => isSpelledIn(one, words)) >= 0.6
  return isCut && !areSounds && (isAnalysed || isSpelled)
}

function analysisOn(tier: Tier, forms: Tier): string | undefined {
  const hint = hintOf(tier)
  if (hint) return hint === 'translation' ? 'gloss' : hint
  const sample = sampleOf(tier)
  if (sample.length === 0 || shareOf(sample, (one) => isSpelledIn(one, forms)) >= 0.6) return
  if (shareOf(sample, ({ value }) => PHONETIC.test(value)) >= 0.3) return
  const isTag = ({ value }: Annotation): boolean => PART_OF_SPEECH.test(value.split(/(?<=.)-/)[0])
  return shareOf(sample, isTag) >= 0.4 ? 'tag' : 'gloss'
}

/** Whether a tier of glosses or tags under the words has one for each morph. */
function isCutUp(tier: Tier, words: Tier, morphs?: Tier): boolean {
  const level = levelIn(tier)
  if (level) return level === 'morph'
  const isDivided = [...tier.children.values()].some(({ length }) => length > 1)
  const sample = sampleOf(tier)
  if (isDivided || shareOf(sample, ({ value }) => hasGlosses(value)) >= 0.1) return true
  if (!morphs) return false
  const hasParts = (one: Annotation): boolean => {
    const word = holderOn(unitOf(words), one)
    return word !== undefined && JOINT.test(valueFor(word, morphs, '-'))
  }
  // Only a word of several morphs can show it.
  const telling = sample.filter(hasParts)
  if (telling.length === 0) return hintOf(tier) === 'gloss'
  return shareOf(telling, ({ value }) => JOINT.test(value)) >= 0.5
}

function isWithinMorphs(tier: Tier, morphs: Tier | undefined, words: Tier): boolean {
  const isOfMorphs = morphs && unitOf(morphs) !== unitOf(words) && unitOf(tier) === unitOf(morphs)
  return isOfMorphs || levelIn(tier) === 'morph'
}

function hasGlosses(value: string): boolean {
  return JOINT.test(value) && value.split(/[-=~ ]/).some(isGrammatical)
}

/** Whether most of its pairs of letters are in what another tier has at the same place. */
function isSpelledIn(annotation: Annotation, other: Tier): boolean {
  const holder = holderOn(unitOf(other), annotation)
  const lettersOf = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, '')
  const above = lettersOf(holder ? valueFor(holder, other).slice(0, 2000) : '')
  const own = lettersOf(annotation.value.slice(0, 100))
  const pairs = Array.from(own.slice(0, -1) || own, (_, at) => own.slice(at, at + 2))
  return shareOf(pairs, (pair) => above.includes(pair)) >= 0.65
}

/** The annotation on a tier further up that this one belongs to. */
function holderOn(tier: Tier, annotation?: Annotation): Annotation | undefined {
  return !annotation || annotation.tier === tier ? annotation : holderOn(tier, annotation.parent)
}

/** The tiers that have values for a unit's annotations, or for their parts. */
function tiersOf(unit: Tier): Tier[] {
  return [...associatesOf(unit), ...subdivisionsOf(unit)]
}

function sampleOf({ annotations }: Tier): Annotation[] {
  const sample: Annotation[] = []
  for (const one of annotations) if (one.value && sample.push(one) === SAMPLE) break
  return sample
}

function filledIn({ annotations }: Tier): number {
  return annotations.reduce((count, { value }) => count + Number(value !== ''), 0)
}

function hasLetters({ value }: Annotation): boolean {
  return /\p{L}/u.test(value)
}
