import { MISSING, type Corpus } from '../../../src/sdk'
import { codesByValue, isKnown, UNSEEN, type WordTags } from '../../library/tagging/word-tags'
import { spelled, TRAITS, type Spelled } from './spelling'

/** The symbol of an attribute that does not apply, or that training never had. */
export const NOTHING = -1
/** The symbol of every attribute beyond the ends of a sentence. */
export const EDGE = 0

// A token's attributes are its spelling traits, then these, and then the corpus's further features.
export const TAG = TRAITS.length
export const KNOWN_TAGS = TAG + 1
export const USUAL_TAG = TAG + 2
export const OTHER_CASE_TAGS = TAG + 3
export const FURTHER = TAG + 4

export function attributeNames({ features }: Corpus): string[] {
  return [
    ...TRAITS.map(({ name }) => name),
    ...['tag', 'known tags', 'usual tag', 'tags in the other case'],
    ...features.slice(1).map(({ name }) => name),
  ]
}

/** Numbers the strings that attributes can be. The tags come straight after `EDGE`. */
export class Symbols {
  private readonly codes: Map<string, number>

  constructor(
    readonly names: string[],
    private readonly canGrow: boolean,
  ) {
    this.codes = codesByValue(names)
    if (this.codes.get(names[EDGE]) === EDGE) this.codes.delete(names[EDGE])
  }

  static startingWith(tagNames: readonly string[]): Symbols {
    return new Symbols(['(outside the sentence)', ...tagNames], true)
  }

  codeOf(name: string | undefined): number {
    if (name === undefined) return NOTHING
    const code = this.codes.get(name)
    if (code !== undefined || !this.canGrow) return code ?? NOTHING
    this.codes.set(name, this.names.length)
    return this.names.push(name) - 1
  }
}

export function symbolOfTag(tag: number): number {
  return EDGE + 1 + tag
}

/** What is known of the words in some rows. */
export interface Knowledge {
  readonly wordTags: WordTags
  readonly start: number
  readonly end: number
}

/** A corpus as the tagger sees it. */
export interface Tokens {
  /** For each attribute, each row's symbol. The tags are still to be filled in. */
  readonly attributes: readonly Int32Array[]
  /** Each row's code among the model's words, or `UNSEEN`. */
  readonly words: Int32Array
  /** The same for the word in lower case or, if it is so already, with a capital. */
  readonly otherCases: Int32Array
}

/** A tag is among a word's known tags if it has this share of the count of the usual one. */
const LEAST_SHARE = 0.02

export function describeTokens(
  corpus: Corpus,
  knowledge: readonly Knowledge[],
  symbols: Symbols,
): Tokens {
  const [{ values, codes }, ...further] = corpus.features
  // Items list all of training's words too, and a sentence to explain has only a few of them.
  const used = [...new Set(codes)]
  const spellings = used.map((value) => spelled(values[value]))
  const byValue = (codeOf: (spelling: Spelled) => number): Int32Array => {
    const result = new Int32Array(values.length)
    for (let at = 0; at < used.length; at++) result[used[at]] = codeOf(spellings[at])
    return perRow(result, codes)
  }
  const wordCodes = codesByValue(knowledge[0].wordTags.words)
  const words = byValue(({ word }) => wordCodes.get(word) ?? UNSEEN)
  const otherCases = byValue((spelling) => wordCodes.get(otherCase(spelling)) ?? UNSEEN)
  const looked = (looking: Int32Array, nameOf: typeof knownTags): Int32Array => {
    const result = new Int32Array(corpus.rows)
    for (const { wordTags, start, end } of knowledge) {
      const found = new Int32Array(wordTags.words.length + 1)
      for (let row = start; row < end; row++) {
        const word = looking[row]
        found[word + 1] ||= symbols.codeOf(
          isKnown(wordTags, word) ? nameOf(wordTags, word, symbols) : '(none)',
        )
        result[row] = found[word + 1]
      }
    }
    return result
  }
  const attributes = [
    ...TRAITS.map(({ of }) => byValue((spelling) => symbols.codeOf(of(spelling)))),
    new Int32Array(corpus.rows).fill(NOTHING),
    looked(words, knownTags),
    looked(words, usualTag),
    looked(otherCases, knownTags),
    ...further.map((column) =>
      perRow(
        Int32Array.from(column.values, (value) =>
          value === MISSING ? NOTHING : symbols.codeOf(value),
        ),
        column.codes,
      ),
    ),
  ]
  return { attributes, words, otherCases }
}

function perRow(byValue: Int32Array, codes: Int32Array): Int32Array {
  const result = new Int32Array(codes.length)
  for (let row = 0; row < codes.length; row++) result[row] = byValue[codes[row]]
  return result
}

function knownTags({ starts, tags, counts }: WordTags, word: number, { names }: Symbols): string {
  const start = starts[word]
  const known: number[] = []
  for (let at = start; at < starts[word + 1]; at++)
    if (counts[at] >= LEAST_SHARE * counts[start]) known.push(symbolOfTag(tags[at]))
  if (known.length === 1) return names[known[0]]
  return known
    .sort((a, b) => a - b)
    .map((symbol) => names[symbol])
    .join(' or ')
}

function usualTag({ starts, tags }: WordTags, word: number, { names }: Symbols): string {
  return names[symbolOfTag(tags[starts[word]])]
}

/** Gives nothing that could be a word if the script has no case. */
function otherCase({ word, lower }: Spelled): string {
  const other = lower === word ? word.replace(/^./u, (first) => first.toUpperCase()) : lower
  return other === word ? MISSING : other
}
