import type { ModelAccount, TableView, View } from '../../src/sdk'
import { open } from './glossing'
import type { Model, Ranker } from './model'
import { examplesOf, morphsOf, shapesOf, wordsOf, type Morph } from './morphs'
import { isPunctuation } from './spelling'

const MOST_ROWS = 5000
const MOST_SHAPES = 6

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`
}

export function modelViews(model: Model): View[] {
  const morphs = [...morphsOf(model.inventory).values()]
    .filter(({ allomorph: { shape, gloss } }) => !(isPunctuation(shape) && isPunctuation(gloss)))
    .sort((one, other) => other.tokens - one.tokens)
  const stems = morphs.filter(({ allomorph }) => allomorph.isStem)
  const others = morphs.filter(({ allomorph }) => !allomorph.isStem)
  return [
    lexiconView(model, 'Stems', stems),
    lexiconView(model, 'Affixes and grammatical words', others),
    confidenceView(model.fromMorphs ?? model.fromWords),
  ].filter(({ rows }) => rows.length > 0)
}

function lexiconView(model: Model, title: string, morphs: readonly Morph[]): TableView {
  const { annotator } = open(model)
  const hasTags = morphs.some(({ allomorph }) => annotator.tagOf(allomorph))
  const extent = morphs.length > MOST_ROWS ? `The ${MOST_ROWS} commonest.` : 'The commonest first.'
  return {
    kind: 'table',
    title,
    note: `${extent} A shape is what stands for the morph in a word, and ∅ is nothing.`,
    columns: [
      'Morph',
      'Gloss',
      ...(hasTags ? ['Tag'] : []),
      'Shapes',
      'Tokens',
      'Words',
      'Examples',
    ],
    rows: morphs.slice(0, MOST_ROWS).map((morph) => {
      const { allomorph, tokens } = morph
      const shapes = shapesOf(morph)
      return [
        allomorph.morph || shapes[0],
        allomorph.gloss,
        ...(hasTags ? [annotator.tagOf(allomorph)] : []),
        shapes.slice(0, MOST_SHAPES).join(', ') + (shapes.length > MOST_SHAPES ? ', …' : ''),
        tokens,
        wordsOf(morph).length,
        examplesOf(morph),
      ]
    }),
  }
}

function confidenceView({ reliability }: Ranker): TableView {
  return {
    kind: 'table',
    title: 'Confidence',
    note: 'Training words that were held out, by the probability of their first analysis. The probabilities were fitted to these words.',
    columns: ['Probability', 'Tokens', 'Mean probability', 'Wholly right'],
    rows: reliability
      .flatMap(([words, confidence, right], bin) => {
        const [from, to] = [bin, bin + 1].map((edge) => percent(edge / reliability.length))
        const row = [`${from} to ${to}`, words, percent(confidence / words), percent(right / words)]
        return words > 0 ? [row] : []
      })
      .reverse(),
  }
}

export function account({ settings, inventory, fromMorphs }: Model): ModelAccount {
  const hasLexicon = inventory.allomorphs.some(({ listedTag }) => listedTag !== undefined)
  const sentences = [
    'The shapes of each morph were learned by aligning the training words with their analyses.',
    hasLexicon && 'A lexicon supplied further morphs and shapes.',
    fromMorphs && 'Where the morphs of a word were given, only their glosses were chosen.',
    'The candidates for a word were its analyses in training and, unless it was frequent there, those found by a beam search over known shapes, in which one stem could be left unknown.',
    settings.names && 'An unknown stem with a capital could be glossed as itself.',
    `A log-linear model ranked them from left to right by their frequency, their morphs, the neighbouring words and glosses, ${settings.translations ? 'the free translation, ' : ''}and the most similar training sentences.`,
    'It was trained on candidates made for each tenth of the training data from the rest, and its probabilities were calibrated by logistic regression on held-out tenths.',
  ]
  return { methods: sentences.filter(Boolean).join(' ') }
}
