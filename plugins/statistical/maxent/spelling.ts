import { hasDigit, hasHyphen } from '../../library/tagging/spelling'

/** Something that a word's spelling shows, or nothing where it does not apply. */
export interface Trait {
  readonly name: string
  readonly of: (word: string, characters: readonly string[]) => string | undefined
}

export const WORD: Trait = { name: 'word', of: (word) => word }
export const LOWER_CASE: Trait = { name: 'lower-case word', of: (word) => word.toLowerCase() }
export const SHAPE: Trait = { name: 'shape', of: (word) => shapeOf(word).replace(/(.)\1+/gu, '$1') }
export const LONG_SHAPE: Trait = {
  name: 'long shape',
  of: (word) => shapeOf(word).replace(/(.)\1{4,}/gu, '$1$1$1$1'),
}
export const LENGTH: Trait = { name: 'length', of: (_, { length }) => `${Math.min(length, 12)}` }
export const MARKS: Trait = {
  name: 'digit or hyphen',
  of: (word) =>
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

/** The characters of a word in lower case. */
export function charactersOf(word: string): string[] {
  return [...word.toLowerCase()]
}

function affix(side: string, size: number, start: number, end?: number): Trait {
  return {
    name: size === 1 ? `${side} character` : `${side} ${size} characters`,
    of: (_, characters) =>
      characters.length < size ? undefined : characters.slice(start, end).join(''),
  }
}

/** X for a capital, x for a small letter, o for a letter without case and 9 for a digit. */
function shapeOf(word: string): string {
  return word
    .replace(/\p{M}/gu, '')
    .replace(/\p{Ll}/gu, 'x')
    .replace(/[\p{Lu}\p{Lt}]/gu, 'X')
    .replace(/[\p{Lo}\p{Lm}]/gu, 'o')
    .replace(/\p{N}/gu, '9')
}
