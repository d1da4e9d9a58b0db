// A sentence laid out by the Leipzig glossing rules, whatever it is then written in.
import { boundariesOf, partsOf, signsOf, UNKNOWN_GLOSS } from '../../../sdk'

export interface ExampleWord {
  readonly word: string
  /** A cell of the column `morphs`. */
  readonly morphs?: string
  /** A cell of the column `morph glosses`, or the word's tag. */
  readonly glosses?: string
}

/** A sentence to quote in a paper. */
export interface Example {
  readonly words: readonly ExampleWord[]
  readonly translation?: string
  /** Where the sentence is from. */
  readonly source?: string
}

/** One of the lines that are aligned word by word. */
export interface ExampleLine {
  readonly isGloss: boolean
  readonly cells: readonly string[]
}

/** What stands one above the other. */
interface Stack {
  readonly word: string
  readonly morphs: string
  readonly gloss: string
  /** Whether the morphs are just the word, cut up. */
  readonly isSpelledOut: boolean
}

const PUNCTUATION = /^\p{P}+$/u
const BOUNDARY = /[-=~]/g
/** These open a quotation in one language and close it in another, so only counting can tell. */
const QUOTE = /["„“”«»]/g

/** The words if the morphs do not spell them, then the morphs, then any glosses. */
export function alignedLines({ words }: Example): ExampleLine[] {
  const stacks = withPunctuation(words)
  const hasWords = stacks.some(({ isSpelledOut }) => !isSpelledOut)
  const line = (key: 'word' | 'morphs' | 'gloss'): ExampleLine => ({
    isGloss: key === 'gloss',
    cells: stacks.map((stack) => stack[key]),
  })
  return [
    ...(hasWords ? [line('word')] : []),
    line('morphs'),
    ...(stacks.some(({ gloss }) => gloss) ? [line('gloss')] : []),
  ]
}

/** The translation in single quotes, which replace any of its own, and the source in brackets. */
export function lastLine({ translation = '', source = '' }: Example): string {
  const bare = translation.trim().replace(/^["“]([^"“”]*)["”]$|^['‘]([^'‘’]*)['’]$/, '$1$2')
  return [bare && `‘${bare}’`, source.trim() && `(${source.trim()})`].filter(Boolean).join(' ')
}

/** Punctuation without a gloss joins the word before it or, if it opens something, the next. */
function withPunctuation(words: readonly ExampleWord[]): Stack[] {
  const groups: { before: string; word: ExampleWord; after: string }[] = []
  let [before, quotes] = ['', 0]
  for (const word of words) {
    const { word: text, glosses } = word
    const last = groups.at(-1)
    const opens = text.search(QUOTE) === 0 ? quotes % 2 === 0 : /^[\p{Ps}\p{Pi}¿¡]/u.test(text)
    quotes += text.match(QUOTE)?.length ?? 0
    // Some corpora gloss a mark with itself.
    const isMark = PUNCTUATION.test(text) && (glosses === text || !partsOf(glosses ?? '')[0])
    const gap = /^\p{Pd}/u.test(text) ? ' ' : ''
    if (!isMark) {
      groups.push({ before, word, after: '' })
      before = ''
    } else if (!last || opens || before) before += text + gap
    else last.after += gap + text
  }
  const last = groups.at(-1)
  if (!last) return [stackOf({ word: before.trim() })]
  last.after += before.trim()
  return groups.map(({ before, word, after }) => {
    const stack = stackOf(word)
    return { ...stack, word: before + stack.word + after, morphs: before + stack.morphs + after }
  })
}

function stackOf({ word, morphs: morphCell = '', glosses: glossCell = '' }: ExampleWord): Stack {
  const [morphs, glosses] = [partsOf(morphCell), partsOf(glossCell)]
  if (!morphs.some(Boolean))
    return { word, morphs: word, gloss: glosses.filter(Boolean).join('.'), isSpelledOut: true }

  const signs = morphs.map(signsOf)
  const boundaries = [...boundariesOf(morphs), signs[signs.length - 1].after]
  const joined = (parts: string[]): string =>
    signs[0].before + parts.map((part, at) => (part || UNKNOWN_GLOSS) + boundaries[at]).join('')
  const printed = joined(signs.map(({ bare }) => bare))
  // Both lines must have the same boundaries, so any others become full stops.
  const matched = signs.map(({ bare }, at) => {
    const gloss = glosses.slice(at, at === signs.length - 1 ? undefined : at + 1).join('.')
    return bare.search(BOUNDARY) < 0 ? gloss.replace(BOUNDARY, '.') : gloss
  })
  const spelling = (text: string): string => text.replace(BOUNDARY, '').normalize().toLowerCase()
  return {
    word,
    morphs: printed,
    gloss: glosses.some(Boolean) ? joined(matched) : '',
    isSpelledOut: spelling(word) === spelling(printed),
  }
}
