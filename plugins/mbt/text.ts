import { UNTAGGED, type Corpus } from '../../src/sdk'
import { isKnown, lookUpWords } from '../library/tagging/word-tags'
import type { Vocabulary } from './vocabulary'

/** A corpus as the patterns read it. */
export interface Text {
  readonly corpus: Corpus
  readonly vocabulary: Vocabulary
  /** For each value of the word column, its code in the vocabulary. */
  readonly words: Int32Array
  /** For each token, the number of its sentence. */
  readonly sentences: Int32Array
  /** For each token, its tag so far. An unknown word has none at first. */
  readonly tags: Int32Array
}

/** A token starts with the tag that it is given, or else with its word's commonest. */
export function openText(corpus: Corpus, vocabulary: Vocabulary, given?: Int32Array): Text {
  const words = lookUpWords(vocabulary, corpus)
  const { rows, sentenceStarts, features } = corpus
  const sentences = new Int32Array(rows)
  for (let next = 1; next < sentenceStarts.length; next++)
    sentences.fill(next, sentenceStarts[next - 1], sentenceStarts[next])

  const tags = given?.slice() ?? new Int32Array(rows).fill(UNTAGGED)
  for (let row = tags.indexOf(UNTAGGED); row >= 0; row = tags.indexOf(UNTAGGED, row + 1)) {
    const word = words[features[0].codes[row]]
    if (isKnown(vocabulary, word)) tags[row] = vocabulary.tags[vocabulary.starts[word]]
  }
  return { corpus, vocabulary, words, sentences, tags }
}

/** A token's code in the vocabulary. */
export function wordAt({ words, corpus }: Text, row: number): number {
  return words[corpus.features[0].codes[row]]
}
