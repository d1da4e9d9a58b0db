// Everything that a table of learners can have as a column.
import { deviation, mean, sum } from '../evaluation/tally'
import type { Cell } from '../exports/report'
import { assignmentsOf } from '../learners/setting-text'
import { differsByWord } from '../reports/study-words'
import { MEASURES, showPoints, type MeasureId } from '../statistics'
import { WORD_KINDS } from '../tagging/familiarity'
import { listed } from '../wording'
import type { AnalysedRun, Analysis } from './analysis'
import type { Choice } from './options'
import { countCell, figureCell, itemsOf, shareCell } from './panel'

/** The tables that start with different columns. */
export type Topic = 'scores' | 'measures' | 'corpus' | 'own'

export interface ScoreColumn extends Choice {
  /** The table that has it unasked. */
  readonly usualIn?: Topic
  /** A heading that it shares with its neighbours. `label` then starts with it. */
  readonly group?: string
  readonly title?: string
  /** Of a run that has a fold. Nothing where the run has no such figure. */
  cell(run: AnalysedRun): Cell | undefined
}

const WORD_LABELS = { known: 'Known words', unknown: 'Unknown words', ambiguous: 'Ambiguous words' }
const WORD_HELP = {
  known: 'Those that have a tag in the training part.',
  unknown: 'Those that have no tag in the training part.',
  ambiguous: 'Those that have several tags in the training part.',
}

export function scoreColumns(study: Analysis): ScoreColumn[] {
  const runs = study.datasets.flatMap(({ learners }) =>
    learners.filter((run) => run.folds.length > 0),
  )
  const datasets = study.datasets.map(({ dataset }) => dataset)
  const isOrdered = datasets.some(({ origin }) => origin?.ordered)
  const isCorpus = runs.some((run) => run.score().corpus)
  return [
    ...accuracyColumns(),
    ...(runs.some((run) => differsByWord(run.score())) ? [wholeWords] : []),
    ...(isOrdered ? [classesOff] : []),
    ...(study.datasets.some(({ folds }) => folds.length > 1) ? foldColumns() : []),
    interval,
    ...(isCorpus ? corpusColumns(runs.some((run) => run.score().corpus?.chunks)) : []),
    ...measureColumns().filter(({ value }) => isOrdered || value !== 'weightedKappa'),
    ...costColumns().filter(({ value }) => !isCorpus || value !== 'compression'),
    ...(runs.some(({ tuning }) => tuning) ? [tuned] : []),
  ]
}

function accuracyColumns(): ScoreColumn[] {
  return [
    {
      ...{ value: 'accuracy', label: 'Accuracy', usualIn: 'scores' },
      help: MEASURES.accuracy.explanation,
      cell: (run) => figureCell(accuracyOf(run), itemsOf(run), true),
    },
    {
      ...{ value: 'right', label: 'Right', usualIn: 'scores' },
      cell: (run) => countCell(run.score().correct, itemsOf(run, { outcome: 'correct' })),
    },
    {
      ...{ value: 'wrong', label: 'Wrong', usualIn: 'scores' },
      cell: (run) =>
        countCell(run.score().total - run.score().correct, itemsOf(run, { outcome: 'wrong' })),
    },
  ]
}

function accuracyOf(run: AnalysedRun): { value: number; note?: string } {
  const { accuracy, total } = run.score()
  return { value: accuracy, note: total === 0 ? 'No test item has a class.' : undefined }
}

const wholeWords: ScoreColumn = {
  ...{ value: 'words', label: 'Whole words', usualIn: 'scores' },
  help: 'The share of the words that came out wholly right.',
  cell(run) {
    const { words } = run.score()
    return words && shareCell(words.accuracy, itemsOf(run, { byWord: true }))
  },
}

const classesOff: ScoreColumn = {
  ...{ value: 'classes-off', label: 'Classes off', usualIn: 'scores' },
  help: 'The mean distance from the true class.',
  cell(run) {
    const value = run.score().meanRankError ?? NaN
    return Number.isNaN(value) ? undefined : { text: value.toFixed(3), value, items: itemsOf(run) }
  },
}

const interval: ScoreColumn = {
  ...{ value: 'interval', label: '95% interval' },
  cell(run) {
    const { interval: range, note } = run.interval() ?? {}
    const text = range ? `${showPoints(range.low)}–${showPoints(range.high)}` : 'undefined'
    return note === undefined ? undefined : { text, help: note }
  },
}

