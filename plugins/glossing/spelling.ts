// How words and morphs are spelled for comparison.
import { joinSegments, segmenterOf, signsOf } from '../../src/sdk'

/** A longer word, or one with more morphs, is remembered whole and never cut. */
export const [LONGEST_WORD, MOST_MORPHS] = [80, 24]

const lettersOf = segmenterOf({ segments: 'letters' })
// Apostrophes are letters in many spellings, and so are ? and ! at the start of a word.
const OPENING = /["«»“”„¿¡…—–\p{Ps}]/u
const CLOSING = /["«»“”…—–\p{Pe}\p{Terminal_Punctuation}]/u

export function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text)
}

export function isPunctuation(text: string): boolean {
  return !/[\p{L}\p{N}]/u.test(text)
}

/** A token without the punctuation that is written on to it, and the punctuation after it. */
export function withoutPunctuation(token: string): { word: string; closing: string } {
  if (isPunctuation(token)) return { word: token, closing: '' }
  let [start, end] = [0, token.length]
  while (OPENING.test(token[start])) start++
  while (CLOSING.test(token[end - 1])) end--
  return { word: token.slice(start, end), closing: token.slice(end) }
}

/** With syllable blocks opened into their letters, since a morph may end inside one. */
function opened(text: string): string {
  return lettersOf(text.normalize('NFC')).join('')
}

/** In small letters, and as long as `opened` is. */
export function folded(text: string): string {
  return opened(text).replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ')
}

/** A morph as it would stand in a folded word if nothing changed it. */
export function plainShape(morph: string): string {
  const { bare } = signsOf(morph)
  return /^[Ø∅0]$/.test(bare) ? '' : folded(bare)
}

/** Folded text as it is printed. */
export function printed(shape: string): string {
  return joinSegments([shape], 'letters')
}

/** What a word itself has between two places of its folded spelling. */
export function stretchOf(word: string, start: number, end: number): string {
  return printed(opened(word).slice(start, end))
}

/** No morph starts with a diacritic, or in the middle of a character. */
export function canCut(key: string, at: number): boolean {
  const code = key.charCodeAt(at)
  return at === 0 || !((code >= 0x300 && code <= 0x36f) || (code >= 0xdc00 && code <= 0xdfff))
}

/** A hyphen that the spelling puts between two morphs belongs to neither. */
export function withoutHyphen(stretch: string): string {
  return stretch.length > 1 ? stretch.replace(/^-|-$/g, '') : stretch
}
