import { MISSING, type Column } from '../../sdk'
import type { Dataset } from '../data/dataset'
import { describeHeldOut } from './held-out'
import type { FoldResult, TestedFold } from './predictions'
import type { SplitPlan } from './split'
import { wordsOf } from './words'

export type { TestedFold }

/** The split's dataset and how it was split. */
export interface Design {
  readonly dataset: Dataset
  readonly plan: SplitPlan
}

export interface FoldScore {
  readonly total: number
  readonly correct: number
  readonly accuracy: number
  readonly modelSize: number
  readonly details: FoldResult['details']
}

export interface RunScore {
  readonly total: number
  readonly correct: number
  /** Pooled over items, since folds can be uneven. */
  readonly accuracy: number
  /** The mean over the folds. */
  readonly modelSize: number
  readonly folds: readonly FoldScore[]
  /** A sentence on what the learner was tested on. This and the rest need the `Design`. */
  readonly heldOut?: string
  /** Feature values in a test part that its training part lacked, summed over features and folds. */
  readonly unseenValues?: number
  /** Where classes turn back into words: the words that came out wholly right. */
  readonly words?: Pick<FoldScore, 'total' | 'correct' | 'accuracy'>
  /** Where the classes are ordered: how many classes off a prediction is, on average. */
  readonly meanRankError?: number
}

export interface ConfusionCell {
  readonly gold: number
  /** The code after the dataset's last stands for all novel classes. */
  readonly predicted: number
  readonly count: number
}

/** The one route from predictions to scores, for the app, the command line and every export. */
export function scoreRun(
  classes: Column,
  tested: readonly TestedFold[],
  design?: Design,
): RunScore {
  const folds = tested.map((fold): FoldScore => {
    let total = 0
    let correct = 0
    forEachScored(classes, fold, (gold, predicted) => {
      total++
      if (gold === predicted) correct++
    })
    const { modelSize, details } = fold.result
    return { total, correct, accuracy: correct / total, modelSize, details }
  })
  const sum = (key: 'total' | 'correct' | 'modelSize'): number =>
    folds.reduce((soFar, fold) => soFar + fold[key], 0)
  return {
    total: sum('total'),
    correct: sum('correct'),
    accuracy: sum('correct') / sum('total'),
    modelSize: sum('modelSize') / folds.length,
    folds,
    ...(design && scoreDesign(classes, tested, design)),
  }
}

function scoreDesign(
  classes: Column,
  tested: readonly TestedFold[],
  { dataset, plan }: Design,
): Partial<RunScore> {
  const unseen = tested.flatMap(({ result }) => result.unseen ?? [])
  return {
    heldOut: describeHeldOut(dataset, plan),
    ...(tested.some(({ result }) => result.unseen) && {
      unseenValues: unseen.reduce((sum, { values }) => sum + values, 0),
    }),
    ...(dataset.origin?.spelling && { words: scoreWords(dataset, tested) }),
    ...(dataset.origin?.ordered && { meanRankError: meanRankError(classes, tested) }),
  }
}

function scoreWords(dataset: Dataset, tested: readonly TestedFold[]): RunScore['words'] {
  const words = tested
    .flatMap((fold) => wordsOf(dataset, fold))
    .filter(({ gold }) => gold !== undefined)
  const correct = words.filter(({ gold, predicted }) => gold === predicted).length
  return { total: words.length, correct, accuracy: correct / words.length }
}

function meanRankError(classes: Column, tested: readonly TestedFold[]): number {
  const { declared, values, numbers } = classes
  const scale = [...new Set(numbers.filter(Number.isFinite).sort())]
  const ranks = values.map(
    (value, code) => declared?.indexOf(value) ?? scale.indexOf(numbers[code]),
  )
  let total = 0
  let error = 0
  for (const fold of tested) {
    forEachScored(classes, fold, (gold, predicted) => {
      total++
      error += Math.abs(ranks[gold] - ranks[predicted])
    })
  }
  return error / total
}

/** The cells of the confusion matrix that are not empty, by class code. */
export function confusionCells(classes: Column, tested: readonly TestedFold[]): ConfusionCell[] {
  const novel = classes.values.length
  const width = novel + 1
  const counts = new Map<number, number>()
  for (const fold of tested) {
    forEachScored(classes, fold, (gold, predicted) => {
      const cell = gold * width + Math.min(predicted, novel)
      counts.set(cell, (counts.get(cell) ?? 0) + 1)
    })
  }
  return [...counts]
    .sort(([a], [b]) => a - b)
    .map(([cell, count]) => ({ gold: Math.floor(cell / width), predicted: cell % width, count }))
}

/** A test row without a class is predicted, but not scored. */
function forEachScored(
  classes: Column,
  { test, result }: TestedFold,
  visit: (gold: number, predicted: number) => void,
): void {
  const missing = classes.values.indexOf(MISSING)
  const { predicted } = result.predictions
  for (let item = 0; item < test.length; item++) {
    const gold = classes.codes[test[item]]
    if (gold !== missing) visit(gold, predicted[item])
  }
}