function foldColumns(): ScoreColumn[] {
  const accuracies = (run: AnalysedRun): number[] =>
    run.score().folds.flatMap(({ total, accuracy }) => (total > 0 ? accuracy : []))
  return [
    {
      ...{ value: 'mean', label: 'Mean', usualIn: 'scores' },
      help: 'The mean of the folds’ accuracies, whatever their sizes.',
      cell: (run) => shareCell(mean(accuracies(run)), itemsOf(run)),
    },
    {
      ...{ value: 'deviation', label: 'SD', usualIn: 'scores' },
      help: 'The standard deviation of the folds’ accuracies, in points.',
      cell(run) {
        const value = deviation(accuracies(run))
        return Number.isNaN(value) ? undefined : { text: showPoints(value), value: 100 * value }
      },
    },
  ]
}

function corpusColumns(hasChunks: boolean): ScoreColumn[] {
  const chunkLabels = { precision: 'Chunk precision', recall: 'Chunk recall', f: 'Chunk F' }
  const chunkMeasures = hasChunks ? (['precision', 'recall', 'f'] as const) : []
  return [
    ...WORD_KINDS.map((words): ScoreColumn => ({
      ...{ value: words, label: WORD_LABELS[words], help: WORD_HELP[words], usualIn: 'corpus' },
      cell(run) {
        const { corpus } = run.score()
        return corpus && shareCell(corpus[words].accuracy, itemsOf(run, { words }))
      },
    })),
    {
      ...{ value: 'sentences', label: 'Whole sentences', usualIn: 'corpus' },
      help: 'A sentence is right if all its tagged words are.',
      cell(run) {
        const { corpus } = run.score()
        return corpus && shareCell(corpus.sentences.accuracy, itemsOf(run, { outcome: 'wrong' }))
      },
    },
    ...chunkMeasures.map((measure): ScoreColumn => ({
      ...{ value: `chunk-${measure}`, label: chunkLabels[measure], usualIn: 'corpus' },
      help: measure === 'f' ? 'A chunk is right if its start, end and type are.' : undefined,
      cell(run) {
        const chunks = run.score().corpus?.chunks
        return chunks && shareCell(chunks[measure], itemsOf(run, { outcome: 'wrong' }))
      },
    })),
  ]
}

function measureColumns(): ScoreColumn[] {
  const ids = (Object.keys(MEASURES) as MeasureId[]).filter((id) => id !== 'accuracy')
  return ids.map((id) => ({
    ...{ value: id, label: MEASURES[id].label, help: MEASURES[id].explanation },
    usualIn: 'measures',
    cell: (run) => figureCell(run.measures()[id], itemsOf(run), MEASURES[id].isShare),
  }))
}

function costColumns(): ScoreColumn[] {
  return [
    {
      ...{ value: 'size', label: 'Model size', usualIn: 'scores' },
      cell: (run) => countCell(run.score().modelSize),
    },
    {
      ...{ value: 'unit', label: 'Unit', usualIn: 'scores' },
      cell: (run) => ({ text: unitFor(run.score().modelSize, run.sizeUnit) }),
    },
    {
      ...{ value: 'compression', label: 'Compression', usualIn: 'scores' },
      help: 'How many fewer items the model has than its training part has instance types.',
      cell(run) {
        const types = mean(run.folds.map(({ result }) => result.training?.types ?? NaN))
        return types > 0 ? shareCell(1 - run.score().modelSize / types) : undefined
      },
    },
    ...(['training', 'predicting'] as const).map((stage): ScoreColumn => ({
      value: `${stage}-time`,
      label: stage === 'training' ? 'Training time' : 'Testing time',
      help: 'In seconds, summed over the folds. It depends on the computer.',
      cell({ folds }) {
        const value = sum(folds.map(({ result }) => result.seconds?.[stage] ?? NaN))
        return Number.isNaN(value) ? undefined : { text: value.toFixed(2), value }
      },
    })),
  ]
}

/** A manifest gives the unit in the plural. */
function unitFor(size: number, plural: string): string {
  return Math.round(size) === 1 ? plural.replace(/ies$/, 'y').replace(/s$/, '') : plural
}

const tuned: ScoreColumn = {
  ...{ value: 'tuned', label: 'Tuned to', usualIn: 'own' },
  help: 'The settings that tuning chose, with the number of folds that chose them.',
  cell({ folds, tuning }) {
    const counts = new Map<string, number>()
    for (const { result } of folds) {
      const chosen = Object.entries(result.tuned ?? {})
      const text = chosen.flatMap(([key, value]) => assignmentsOf(key, value)).join(' ')
      counts.set(text, (counts.get(text) ?? 0) + 1)
    }
    const commonest = [...counts].sort(([, a], [, b]) => b - a)
    return (
      tuning && {
        text: listed(
          commonest.map(([text, count]) => `${text} (${count})`),
          3,
        ),
      }
    )
  },
}
