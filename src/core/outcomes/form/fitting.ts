// A classifier does not know what its classes do, so it may choose a change that its word cannot undergo.
import { MISSING } from '../../../sdk'
import { Dictionary } from '../../data/column'
import { classesOf, type Dataset } from '../../data/dataset'
import { memoised } from '../../memoised'
import { classPredictions, distributionOf } from '../class/predictions'
import type { TrainingClasses } from '../outcome'
import type { Collected } from '../results'
import { UNCHANGED } from './change'
import { rowSpeller } from './spelling'

/** Whether classifiers on this dataset answer only with changes that fit. Those of the first release did not. */
export function takesOnlyFitting({ provenance }: Pick<Dataset, 'provenance'>): boolean {
  return provenance?.spelling?.onlyFitting === true
}

/** The classes of some rows, the commonest first. Ties go by the alphabet, so that no other row has a say. */
export function commonestClasses(dataset: Dataset, rows: Iterable<number>): string[] {
  return byCount(dataset, classCounts(dataset, rows))
}

export function classCounts(dataset: Dataset, rows: Iterable<number>): Int32Array {
  const { codes, values } = classesOf(dataset)
  const counts = new Int32Array(values.length)
  for (const row of rows) counts[codes[row]]++
  return counts
}

/** The classes that have a count, in the order of `commonestClasses`. */
export function byCount(dataset: Dataset, counts: Int32Array): string[] {
  const { values } = classesOf(dataset)
  return [...values.keys()]
    .filter((code) => counts[code] > 0 && values[code] !== MISSING)
    .sort((a, b) => counts[b] - counts[a] || (values[a] < values[b] ? -1 : 1))
    .map((code) => values[code])
}

const ranksIn = memoised(
  (classes: readonly string[]) => new Map(classes.map((name, rank) => [name, rank])),
)

/**
 * In place of each change that makes no form of its word: the likeliest that does, or else the
 * commonest in training that does, or else no change. The probabilities stay the classifier's own.
 * @param rows The row of each prediction.
 */
export function withFittingChanges(
  dataset: Dataset,
  rows: Int32Array,
  collected: Collected,
  trainingClasses: TrainingClasses,
): Collected {
  const { values } = classesOf(dataset)
  const labels = new Dictionary()
  for (const value of values) labels.codeOf(value)
  const spell = rowSpeller(dataset)
  const predictions = classPredictions(collected)

  const predicted = predictions.predicted.map((chosen, item) => {
    const fits = (change: string): boolean => spell([rows[item]], [change]) !== ''
    if (fits(values[chosen])) return chosen
    const commonest = trainingClasses(rows[item])
    const rankOf = (code: number): number => ranksIn(commonest).get(values[code]) ?? values.length
    const likeliest = [...distributionOf(predictions, item)]
      .sort(([a, ofA], [b, ofB]) => ofB - ofA || rankOf(a) - rankOf(b))
      .map(([code]) => values[code])
    return labels.codeOf(likeliest.find(fits) ?? commonest.find(fits) ?? UNCHANGED)
  })
  const novelClasses = labels.values.slice(values.length)
  return {
    ...collected,
    predictions: { ...predictions, predicted },
    ...(novelClasses.length > 0 && { novelClasses }),
  }
}
