import { UNTAGGED, type Corpus, type Labelled } from '../../../src/sdk'
import { enlarged } from '../enlarged'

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

interface TagCount {
  readonly tag: number
  count: number
}

export function countWordTags({ features: [word], classes, lexicon }: Labelled<Corpus>): WordTags {
  const words = [...word.values]
  const totals = new Int32Array(classes.values.length)
  const byWord = words.map((): TagCount[] => [])
  countTokens(word.codes, classes.codes, byWord, totals)

  const codes = lexicon && codesByValue(words)
  const entries = (lexicon?.words ?? []).map((form, entry) => {
    const code = codes?.get(form) ?? words.push(form) - 1
    const own = (byWord[code] ??= [])
    const tags = [...(lexicon?.tags[entry] ?? [])].sort((a, b) => totals[b] - totals[a] || a - b)
    for (const tag of tags) entryFor(own, tag)
    return code
  })
  const listed = new Uint8Array(words.length)
  for (const code of entries) listed[code] = 1
  return { words, ...packed(byWord), listed, totals }
}

/** A link is a tag, its count and the next link. */
const [COUNT, NEXT, LINK] = [1, 2, 3]

function countTokens(
  words: Int32Array,
  tags: Int32Array,
  byWord: TagCount[][],
  totals: Int32Array,
): void {
  // Each word has a chain of links, which are close together as objects would not be.
  const firstLinks = new Int32Array(byWord.length)
  let links = new Int32Array(LINK * (byWord.length + 1))
  let end = LINK
  for (let row = 0; row < tags.length; row++) {
    const tag = tags[row]
    if (tag === UNTAGGED) continue
    let last = 0
    let link = firstLinks[words[row]]
    for (; link !== 0 && links[link] !== tag; link = links[link + NEXT]) last = link
    if (link === 0) {
      if (end === links.length) links = enlarged(links, 2 * end)
      link = end
      end += LINK
      links[link] = tag
      if (last === 0) firstLinks[words[row]] = link
      else links[last + NEXT] = link
    }
    links[link + COUNT]++
    totals[tag]++
  }
  firstLinks.forEach((first, word) => {
    for (let link = first; link !== 0; link = links[link + NEXT])
      byWord[word].push({ tag: links[link], count: links[link + COUNT] })
  })
}

function entryFor(own: TagCount[], tag: number): TagCount {
  for (let at = 0; at < own.length; at++) if (own[at].tag === tag) return own[at]
  return own[own.push({ tag, count: 0 }) - 1]
}

function packed(byWord: TagCount[][]): Pick<WordTags, 'starts' | 'tags' | 'counts'> {
  const starts = new Int32Array(byWord.length + 1)
  const tags: number[] = []
  const counts: number[] = []
  byWord.forEach((own, word) => {
    if (own.length > 1) own.sort((a, b) => b.count - a.count)
    for (const { tag, count } of own) {
      tags.push(tag)
      counts.push(count)
    }
    starts[word + 1] = tags.length
  })
  return { starts, tags: new Int32Array(tags), counts: new Int32Array(counts) }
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
