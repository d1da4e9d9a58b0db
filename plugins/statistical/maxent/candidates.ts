import { tokensOf, UNSEEN, type WordTags } from '../../library/tagging/word-tags'
import { countCodes } from '../../library/votes'

/** The open tags are the fewest that cover this share of all pairs of a word and a tag. */
const OPEN_SHARE = 0.998

/**
 * Gives the tags that a word may get. One that is common or in the lexicon keeps to its own, and
 * any other may also get an open tag.
 */
export function candidateFinder(
  wordTags: WordTags,
  commonWords: number,
): (word: number) => Int32Array {
  const { starts, tags, listed } = wordTags
  const open = openTags(wordTags)
  const isOpen = new Set(open)
  const found = new Array<Int32Array | undefined>(listed.length)
  const find = (word: number): Int32Array => {
    const own = tags.subarray(starts[word], starts[word + 1])
    if (own.length > 0 && (listed[word] || tokensOf(wordTags, word) >= commonWords)) return own
    const closed = own.filter((tag) => !isOpen.has(tag))
    return closed.length > 0 ? Int32Array.from([...open, ...closed]) : open
  }
  return (word) => (word === UNSEEN ? open : (found[word] ??= find(word)))
}

function openTags({ tags, counts, totals }: WordTags): Int32Array {
  const attested = tags.filter((_, at) => counts[at] > 0)
  const words = countCodes(attested, totals.length)
  const ranked = Int32Array.from(words.keys()).sort((a, b) => words[b] - words[a] || a - b)
  let size = 0
  for (let covered = 0; covered < OPEN_SHARE * attested.length; size++)
    covered += words[ranked[size]]
  return ranked.slice(0, size).sort()
}
