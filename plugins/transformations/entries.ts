import type { Corpus, Labelled } from '../../src/sdk'
import { stretchesOf, wordTagsOutside } from '../library/tagging/held-out'
import { isKnown, lookUpWords, tokensOf, type WordTags } from '../library/tagging/word-tags'

/** What is known of a word. */
export interface Entry {
  /** The commonest first. An unknown word has none. */
  readonly tags: readonly number[]
  /** How many tagged tokens it has. */
  readonly tokens: number
  /** Whether a dictionary lists it. */
  readonly listed: boolean
}

/** Row `r` has the entry `list[codes[r]]`. */
export interface Entries {
  readonly list: readonly Entry[]
  readonly codes: Int32Array
}

const PARTS = 10
const UNKNOWN: Entry = { tags: [], tokens: 0, listed: false }

export function entriesOf(wordTags: WordTags, items: Corpus): Entries {
  const list: Entry[] = []
  return {
    list,
    codes: lookUp(wordTags, lookUpWords(wordTags, items), items.features[0].codes, list),
  }
}

/** For each training token, what the other parts of the text tell of its word. */
export function heldOutEntries(data: Labelled<Corpus>): Entries {
  const list: Entry[] = []
  const codes = new Int32Array(data.rows)
  for (const { wordTags, start, end } of wordTagsOutside(data, stretchesOf(data, PARTS))) {
    const values = data.features[0].codes.subarray(start, end)
    codes.set(lookUp(wordTags, lookUpWords(wordTags, data), values, list), start)
  }
  return { list, codes }
}

/** The tag itself if the word may have it, and otherwise the likeliest that it may have. */
export function withinDictionary({ listed, tags }: Entry, tag: number): number {
  return listed && !tags.includes(tag) ? tags[0] : tag
}

/** Adds an entry to the list for each distinct value, and gives each value's position there. */
function lookUp(
  wordTags: WordTags,
  words: Int32Array,
  values: Int32Array,
  list: Entry[],
): Int32Array {
  const entryCodes = new Int32Array(words.length).fill(-1)
  const codes = new Int32Array(values.length)
  for (let row = 0; row < values.length; row++) {
    const value = values[row]
    if (entryCodes[value] < 0) entryCodes[value] = list.push(entryOf(wordTags, words[value])) - 1
    codes[row] = entryCodes[value]
  }
  return codes
}

function entryOf(wordTags: WordTags, word: number): Entry {
  if (!isKnown(wordTags, word)) return UNKNOWN
  const { starts, listed } = wordTags
  const tags: number[] = []
  for (let at = starts[word]; at < starts[word + 1]; at++) tags.push(wordTags.tags[at])
  return { tags, tokens: tokensOf(wordTags, word), listed: listed[word] === 1 }
}
