import type { KnownWords } from './known-words'

export interface Tokens {
  readonly words: string[]
  /** The line of each token. */
  readonly lines: number[]
  /** The first token of each sentence, and then the number of tokens. */
  readonly sentenceStarts: number[]
}

const STOP = /^[.!?…。！？؟।]+$/
const CLOSER = /^[\p{Pe}\p{Pf}"'“«]$/u
const ABBREVIATION = /^(\p{Lu}|Mrs?|Ms|Dr|Prof|St)$/u

/**
 * Cuts text into words and punctuation marks. A word is a run of letters, digits and the extra
 * `wordCharacters`; it may have a hyphen or apostrophe inside it, and a number a point or comma.
 * A sentence ends at a blank line, and at a stop that no lower-case letter follows. With
 * `known` words, the cuts are then made as in their corpus.
 */
export function tokenise(text: string, wordCharacters = '', known?: KnownWords): Tokens {
  const extra = [...(wordCharacters + (known?.wordCharacters ?? '')).normalize().replace(/\s/g, '')]
    .map((character) => `\\u{${character.codePointAt(0)?.toString(16)}}`)
    .join('')
  const letters = String.raw`[\p{L}\p{M}\p{N}\u200c\u200d\u00ad${extra}]+`
  const word = String.raw`${letters}(?:(?:['’-]|(?<=\d)[.,](?=\d))${letters})*`
  const pattern = new RegExp(
    String.raw`\r\n?|\n|${word}|[.!?]+|\S(?:[\p{M}\p{EMod}]|\u200d\S)*`,
    'gu',
  )

  const tokens: Tokens = { words: [], lines: [], sentenceStarts: [] }
  const { words, lines, sentenceStarts } = tokens
  let line = 1
  let end = 0
  let stopped = false
  const pieces = Array.from(text.normalize().matchAll(pattern), ({ 0: token, index }) => ({
    token,
    index,
  }))
  for (const { token, index } of known?.recut(pieces) ?? pieces) {
    if (token[0] === '\n' || token[0] === '\r') {
      line++
      continue
    }
    const closes: boolean = stopped && index === end && CLOSER.test(token)
    const isAfterGap = words.length === 0 || line > lines[lines.length - 1] + 1
    if (isAfterGap || (stopped && !closes && !/^[\p{Ll},;:]/u.test(token))) {
      sentenceStarts.push(words.length)
    }
    const abbreviates =
      token === '.' && ABBREVIATION.test(words.at(-1) ?? '') && words.at(-1) !== 'I'
    stopped = closes || (STOP.test(token) && !abbreviates)
    words.push(token)
    lines.push(line)
    end = index + token.length
  }
  sentenceStarts.push(words.length)
  return tokens
}
