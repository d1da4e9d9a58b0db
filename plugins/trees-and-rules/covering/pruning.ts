import { rowsWhere, type Term } from '../terms'
import { ROUNDING, type Training } from '../training'

/** What a rule is worth, from the weights of its own class and of all that it covers. */
export type Worth = (right: number, total: number) => number

export const precision: Worth = (right, total) => (right + 1) / (total + 2)

/** It orders rules as the accuracy of the whole set does. */
export const accuracy: Worth = (right, total) => right - (total - right)

/**
 * The start of a rule that is worth most on the pruning rows. Of equals it takes the shortest.
 * @param rows They need only include those in which the first term holds.
 */
export function bestStart(
  training: Training,
  terms: readonly Term[],
  rows: Int32Array,
  label: number,
  worth: Worth,
): Term[] {
  let [bestLength, bestWorth] = [0, -Infinity]
  let covered = rows
  terms.forEach((term, at) => {
    covered = rowsWhere(training, covered, term)
    const value = worth(...weigh(training, covered, label))
    if (value > bestWorth + ROUNDING) [bestLength, bestWorth] = [at + 1, value]
  })
  return terms.slice(0, bestLength)
}

export function weigh(
  { labels, weights }: Training,
  rows: Int32Array,
  label: number,
): [right: number, total: number] {
  let right = 0
  let total = 0
  for (let at = 0; at < rows.length; at++) {
    total += weights[rows[at]]
    if (labels[rows[at]] === label) right += weights[rows[at]]
  }
  return [right, total]
}
