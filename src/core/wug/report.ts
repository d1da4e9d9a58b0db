import { figureCell } from '../dashboard/panel'
import type { Block, Cell, ScatterChart, Table } from '../exports/report'
import { correlate, showFigure, showP, type Correlation } from '../statistics'
import { probabilityOf, type WordAnswers } from './answers'
import type { WugPair } from './pairs'

/** A scatter plot with more series than this cannot be read. */
const MOST_SERIES = 6
/** Fewer words than this give no correlation. */
const LEAST_WORDS = 3

/** The correlations, a scatter plot for each model, and every probability. */
export function wugBlocks(
  pairs: readonly WugPair[],
  models: readonly string[],
  areRatings: boolean,
): Block[] {
  const measure = areRatings ? 'Mean rating' : 'Share of people'
  const classes = classesByUse(pairs)
  return [
    correlations(pairs, models, classes),
    ...models.map((model, at) => scatter(pairs, { model, at, measure }, classes)),
    {
      kind: 'table',
      title: 'Probabilities',
      columns: [
        ...['Word', 'Answer', measure].map((title) => ({ title })),
        ...models.map((title) => ({ title, group: 'Probability' })),
      ],
      rows: pairs.map(({ word, answer, human, probabilities }) => [
        { text: word },
        { text: answer },
        ...[human, ...probabilities].map((value) => figureCell({ value })),
      ]),
    },
  ]
}

/** Each model's own answer to each word that the recipe keeps. */
export function answerTable(
  words: readonly string[],
  models: readonly { label: string; answers: readonly (WordAnswers | undefined)[] }[],
): Table {
  return {
    kind: 'table',
    title: 'Answers',
    columns: [
      { title: 'Word' },
      ...models.flatMap(({ label }) =>
        ['Answer', 'Probability'].map((title) => ({ title, group: label })),
      ),
    ],
    rows: words.flatMap((text, row) => {
      const given = models.flatMap(({ answers }) => answers[row] ?? [])
      return given.length > 0 ? [[{ text }, ...given.flatMap(answerCells)]] : []
    }),
  }
}

/** A change, such as a>ä, makes nothing of a word that lacks what it changes. */
function answerCells(word: WordAnswers): Cell[] {
  const text = word.spell(word.predicted)
  if (text === '') return [{ text: `${word.predicted.join(' ')} (does not fit)` }, { text: '–' }]
  return [{ text }, figureCell({ value: probabilityOf(word, text) })]
}

function correlations(
  pairs: readonly WugPair[],
  models: readonly string[],
  classes: readonly string[],
): Table {
  const byClass = classes.map((name) => ({
    name,
    own: pairs.filter((pair) => pair.class === name),
  }))
  const sets = [
    { name: 'All answers', own: pairs },
    ...byClass.filter(({ own }) => own.length >= LEAST_WORDS && own.length < pairs.length),
  ]
  const parts = ['Value', '95% interval', 'p']
  return {
    kind: 'table',
    title: 'Correlation with people',
    notes: [
      'Several answers to one word are not independent, so a row that has them gives no interval or p.',
    ],
    columns: [
      ...['Model', 'Answer', 'Pairs'].map((title) => ({ title })),
      ...["Pearson's r", "Spearman's ρ"].flatMap((group) =>
        parts.map((title) => ({ title, group, align: 'right' as const })),
      ),
    ],
    rows: models.flatMap((model, at) =>
      sets.map(({ name, own }) => {
        const { pearson, spearman } = correlate(
          own.map(({ probabilities }) => probabilities[at]),
          own.map(({ human }) => human),
        )
        const areIndependent = new Set(own.map(({ row }) => row)).size === own.length
        return [
          { text: model },
          { text: name },
          { text: String(pearson.pairs), value: pearson.pairs },
          ...[pearson, spearman].flatMap((one) => correlationCells(one, areIndependent)),
        ]
      }),
    ),
  }
}

function correlationCells({ value, note, interval, p }: Correlation, isTested: boolean): Cell[] {
  const none = { text: '–' }
  const span = interval && `${showFigure(interval.low)} to ${showFigure(interval.high)}`
  return [
    figureCell({ value, note }),
    isTested && span ? { text: span } : none,
    isTested && !Number.isNaN(p) ? { text: showP(p), value: p } : none,
  ]
}

function scatter(
  pairs: readonly WugPair[],
  { model, at, measure }: { model: string; at: number; measure: string },
  classes: readonly string[],
): ScatterChart {
  const shown = classes.slice(0, MOST_SERIES - 1)
  const series = [...shown, 'Other answers'].map((label, place) => ({
    label,
    points: pairs
      .filter((pair) =>
        place < shown.length ? pair.class === label : !shown.some((name) => name === pair.class),
      )
      .map(({ word, answer, human, probabilities }) => ({
        x: probabilities[at],
        value: human,
        ...(human !== 0 && { label: answer === label ? word : answer }),
      })),
  }))
  return {
    kind: 'scatter',
    title: model,
    along: { label: "The model's probability", min: 0, max: 1 },
    measure: { label: measure },
    series: series.filter(({ points }) => points.length > 0),
  }
}

/** The classes that people favoured most come first. */
function classesByUse(pairs: readonly WugPair[]): string[] {
  const totals = new Map<string, number>()
  for (const { class: name, human } of pairs) {
    if (name !== undefined) totals.set(name, (totals.get(name) ?? 0) + (human || 0))
  }
  return [...totals].sort(([, a], [, b]) => b - a).map(([name]) => name)
}
