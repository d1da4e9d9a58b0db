import { UNTAGGED, type Context, type Corpus, type Labelled, type Tagger } from '../../src/sdk'
import { tokensOf } from '../library/tagging/word-tags'
import { trainCaseBase } from './case-base'
import type { Model } from './model'
import { fromChoices, fromNotation, furtherCues, type Pattern } from './pattern'
import type { MbtSettings } from './settings'
import { Tagging } from './tagging'
import { openText } from './text'
import { explainToken, modelViews } from './views'
import { learnVocabulary } from './vocabulary'

/**
 * MBT (Daelemans, Zavrel, Berck and Gillis 1996): gives each word an ambitag, and trains one
 * classifier on all tokens, for known words, and one on those of rare words, for unknown words.
 */
export const mbt: Tagger<Model, MbtSettings> = {
  train(data, settings, context) {
    const knownPattern = patternFor('known', data, settings)
    const unknownPattern = patternFor('unknown', data, settings)
    noteUnknownAmbitag(unknownPattern, context)
    const vocabulary = learnVocabulary(data, settings)
    const text = openText(data, vocabulary, data.classes.codes)

    const tokens = text.words.map((word) => tokensOf(vocabulary, word))
    const all = taggedRows(data, tokens, Infinity)
    const known = trainCaseBase(text, all, knownPattern, settings.knownLearner, context)
    context.progress(0.7)

    const rare = taggedRows(data, tokens, settings.rareWords)
    if (rare.length === 0)
      context.note('No word is rare, so MBT learns from all words how to tag unknown ones.')
    const examples = rare.length > 0 ? rare : all
    const unknown = trainCaseBase(text, examples, unknownPattern, settings.unknownLearner, context)
    return { vocabulary, known, unknown }
  },

  *predict(model, items, context) {
    const tagging = new Tagging(model, items, context)
    tagging.run((share) => context.progress(share))
    for (let row = 0; row < items.rows; row++) yield tagging.predictionAt(row)
  },

  summarise: ({ known, unknown }) => ({
    size: known.size + unknown.size,
    details: { known: known.size, unknown: unknown.size },
  }),
  views: modelViews,
  explain: explainToken,
}

function patternFor(words: 'known' | 'unknown', data: Corpus, settings: MbtSettings): Pattern {
  const own =
    settings.patterns === 'ticked'
      ? fromChoices(settings[`${words}Features`])
      : fromNotation(settings[`${words}Pattern`], `${words} words`)
  const pattern = [...own, ...furtherCues(data.features.length, settings.furtherReach)]
  if (pattern.length > 0) return pattern
  throw new Error(`the pattern for ${words} words looks at nothing. Give it at least one feature.`)
}

function noteUnknownAmbitag(pattern: Pattern, context: Context): void {
  if (pattern.some(({ kind, place }) => kind === 'ambitag' && place === 0))
    context.note('Unknown words have no ambitag, so their pattern will do better with F than f.')
}

/** @param tokens How many tagged tokens each word has. */
function taggedRows(
  { features, classes }: Labelled<Corpus>,
  tokens: Int32Array,
  most: number,
): Int32Array {
  const words = features[0].codes
  const rows = new Int32Array(words.length)
  let size = 0
  for (let row = 0; row < words.length; row++)
    if (classes.codes[row] !== UNTAGGED && tokens[words[row]] <= most) rows[size++] = row
  return rows.subarray(0, size)
}
