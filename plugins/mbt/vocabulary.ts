import type { Corpus, Labelled } from '../../src/sdk'
import { countWordTags, tokensOf, type WordTags } from '../library/tagging/word-tags'
import type { MbtSettings } from './settings'

/** What MBT knows of each word. */
export interface Vocabulary extends WordTags {
  readonly tagNames: readonly string[]
  /** A word's usual tags, joined. Empty for an unknown word. */
  readonly ambitags: readonly string[]
  /** Whether it is among the commonest, which patterns tell apart. */
  readonly isFrequent: Uint8Array
}

export function learnVocabulary(data: Labelled<Corpus>, settings: MbtSettings): Vocabulary {
  const wordTags = countWordTags(data)
  const tagNames = data.classes.values
  return {
    ...wordTags,
    tagNames,
    ambitags: wordTags.words.map((_, word) =>
      ambitagOf(wordTags, word, tagNames, settings.ambitagThreshold),
    ),
    isFrequent: markFrequent(wordTags, settings.frequentWords),
  }
}

/** By falling count and then by name, so that `N;V` and `V;N` differ. The commonest always stays. */
function ambitagOf(
  wordTags: WordTags,
  word: number,
  tagNames: readonly string[],
  threshold: number,
): string {
  const { starts, tags, counts } = wordTags
  const start = starts[word]
  if (starts[word + 1] === start + 1) return tagNames[tags[start]]
  const tokens = tokensOf(wordTags, word)
  const kept: number[] = []
  for (let at = start; at < starts[word + 1]; at++)
    if (counts[at] === counts[start] || 100 * counts[at] >= threshold * tokens) kept.push(at)
  return kept
    .sort((a, b) => counts[b] - counts[a] || byName(tagNames[tags[a]], tagNames[tags[b]]))
    .map((at) => tagNames[tags[at]])
    .join(';')
}

function markFrequent(wordTags: WordTags, most: number): Uint8Array {
  const { words } = wordTags
  const tokens = new Int32Array(words.length).map((_, word) => tokensOf(wordTags, word))
  const least = Math.max(1, tokens.toSorted().at(-most) ?? 0)
  const candidates: number[] = []
  for (let word = 0; word < words.length; word++) if (tokens[word] >= least) candidates.push(word)
  candidates.sort((a, b) => tokens[b] - tokens[a] || byName(words[a], words[b]))
  const marks = new Uint8Array(words.length)
  for (const word of candidates.slice(0, most)) marks[word] = 1
  return marks
}

function byName(first: string, second: string): number {
  return first < second ? -1 : 1
}
