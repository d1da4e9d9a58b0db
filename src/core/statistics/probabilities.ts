// The measures that read class distributions. Those are sparse, and are never filled out.
import type { Column } from '../../sdk'
import { isAssembled } from '../evaluation/predictions'
import { forEachScored, type TestedFold } from '../evaluation/scores'
import { mean, sum } from '../evaluation/tally'
import { counted } from '../wording'
import { undefinedFigure, type Figure } from './figure'

interface ProbabilityScores {
  readonly logLoss: Figure
  /** The mean over the true classes, each against the rest. */
  readonly auc: Figure
  aucOf(className: string): Figure
}

/** Pairs of a member of a class and an outsider, and those that the member wins. A tie is half a win. */
interface Contest {
  readonly pairs: number
  readonly wins: number
}

const ACROSS_FOLDS =
  'No fold has items both in a class and outside it, so items of different folds are compared.'

export function scoreProbabilities(
  classes: Column,
  folds: readonly TestedFold[],
): ProbabilityScores {
  if (folds.some(({ result }) => isAssembled(result))) {
    const none = undefinedFigure('The answers are put together from parts, without probabilities.')
    return { logLoss: none, auc: none, aucOf: () => none }
  }
  const members = probabilitiesOfTrueClass(classes, folds)
  // Models differ in their priors, so across folds even a constant learner would seem to rank.
  const withinFolds = folds.map((fold) => contestsOf(classes, [fold]))
  const byClass = members.map((_, code) => areaOf(withinFolds.map((contests) => contests[code])))
  const isLacking = (area: number, code: number): boolean =>
    Number.isNaN(area) && members[code].length > 0
  const across = byClass.some(isLacking) ? contestsOf(classes, folds) : []
  const figures = byClass.map((area, code) =>
    isLacking(area, code) ? figureOf(areaOf([across[code]]), ACROSS_FOLDS) : figureOf(area),
  )
  const defined = figures.filter(({ value }) => !Number.isNaN(value))
  const byName = new Map(figures.map((figure, code) => [classes.values[code], figure]))
  return {
    logLoss: logLoss(members),
    auc: figureOf(mean(defined.map(({ value }) => value)), defined.find(({ note }) => note)?.note),
    aucOf: (name) => byName.get(name) ?? figureOf(NaN),
  }
}

function figureOf(area: number, note?: string): Figure {
  return Number.isNaN(area)
    ? undefinedFigure('It needs test items both in a class and outside it.')
    : { value: area, ...(note && { note }) }
}

function areaOf(contests: readonly Contest[]): number {
  return sum(contests.map(({ wins }) => wins)) / sum(contests.map(({ pairs }) => pairs))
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

function contestsOf(classes: Column, folds: readonly TestedFold[]): Contest[] {
  const members = probabilitiesOfTrueClass(classes, folds)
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
    return { wins: wins[code] + overUnlisted, pairs: sorted.length * outsiders }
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
