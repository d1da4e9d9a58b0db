// The measures that read class distributions. Those are sparse, and are never filled out.
import type { Column } from '../../sdk'
import { isAssembled } from '../evaluation/predictions'
import { forEachScored, type TestedFold } from '../evaluation/scores'
import { sum } from '../evaluation/tally'
import { counted } from '../wording'
import { undefinedFigure, type Figure } from './figure'

interface ProbabilityScores {
  readonly logLoss: Figure
  /** The mean over the true classes, each against the rest. */
  readonly auc: Figure
  aucOf(className: string): Figure
}

export function scoreProbabilities(
  classes: Column,
  folds: readonly TestedFold[],
): ProbabilityScores {
  if (folds.some(({ result }) => isAssembled(result))) {
    const none = undefinedFigure('The answers are put together from parts, without probabilities.')
    return { logLoss: none, auc: none, aucOf: () => none }
  }
  const members = probabilitiesOfTrueClass(classes, folds)
  const areas = areasUnderCurves(classes, folds, members)
  const byName = new Map(areas.map((area, code) => [classes.values[code], area]))
  const figureOf = (value = NaN): Figure =>
    Number.isNaN(value)
      ? undefinedFigure('It needs test items both in a class and outside it.')
      : { value }
  const defined = areas.filter(Number.isFinite)
  return {
    logLoss: logLoss(members),
    auc: figureOf(sum(defined) / defined.length),
    aucOf: (name) => figureOf(byName.get(name)),
  }
}

/** For each class, the probabilities that its own items gave it, in rising order. */
function probabilitiesOfTrueClass(classes: Column, folds: readonly TestedFold[]): Float64Array[] {
  const members = classes.values.map((): number[] => [])
  for (const fold of folds) {
    const { starts, classes: codes, probabilities } = fold.result.predictions
    forEachScored(classes, fold, (gold, _, item) => {
      let at = starts[item]
      while (at < starts[item + 1] && codes[at] !== gold) at++
      members[gold].push(at < starts[item + 1] ? probabilities[at] : 0)
    })
  }
  return members.map((probabilities) => Float64Array.from(probabilities).sort())
}

function logLoss(members: readonly Float64Array[]): Figure {
  const impossible = sum(members.map((sorted) => countUpTo(sorted, 0)))
  if (impossible > 0) {
    const note = `The true class of ${counted(impossible, 'item')} was given no probability at all.`
    return { value: Infinity, note }
  }
  const losses = members.map((sorted) => sorted.reduce((loss, p) => loss - Math.log(p), 0))
  return { value: sum(losses) / sum(members.map(({ length }) => length)) }
}

/** The share of pairs of a member and an outsider that the member wins. A tie is half a win. */
function areasUnderCurves(
  classes: Column,
  folds: readonly TestedFold[],
  members: readonly Float64Array[],
): number[] {
  const wins = new Float64Array(members.length)
  const listedOutsiders = new Float64Array(members.length)
  for (const fold of folds) {
    const { starts, classes: codes, probabilities } = fold.result.predictions
    forEachScored(classes, fold, (gold, _, item) => {
      for (let at = starts[item]; at < starts[item + 1]; at++) {
        const code = codes[at]
        if (code === gold || code >= members.length) continue
        wins[code] += winsOver(members[code], probabilities[at])
        listedOutsiders[code]++
      }
    })
  }
  const total = sum(members.map(({ length }) => length))
  return members.map((sorted, code) => {
    const outsiders = total - sorted.length
    const overUnlisted = (outsiders - listedOutsiders[code]) * winsOver(sorted, 0)
    return (wins[code] + overUnlisted) / (sorted.length * outsiders)
  })
}

function winsOver(sorted: Float64Array, value: number): number {
  const notAbove = countUpTo(sorted, value)
  const isTied = notAbove > 0 && sorted[notAbove - 1] === value
  const below = isTied ? countUpTo(sorted, value, false) : notAbove
  return sorted.length - (notAbove + below) / 2
}

function countUpTo(sorted: Float64Array, value: number, inclusive = true): number {
  let low = 0
  let high = sorted.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if (sorted[middle] < value || (inclusive && sorted[middle] === value)) low = middle + 1
    else high = middle
  }
  return low
}
