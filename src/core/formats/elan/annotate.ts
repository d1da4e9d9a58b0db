// Writes words and their analyses on a speaker's tiers, and adds the tiers that are missing.
import { boundariesOf, cellOfParts, MORPH_GLOSSES, MORPHS, partsOf } from '../../../sdk'
import { carriedOver, isOfMorphs, MORPH_NAMES, stayingMorphs, type TierKind } from '../interlinear'
import { WORD } from '../sentences'
import { analysisOf, layoutOf, morphsOf, splitJoined } from './analysis'
import type { Editor } from './editor'
import { annotationsFor, ASSOCIATION, SUBDIVISION, unitOf, valueFor } from './elements'
import type { Annotation, Tier } from './elements'
import { newNameOf } from './names'
import type { Speaker } from './speakers'

/** The new cell of each kind that changes. */
export type Changes = ReadonlyMap<TierKind, string>

/** Gives an utterance that has no words an annotation for each. */
export function addWords(
  editor: Editor,
  speaker: Speaker,
  utterance: Annotation,
  forms: readonly string[],
): Annotation[] {
  const tier = tierFor(editor, speaker, WORD, () => [speaker.text ?? utterance.tier, SUBDIVISION])
  const gaps = forms.map(() => undefined)
  const words = editor.divide(utterance, unitOf(tier), gaps)
  words.forEach((word, at) => editor.setValue(word, tier, forms[at]))
  return words
}

/** Each cell of morphs, glosses or tags must have a part for each morph that the word is to have. */
export function annotate(
  editor: Editor,
  speaker: Speaker,
  word: Annotation,
  changes: Changes,
): void {
  const { tiers } = speaker
  const own = (kind: TierKind, under: () => Tier, constraint = ASSOCIATION): Tier =>
    tierFor(editor, speaker, kind, () => [under(), constraint])
  const morphTier = (): Tier => own(MORPHS, () => word.tier, SUBDIVISION)

  const [, ...before] = analysisOf(word, speaker).cells
  for (const [place, kind] of MORPH_NAMES.entries()) {
    const cell = changes.get(kind) ?? carriedOver(before[place], changes.get(MORPHS))
    if (cell === undefined || (cell === '' && !tiers[kind])) continue
    const tier = tiers[kind] ?? (kind === MORPHS ? morphTier() : own(kind, morphTier))
    const parts = partsOf(cell)
    const layout = layoutOf(tier, word, speaker)
    if (layout === 'joined') {
      const morphs = kind === MORPHS ? undefined : partsOf(analysisOf(word, speaker).cells[1])
      editor.setValue(word, tier, joined(parts, morphs))
      continue
    }
    const unit = unitOf(layout === 'divided' ? tier : morphTier())
    let holders = annotationsFor(word, unit)
    if (kind === MORPHS && cell)
      holders = editor.divide(word, unit, stayingOf(word, speaker, parts, changes))
    else if (cell && holders.length !== parts.length)
      holders = editor.divide(
        word,
        unit,
        Array.from(parts, (_, at) => holders[at]),
      )
    holders.forEach((holder, at) => {
      if (valueFor(holder, tier, '.') !== (parts[at] ?? ''))
        editor.setValue(holder, tier, parts[at] ?? '')
    })
  }
  for (const [kind, cell] of changes)
    if (!isOfMorphs(kind) && (cell || tiers[kind]))
      editor.setValue(
        word,
        own(kind, () => word.tier),
        cell,
      )
}

function tierFor(
  editor: Editor,
  { tiers, text, utterances }: Speaker,
  kind: TierKind,
  place: () => [parent: Tier, constraint: string],
): Tier {
  const analysis = tiers[MORPH_GLOSSES] ?? tiers.gloss ?? tiers.translation
  const name = (): string => newNameOf(kind, text ?? tiers[WORD] ?? utterances, analysis)
  return (tiers[kind] ??= editor.addTier(kind, name(), ...place()))
}

/** For each new morph, the annotation that it keeps along with all that depends on it. */
function stayingOf(
  word: Annotation,
  speaker: Speaker,
  forms: readonly string[],
  changes: Changes,
): (Annotation | undefined)[] {
  const morphs = morphsOf(word, speaker)
  const before = morphs.map((morph) => valueFor(morph, speaker.tiers[MORPHS]))
  const [glosses, newGlosses] = [analysisOf(word, speaker).cells[2], changes.get(MORPH_GLOSSES)]
  const places = stayingMorphs(before, forms, partsOf(glosses), partsOf(newGlosses ?? glosses))
  return places.map((at) => morphs[at])
}

/** With hyphens as the Leipzig rules have it, or with spaces if that would be read as other parts. */
function joined(parts: readonly string[], morphs?: readonly string[]): string {
  const signs = boundariesOf(morphs?.length === parts.length ? morphs : parts)
  const hyphenated = parts
    .map(
      (part, at) =>
        (at === 0 || part.startsWith(signs[at - 1]) ? '' : signs[at - 1]) + (part || '_'),
    )
    .join('')
  const cell = cellOfParts(parts)
  return cellOfParts(splitJoined(hyphenated, morphs) ?? []) === cell ? hyphenated : cell
}
