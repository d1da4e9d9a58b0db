import type { TierKind } from '../../core/formats/interlinear'

/** What each line of an interlinear text is called on screen. */
export const TIER_LABELS: Readonly<Record<TierKind, string>> = {
  word: 'Words',
  morphs: 'Morphs',
  'morph glosses': 'Morph glosses',
  'morph tags': 'Morph tags',
  gloss: 'Word glosses',
  tag: 'Word tags',
  translation: 'Translation',
}
