import { startsWithCapital } from '../library/tagging/spelling'

/** The first `count` characters of a word, or all of a shorter one. */
export function beginningOf(word: string, count: number): string {
  let end = 0
  for (; count > 0 && end < word.length; count--) end += isPairAt(word, end) ? 2 : 1
  return word.slice(0, end)
}

/** The last `count` characters of a word, or all of a shorter one. */
export function endingOf(word: string, count: number): string {
  let start = word.length
  for (; count > 0 && start > 0; count--) start -= isPairAt(word, start - 2) ? 2 : 1
  return word.slice(start)
}

/** Whether the character here takes two UTF-16 units. */
function isPairAt(word: string, at: number): boolean {
  return (word.codePointAt(at) ?? 0) > 0xffff
}

export const SHAPES = [
  'plain',
  'capitalised',
  'all capitals',
  'letters and digits',
  'number',
  'punctuation',
] as const

export function shapeOf(word: string): (typeof SHAPES)[number] {
  if (!/\p{L}/u.test(word)) return /\p{N}/u.test(word) ? 'number' : 'punctuation'
  if (/^\p{Lu}\P{Ll}*\p{Lu}\P{Ll}*$/u.test(word)) return 'all capitals'
  if (startsWithCapital(word)) return 'capitalised'
  return /\p{N}/u.test(word) ? 'letters and digits' : 'plain'
}
