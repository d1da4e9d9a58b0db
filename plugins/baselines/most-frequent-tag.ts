import type { Prediction, SettingsOf, Tagger, View } from '../../src/sdk'
import {
  countWordTags,
  isKnown,
  lookUpWords,
  tokensOf,
  UNSEEN,
  type WordTags,
} from '../library/tagging/word-tags'
import { lexiconView } from '../library/tagging/word-views'
import { noteWordsOnly } from '../library/tagging/words-only'
import type { mostFrequentTagSettings } from './manifest'

/** Tags with their counts, the answer first. */
type Ranking = readonly (readonly [tag: number, count: number])[]

interface Model {
  readonly tagNames: readonly string[]
  readonly wordTags: WordTags
  readonly unknown: Ranking
}

/** Gives each word the tag that it has most often in training; of equally common ones, its first. */
export const mostFrequentTag: Tagger<Model, SettingsOf<typeof mostFrequentTagSettings>> = {
  train(data, { unknown }, context) {
    noteWordsOnly('The most frequent tag', data, context)
    const wordTags = countWordTags(data)
    const counts = unknown === 'rarest-words' ? tagsOfRarestWords(wordTags) : wordTags.totals
    const ranking = [...counts.entries()].sort(([, a], [, b]) => b - a)
    return { tagNames: data.classes.values, wordTags, unknown: ranking }
  },

  predict(model, items) {
    const guess = predictionFrom(model.unknown)
    const byValue = Array.from(lookUpWords(model.wordTags, items), (word) =>
      isKnown(model.wordTags, word) ? predictionFrom(rankingOf(model, word)) : guess,
    )
    return Array.from(items.features[0].codes, (value) => byValue[value])
  },

  summarise: ({ wordTags }) => ({
    size: wordTags.words.filter((_, word) => isKnown(wordTags, word)).length,
  }),

  views: (model) => [lexiconView(model.wordTags, model.tagNames), rankingView(model, UNSEEN)],
  explain: (model, items, _context, row) => [
    rankingView(model, lookUpWords(model.wordTags, items)[items.features[0].codes[row]]),
  ],
}

/** In all but the smallest corpus, the rarest words are those that occur once. */
function tagsOfRarestWords(wordTags: WordTags): Int32Array {
  const { words, starts, tags, counts, totals } = wordTags
  const tokens = words.map((_, word) => tokensOf(wordTags, word) || Infinity)
  const fewest = tokens.reduce((a, b) => Math.min(a, b), Infinity)
  const byTag = new Int32Array(totals.length)
  tokens.forEach((own, word) => {
    if (own !== fewest) return
    for (let at = starts[word]; at < starts[word + 1]; at++) byTag[tags[at]] += counts[at]
  })
  return byTag
}

/** A word that only the dictionary has is judged by how common its tags are in the whole corpus. */
function rankingOf({ wordTags }: Model, word: number): Ranking {
  const { starts, tags, counts, totals } = wordTags
  const start = starts[word]
  return Array.from(tags.subarray(start, starts[word + 1]), (tag, at) => [
    tag,
    counts[start] > 0 ? counts[start + at] : totals[tag],
  ])
}

function predictionFrom(ranking: Ranking): Prediction {
  const sum = ranking.reduce((total, [, count]) => total + count, 0)
  return {
    label: ranking[0][0],
    distribution: ranking
      .map(([tag, count]) => [tag, sum > 0 ? count / sum : 1 / ranking.length] as const)
      .filter(([, share]) => share > 0),
  }
}

function rankingView(model: Model, word: number): View {
  const { wordTags, tagNames, unknown } = model
  const known = isKnown(wordTags, word)
  const ranking = known ? rankingOf(model, word) : unknown.filter(([, count]) => count > 0)
  return {
    kind: 'table',
    title: known ? `The tags of “${wordTags.words[word]}”` : 'Tags for unknown words',
    note:
      known && tokensOf(wordTags, word) === 0
        ? 'Only the dictionary has this word, so it gets whichever of its tags is commonest in training.'
        : 'The first tag is the answer, whatever the context.',
    columns: ['Tag', 'Tokens'],
    rows: ranking.map(([tag, count]) => [tagNames[tag], count]),
  }
}
