import { hasDigit, hasHyphen } from '../../library/tagging/spelling'

/** What several traits need of a word. */
export interface Spelled {
  readonly word: string
  readonly lower: string
  /** Of the word in lower case: a string if each is one code unit. */
  readonly characters: string | readonly string[]
  readonly shape: string
}

/** Something that a word's spelling shows, or nothing where it does not apply. */
export interface Trait {
  readonly name: string
  readonly of: (spelled: Spelled) => string | undefined
}

export const WORD: Trait = { name: 'word', of: ({ word }) => word }
export const LOWER_CASE: Trait = { name: 'lower-case word', of: ({ lower }) => lower }
export const SHAPE: Trait = { name: 'shape', of: ({ shape }) => shape.replace(/(.)\1+/gu, '$1') }
export const LONG_SHAPE: Trait = {
  name: 'long shape',
  of: ({ shape }) => shape.replace(/(.)\1{4,}/gu, '$1$1$1$1'),
}
export const LENGTH: Trait = {
  name: 'length',
  of: ({ characters }) => `${Math.min(characters.length, 12)}`,
}
export const MARKS: Trait = {
  name: 'digit or hyphen',
  of: ({ word }) =>
    [hasDigit(word) && 'digit', hasHyphen(word) && 'hyphen'].filter(Boolean).join(', ') ||
    undefined,
}
export const ENDINGS = [1, 2, 3, 4, 5, 6].map((size) => affix('last', size, -size))
export const BEGINNINGS = [1, 2, 3, 4].map((size) => affix('first', size, 0, size))

export const TRAITS = [
  WORD,
  LOWER_CASE,
  SHAPE,
  LONG_SHAPE,
  LENGTH,
  MARKS,
  ...ENDINGS,
  ...BEGINNINGS,
]

export function spelled(word: string): Spelled {
  const lower = word.toLowerCase()
  const characters = /[\ud800-\udfff]/.test(lower) ? [...lower] : lower
  return { word, lower, characters, shape: shapeOf(word) }
}

function affix(side: string, size: number, start: number, end?: number): Trait {
  return {
    name: size === 1 ? `${side} character` : `${side} ${size} characters`,
    of({ characters }) {
      if (characters.length < size) return undefined
      const part = characters.slice(start, end)
      return typeof part === 'string' ? part : part.join('')
    },
  }
}

/** X for a capital, x for a small letter, o for a letter without case and 9 for a digit. */
function shapeOf(word: string): string {
  if (/^[a-z]*$/.test(word)) return 'x'.repeat(word.length)
  return word
    .replace(/\p{M}/gu, '')
    .replace(/\p{Ll}/gu, 'x')
    .replace(/[\p{Lu}\p{Lt}]/gu, 'X')
    .replace(/[\p{Lo}\p{Lm}]/gu, 'o')
    .replace(/\p{N}/gu, '9')
}
