import { concordance } from '../../library/concordance'
import { meanOf } from '../scales'
import type { Forest } from './model'
import { votes } from './votes'

/** A figure that cannot be had, such as C where only one class occurs, is left out. */
export interface OutOfBag {
  /** How many training rows some tree was grown without. */
  readonly rows: number
  readonly accuracy?: number
  /** The share of the commonest class. */
  readonly baseline?: number
  /** Only for two classes. */
  readonly c?: number
  readonly rmse?: number
  readonly r2?: number
}

/** How well each training row is predicted by the trees that were grown without it. */
export function outOfBag(forest: Forest): OutOfBag {
  const [observed, predicted, chances]: number[][] = [[], [], []]
  for (const { row, prediction } of votes(forest, forest.keys, [0, forest.answers.length], true)) {
    observed.push(forest.answers[row])
    predicted.push('value' in prediction ? prediction.value : prediction.label)
    if ('label' in prediction)
      chances.push(prediction.distribution.find(([label]) => label === 1)?.[1] ?? 0)
  }
  const rows = observed.length
  const mean = (of: (answer: number, at: number) => number): number =>
    meanOf(Float64Array.from(observed, of))
  if (rows === 0) return { rows }
  if (!forest.classes) {
    const centre = mean((answer) => answer)
    const variance = mean((answer) => (answer - centre) ** 2)
    const error = mean((answer, at) => (answer - predicted[at]) ** 2)
    return { rows, rmse: Math.sqrt(error), ...(variance > 0 && { r2: 1 - error / variance }) }
  }
  const counts = forest.classes.map(() => 0)
  for (const answer of observed) counts[answer]++
  return {
    rows,
    accuracy: observed.filter((answer, at) => answer === predicted[at]).length / rows,
    baseline: Math.max(...counts) / rows,
    ...(counts.length === 2 && !counts.includes(0) && { c: concordance(chances, observed) }),
  }
}
