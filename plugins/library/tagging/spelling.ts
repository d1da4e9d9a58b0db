// What the spelling of a word shows, in any script.

export function startsWithCapital(word: string): boolean {
  return /^[\p{Lu}\p{Lt}]/u.test(word)
}

export function hasDigit(word: string): boolean {
  return /\p{Nd}/u.test(word)
}

/** The keyboard's hyphen, Unicode's two, and the Armenian and Hebrew ones. */
export function hasHyphen(word: string): boolean {
  return /[-\u2010\u2011\u058a\u05be]/.test(word)
}
