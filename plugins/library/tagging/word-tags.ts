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

export function countWordTags({ features: [word], classes, lexicon }: Labelled<Corpus>): WordTags {
  const words = [...word.values]
  const totals = new Int32Array(classes.values.length)
  const byWord = words.map(() => new Map<number, number>())
  classes.codes.forEach((tag, row) => {
    if (tag === UNTAGGED) return
    const own = byWord[word.codes[row]]
    own.set(tag, (own.get(tag) ?? 0) + 1)
    totals[tag]++
  })

  const codes = lexicon && codesByValue(words)
  const listed = (lexicon?.words ?? []).map((form, entry) => {
    const code = codes?.get(form) ?? words.push(form) - 1
    const own = (byWord[code] ??= new Map())
    const tags = [...(lexicon?.tags[entry] ?? [])].sort((a, b) => totals[b] - totals[a] || a - b)
    for (const tag of tags) own.set(tag, own.get(tag) ?? 0)
    return code
  })

  const pairs = byWord.flatMap((own) => [...own].sort(([, a], [, b]) => b - a))
  const starts = new Int32Array(words.length + 1)
  byWord.forEach(({ size }, code) => (starts[code + 1] = starts[code] + size))
  const isListed = new Uint8Array(words.length)
  for (const code of listed) isListed[code] = 1
  return {
    words,
    starts,
    tags: Int32Array.from(pairs, ([tag]) => tag),
    counts: Int32Array.from(pairs, ([, count]) => count),
    listed: isListed,
    totals,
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

function codesByValue(values: readonly string[]): Map<string, number> {
  return new Map(values.map((value, code) => [value, code]))
}
