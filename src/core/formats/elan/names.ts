// What the name of a tier, or of its type, says about it.
import type { TierKind } from '../interlinear'
import type { Tier } from './elements'

/** A `label` numbers or titles what is under it. An `aside` is no speech, such as gesture or a note. */
export type Hint =
  'text' | 'word' | 'morph' | 'gloss' | 'tag' | 'translation' | 'label' | 'phonetic' | 'aside'

/** The first that fits counts: the start of a word in the name, and failing that an abbreviation. */
const HINTS: readonly (readonly [Hint, RegExp, string])[] = [
  [
    'aside',
    /^(gest|gaze|nod|notes?$|comment|kommentar|lemma|liter|nois|pitch|prosod|syllab)/,
    'nt cm lit cf',
  ],
  ['phonetic', /^(phon|fon[eé]t)/, 'ipa ph'],
  ['translation', /^(transl|trans$|free|tradu|[uü]bersetz|vertal|перев)/, 'ft fte ftn fe fn tr tl'],
  ['gloss', /^(glos|глос)/, 'ge gl gls gn gr g'],
  ['tag', /^(pos$|tags?$|categ|wortart|class)/, 'ps msa cat rx p'],
  ['morph', /^(mor[pf]|морф)/, 'mb mph mr m'],
  ['word', /^(words?$|w[oö]rt|mots?$|palabra|palavra|woord|token|слов)/, 'wd wrd w'],
  [
    'text',
    /^(utter|speech|transcr|transkr|sentenc|phras|text|orth|äußerung|[eé]nonc|текст)/,
    'tx txt spch utt t',
  ],
  ['label', /^(refer|segnum|title|paragraph)/, 'ref id'],
]

/** As ELAN names the tiers of a FLEx file: the speaker, the element, the type of item and the language. */
const FLEX = /^(.*_)?(interlinear-text|paragraph|phrase|word|morph)-([a-zA-Z]+)(?:-(.+))?$/
const FLEX_HINTS: Readonly<Partial<Record<string, Hint>>> = {
  'phrase-txt': 'text',
  'phrase-gls': 'translation',
  'phrase-segnum': 'label',
  'word-txt': 'word',
  'word-gls': 'gloss',
  'word-pos': 'tag',
  'morph-txt': 'morph',
  'morph-gls': 'gloss',
  'morph-msa': 'tag',
}
const FLEX_ASIDES = /-(cf|hn|type|variantTypes|glsAppend|glsPrepend|lit|note|punct)$/

/** What a new tier is called: in Kindred's words, and in those of FLEx. */
export const NEW_NAMES: Readonly<Record<TierKind, readonly [own: string, flex: string]>> = {
  word: ['words', 'word-txt'],
  morphs: ['morphs', 'morph-txt'],
  'morph glosses': ['morph-glosses', 'morph-gls'],
  'morph tags': ['morph-tags', 'morph-msa'],
  gloss: ['word-glosses', 'word-gls'],
  tag: ['word-tags', 'word-pos'],
  translation: ['translation', 'phrase-gls'],
}

export function hintOf({ name, type }: Tier): Hint | undefined {
  const [, , element, item] = FLEX.exec(name) ?? []
  if (/^(interlinear-text|paragraph)/.test(element ?? '')) return 'label'
  if (element && FLEX_ASIDES.test(`-${item}`)) return 'aside'
  const [own, ofType] = [hintIn(name), hintIn(type)]
  // A speaker's initial may look like an abbreviation.
  const isDoubtful = ofType === 'aside' && !wordsIn(name).some((word) => word.length > 3)
  return FLEX_HINTS[`${element}-${item}`] ?? (isDoubtful ? ofType : (own ?? ofType))
}

/** Whether the name of a tier of glosses or tags says that they are of words, or of morphs. */
export function levelIn({ name }: Tier): Hint | undefined {
  const hints = wordsIn(name).map(hintIn)
  return hints.find((hint) => hint === 'morph') ?? hints.find((hint) => hint === 'word')
}

/** Who speaks on it: its participant, or else what is left of its name. It may be empty. */
export function speakerOf({ name, attributes }: Tier): string {
  const named = /@(.+)/.exec(name)?.[1] ?? FLEX.exec(name)?.[1]?.slice(0, -1)
  const rest = name
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter((word) => isInitials(word) || !hintIn(word))
  return attributes.PARTICIPANT?.trim() || (named ?? rest.join('-'))
}

/** A name for a new tier, in the style of a speaker's others. */
export function newNameOf(kind: TierKind, text: Tier, analysis?: Tier): string {
  const [own, flex] = NEW_NAMES[kind]
  const flexParts = (tier?: Tier): string[] | undefined => {
    const parts = FLEX.exec(tier?.name ?? '')
    return parts && FLEX_HINTS[`${parts[2]}-${parts[3]}`] ? parts : undefined
  }
  const parts = flexParts(text)
  const language = flex.endsWith('txt') ? parts?.[4] : flexParts(analysis)?.[4]
  if (parts) return `${parts[1] ?? ''}${flex}-${language ?? 'und'}`
  const speaker = speakerOf({ ...text, attributes: {} })
  return text.name.includes('@') ? `${own}@${speaker}` : [speaker, own].filter(Boolean).join('-')
}

function hintIn(name: string): Hint | undefined {
  if (/part.of.speech/i.test(name)) return 'tag'
  const words = wordsIn(name)
  const short = words.filter((word) => words.length === 1 || !isInitials(word)).map(lowerCase)
  const long = words.map(lowerCase)
  const [hint] =
    HINTS.find(([, start]) => long.some((word) => start.test(word))) ??
    HINTS.find(([, , list]) => list.split(' ').some((word) => short.includes(word))) ??
    []
  return hint
}

function wordsIn(name: string): string[] {
  return name.replace(/@.*/s, '').match(/\p{Lu}?[\p{Ll}\p{M}]+|\p{Lu}+(?!\p{Ll})/gu) ?? []
}

function isInitials(word: string): boolean {
  return /^\p{Lu}{1,2}$/u.test(word)
}

function lowerCase(word: string): string {
  return word.toLowerCase()
}
