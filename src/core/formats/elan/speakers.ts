// Each speaker's hierarchy of tiers, as chosen or guessed.
import { InputError } from '../../errors'
import { listed } from '../../wording'
import { TIER_KINDS, type TierKind } from '../interlinear'
import type { Reading } from '../reading'
import { WORD } from '../sentences'
import { isWithin, unitOf, type Eaf, type Tier } from './elements'
import { guessTier, guessWordTiers, isWordTier, textOf, utterancesOf } from './guess'
import { hintOf, speakerOf } from './names'

export interface Speaker {
  /** It has an annotation for each sentence. */
  readonly utterances: Tier
  /** It spells out the utterances, which are cut into words where they have none. */
  readonly text?: Tier
  /** Those that the speaker has. Revising adds to them. */
  readonly tiers: Partial<Record<TierKind, Tier>>
}

export function speakersOf({ tiers }: Eaf, file: string, chosen: Reading['tiers'] = {}): Speaker[] {
  const byName = new Map(tiers.map((tier) => [tier.name, tier]))
  const named = (names: readonly string[]): Tier[] => names.flatMap((one) => byName.get(one) ?? [])
  const taken = new Set(named(Object.values(chosen).flat()))
  const words = chosen[WORD] ? named(chosen[WORD]) : guessWordTiers(tiers)

  const speakers = new Map<Tier, Speaker>()
  // Of two tiers of one speaker, the words come before the utterances.
  for (const tier of [...words.filter(isWordTier), ...words]) {
    const utterances = utterancesOf(tier)
    const isCut = isWordTier(tier)
    const text = isCut ? textOf(utterances) : tier
    if (!speakers.has(utterances))
      speakers.set(utterances, { utterances, text, tiers: isCut ? { [WORD]: tier } : {} })
    taken.add(tier).add(text ?? tier)
  }
  if (speakers.size === 0) {
    const all = listed(tiers.map(({ name }) => name))
    const advice = all && ` Choose the one with the words among these: ${all}.`
    throw new InputError(`it has no tier that plainly holds speech.${advice}`, { file })
  }

  const isFree = (tier: Tier): boolean => !taken.has(tier)
  for (const speaker of speakers.values())
    for (const kind of TIER_KINDS.slice(1)) {
      const isOwn = (tier: Tier): boolean => canHold(tier, kind, speaker, speakers.size)
      const isFreeTranslation = (tier: Tier): boolean =>
        kind === 'translation' && !tier.parent && hintOf(tier) === kind && isOwn(tier)
      const tier = chosen[kind]
        ? named(chosen[kind]).find(isOwn)
        : (guessTier(kind, speaker.tiers, speaker.utterances, isFree) ??
          tiers.find(isFreeTranslation))
      if (tier) taken.add((speaker.tiers[kind] = tier))
    }
  return tiers.flatMap((tier) => speakers.get(tier) ?? [])
}

/** What `speakersOf` takes to give the same speakers again. */
export function choiceOf(speakers: readonly Speaker[]): Record<TierKind, string[]> {
  const namesOf = (kind: TierKind): string[] =>
    speakers.flatMap(
      ({ tiers, text }) => (tiers[kind] ?? (kind === WORD ? text : undefined))?.name ?? [],
    )
  const entries = TIER_KINDS.map((kind) => [kind, [...new Set(namesOf(kind))]])
  return Object.fromEntries(entries) as Record<TierKind, string[]>
}

/** A translation may also be on an independent tier, and then goes by time. */
function canHold(tier: Tier, kind: TierKind, speaker: Speaker, speakers: number): boolean {
  const { utterances, tiers } = speaker
  const words = tiers[WORD]
  if (kind !== 'translation') return words !== undefined && isWithin(tier, unitOf(words))
  if (tier.parent) return isWithin(tier, utterances)
  return speakers === 1 || ['', speakerOf(utterances)].includes(speakerOf(tier))
}
