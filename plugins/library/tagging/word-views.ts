import type { TableView } from '../../../src/sdk'
import { isKnown, tokensOf, type WordTags } from './word-tags'

const MOST_WORDS = 500

/** The commonest words, each with its tags and their counts. */
export function lexiconView(wordTags: WordTags, tagNames: readonly string[]): TableView {
  const { words, starts, tags, counts } = wordTags
  const tokens = words.map((_, word) => tokensOf(wordTags, word))
  const known = [...words.keys()].filter((word) => isKnown(wordTags, word))
  const tagsOf = (word: number): string =>
    Array.from(
      tags.subarray(starts[word], starts[word + 1]),
      (tag, at) => `${tagNames[tag]} (${counts[starts[word] + at]})`,
    ).join(', ')
  return {
    kind: 'table',
    title: 'Words and their tags',
    note:
      known.length > MOST_WORDS
        ? `The ${MOST_WORDS} commonest of ${known.length} words, each with its commonest tag first.`
        : 'Each word has its commonest tag first.',
    columns: ['Word', 'Tokens', 'Tags'],
    rows: known
      .sort((a, b) => tokens[b] - tokens[a])
      .slice(0, MOST_WORDS)
      .map((word) => [words[word], tokens[word], tagsOf(word)]),
  }
}
