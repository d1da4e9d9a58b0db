import { MISSING, type Column } from '../../sdk'
import type { FoldResult } from './predictions'

/** A finished job with the rows that it tested. */
export interface TestedFold {
  readonly test: Int32Array
  readonly result: FoldResult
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
}

export interface ConfusionCell {
  readonly gold: number
  readonly predicted: number
  readonly count: number
}

/** The one route from predictions to scores, for the app, the command line and every export. */
export function scoreRun(classes: Column, tested: readonly TestedFold[]): RunScore {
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
  }
}

/** The cells of the confusion matrix that are not empty, by class code. */
export function confusionCells(classes: Column, tested: readonly TestedFold[]): ConfusionCell[] {
  const width = classes.values.length
  const counts = new Map<number, number>()
  for (const fold of tested) {
    forEachScored(classes, fold, (gold, predicted) => {
      const cell = gold * width + predicted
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
