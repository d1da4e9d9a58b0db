import { UNTAGGED, type Corpus, type Labelled } from '../../../src/sdk'

/** The tags of each word: those that it has in training, and those that a lexicon lists. */
export interface WordTags {
  /** The training words under their own codes, and then those that only the lexicon has. */
  readonly words: readonly string[]
  /** Word w's tags are at `starts[w]` up to `starts[w + 1]`. A word without any is unknown. */
  readonly starts: Int32Array
  /** The commonest first; of equally common ones, the one that the word had first. */
  readonly tags: Int32Array
  /** Zero for a tag that only the lexicon lists. Those come last, the commonest tag overall first. */
  readonly counts: Int32Array
  /** Whether the lexicon lists the word. If so, it may get no other tag than these. */
  readonly listed: Uint8Array
  /** How many tokens have each tag. */
  readonly totals: Int32Array
}

/** The code of a word that neither training nor the lexicon has. */
export const UNSEEN = -1

/** Pairs of a word and a tag, each with its count, in order of first appearance. */
export interface TaggedWords {
  readonly words: readonly number[]
  readonly tags: readonly number[]
  readonly counts: readonly number[]
}

/** Of the rows from `start` up to `end`. */
export function taggedWordsIn(data: Labelled<Corpus>, start: number, end: number): TaggedWords {
  const [{ values, codes }] = data.features
  const tags = data.classes.codes
  const tally = new Tally(values.length)
  for (let row = start; row < end; row++)
    if (tags[row] !== UNTAGGED) tally.add(codes[row], tags[row], 1)
  return tally.entries()
}

/** @param parts What is counted, in order, if that is not the whole corpus. */
export function countWordTags(
  data: Labelled<Corpus>,
  parts: readonly TaggedWords[] = [taggedWordsIn(data, 0, data.classes.codes.length)],
): WordTags {
  const {
    features: [word],
    classes,
    lexicon,
  } = data
  const words = [...word.values]
  const totals = new Int32Array(classes.values.length)
  const tally = new Tally(words.length + (lexicon?.words.length ?? 0))
  for (const part of parts) addAll(part, tally, totals)

  const codes = lexicon && codesByValue(words)
  const entries = (lexicon?.words ?? []).map((form, entry) => {
    const code = codes?.get(form) ?? words.push(form) - 1
    const tags = [...(lexicon?.tags[entry] ?? [])].sort((a, b) => totals[b] - totals[a] || a - b)
    for (const tag of tags) tally.add(code, tag, 0)
    return code
  })
  const listed = new Uint8Array(words.length)
  for (const code of entries) listed[code] = 1
  return { words, ...tally.packed(words.length), listed, totals }
}

function addAll({ words, tags, counts }: TaggedWords, tally: Tally, totals: Int32Array): void {
  for (let at = 0; at < tags.length; at++) {
    tally.add(words[at], tags[at], counts[at])
    totals[tags[at]] += counts[at]
  }
}

/** Counts each word's tags in a chain of entries, in the order in which it had them. Entry 0 ends a chain. */
class Tally {
  private readonly first: Int32Array
  private readonly next = [0]
  private readonly words = [0]
  private readonly tags = [0]
  private readonly counts = [0]

  constructor(words: number) {
    this.first = new Int32Array(words)
  }

  add(word: number, tag: number, count: number): void {
    let last = 0
    let entry = this.first[word]
    for (; entry > 0 && this.tags[entry] !== tag; entry = this.next[entry]) last = entry
    if (entry === 0) {
      entry = this.tags.push(tag) - 1
      this.words.push(word)
      this.counts.push(0)
      this.next.push(0)
      if (last === 0) this.first[word] = entry
      else this.next[last] = entry
    }
    this.counts[entry] += count
  }

  entries(): TaggedWords {
    return { words: this.words.slice(1), tags: this.tags.slice(1), counts: this.counts.slice(1) }
  }

  packed(words: number): Pick<WordTags, 'starts' | 'tags' | 'counts'> {
    const starts = new Int32Array(words + 1)
    const tags = new Int32Array(this.tags.length - 1)
    const counts = new Int32Array(tags.length)
    for (let word = 0, end = 0; word < words; starts[++word] = end) {
      for (let entry = this.first[word]; entry > 0; entry = this.next[entry]) {
        let at = end++
        for (; at > starts[word] && counts[at - 1] < this.counts[entry]; at--) {
          tags[at] = tags[at - 1]
          counts[at] = counts[at - 1]
        }
        tags[at] = this.tags[entry]
        counts[at] = this.counts[entry]
      }
    }
    return { starts, tags, counts }
  }
}

/** For each value of the items' word column, its code in `words`, or `UNSEEN`. */
export function lookUpWords(wordTags: WordTags, { features: [{ values }] }: Corpus): Int32Array {
  const find = wordFinder(wordTags)
  const codes = new Int32Array(values.length)
  for (let code = 0; code < values.length; code++)
    codes[code] = wordTags.words[code] === values[code] ? code : find(values[code])
  return codes
}

/** Gives the code in `words` of any form, or `UNSEEN`. */
export function wordFinder({ words }: WordTags): (form: string) => number {
  let codes: Map<string, number> | undefined
  return (form) => (codes ??= codesByValue(words)).get(form) ?? UNSEEN
}

/** How many tagged tokens a word has in training. */
export function tokensOf({ starts, counts }: WordTags, word: number): number {
  let tokens = 0
  for (let at = starts[word]; at < starts[word + 1]; at++) tokens += counts[at]
  return tokens
}

export function isKnown({ starts }: WordTags, word: number): boolean {
  return word !== UNSEEN && starts[word + 1] > starts[word]
}

export function codesByValue(values: readonly string[]): Map<string, number> {
  const codes = new Map<string, number>()
  for (let code = 0; code < values.length; code++) codes.set(values[code], code)
  return codes
}
