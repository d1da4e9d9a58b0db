import type { Corpus, TableView, View } from '../../../src/sdk'
import { lexiconView } from '../../library/tagging/word-views'
import { leaders } from '../leaders'
import { tagSentence } from './beam'
import { findClue, type ClueSet } from './clues'
import type { Model } from './model'
import { Scorer } from './scorer'
import { KEY_WIDTH } from './templates'
import { NOTHING } from './tokens'

const MOST_WEIGHTS = 500

export function modelViews(model: Model): View[] {
  return [strongestClues(model), lexiconView(model.wordTags, model.tagNames)]
}

/** A rare clue can have a large weight by chance, so weights are ranked with their clues' frequencies. */
function strongestClues(model: Model): TableView {
  const { starts, tags, values } = model.weights
  const found: { set: ClueSet; clue: number; at: number; strength: number }[] = []
  for (const set of model.clueSets) {
    set.keys.counts.forEach((tokens, index) => {
      const clue = set.first + index
      for (let at = starts[clue]; at < starts[clue + 1]; at++)
        if (tokens > 1 && values[at] > 0)
          found.push({ set, clue, at, strength: values[at] * Math.log(tokens) })
    })
  }
  return {
    kind: 'table',
    title: 'The strongest clues',
    note: `At most ${MOST_WEIGHTS}, by weight and frequency. A clue adds its weight to a tag’s score. −1 means the previous token, and +1 the next. Only tokens with a choice of tags are counted.`,
    columns: ['Clue', 'Tag', 'Weight', 'Tokens with the clue'],
    rows: found
      .sort((a, b) => b.strength - a.strength)
      .slice(0, MOST_WEIGHTS)
      .map(({ set, clue, at }) => [
        wordingOf(model, set, clue),
        model.tagNames[tags[at]],
        values[at],
        set.keys.counts[clue - set.first],
      ]),
  }
}

/** The clues for a token of a sentence, given the tags that its neighbours get. */
export function explanation(model: Model, sentence: Corpus, row: number): TableView {
  const scorer = new Scorer(model, sentence)
  const place = { row, start: 0, end: sentence.rows }
  const predictions = tagSentence(scorer, 0, sentence.rows, model.beam)
  predictions.forEach(({ label }, token) => scorer.suppose(token, label))
  const rivals = leaders(predictions[row])
  const { values: words, codes } = sentence.features[0]
  const heading = { kind: 'table', title: `Clues for “${words[codes[row]]}”` } as const
  const columns = ['Clue', ...rivals.map(([tag]) => model.tagNames[tag])]
  const total = ['(Probability)', ...rivals.map(([, probability]) => probability)]
  if (scorer.candidatesAt(row).length === 1)
    return { ...heading, note: 'This word can have only one tag.', columns, rows: [total] }

  const lines = model.clueSets.flatMap((set) => {
    const clue = findClue(set, scorer.tokens.attributes, place)
    if (clue === NOTHING) return []
    return {
      wording: wordingOf(model, set, clue),
      points: rivals.map(([tag]) => weightOf(model, clue, tag)),
    }
  })
  const fromRecords = new Float64Array(model.tagNames.length)
  scorer.addRecords(row, fromRecords)
  lines.push({
    wording: 'how often the word has had the tag',
    points: rivals.map(([tag]) => fromRecords[tag]),
  })
  const say = ({ points: [own, rival = 0] }: (typeof lines)[number]): number =>
    Math.abs(own - rival)
  return {
    ...heading,
    note: 'What each clue adds to the likeliest tags, the most decisive first. −1 means the previous token, and +1 the next. The probability also reflects how well each tag suits the neighbours.',
    columns,
    rows: [
      ...lines
        .filter(({ points }) => points.some((point) => point !== 0))
        .sort((a, b) => say(b) - say(a))
        .map(({ wording, points }) => [wording, ...points]),
      total,
    ],
  }
}

function weightOf({ weights: { starts, tags, values } }: Model, clue: number, tag: number): number {
  const at = tags.subarray(starts[clue], starts[clue + 1]).indexOf(tag)
  return at < 0 ? 0 : values[starts[clue] + at]
}

function wordingOf(
  { attributeNames, symbols }: Model,
  { template, keys, first }: ClueSet,
  clue: number,
): string {
  const parts = template.map(([attribute, offset], part) => {
    const place = offset === 0 ? '' : ` ${offset < 0 ? '−' : '+'}${Math.abs(offset)}`
    return `${attributeNames[attribute]}${place} is “${symbols[keys.vectors[(clue - first) * KEY_WIDTH + part]]}”`
  })
  return parts.join(' and ') || 'any word'
}
