import { rowsWhere, type Term } from '../terms'
import { ROUNDING, type Training } from '../training'

export interface Parts {
  readonly growing: Int32Array
  readonly pruning: Int32Array
}

/** One random number gives this many choices among three. */
const CHOICES_IN_A_DRAW = 18

/** Sets aside for pruning a random one of every three rows of the class, and of every three others. */
export function setAside(
  { labels }: Training,
  rows: Int32Array,
  label: number,
  random: () => number,
): Parts {
  const growing = new Int32Array(rows.length)
  const pruning = new Int32Array(Math.floor(rows.length / 3))
  const waiting = new Int32Array(6)
  const ends = Int32Array.of(0, 3)
  let [grown, pruned, draw] = [0, 0, 0]
  for (let at = 0; at < rows.length; at++) {
    const side = labels[rows[at]] === label ? 1 : 0
    const start = 3 * side
    waiting[ends[side]++] = rows[at]
    if (ends[side] < start + 3) continue
    if (pruned % CHOICES_IN_A_DRAW === 0) draw = Math.floor(random() * 3 ** CHOICES_IN_A_DRAW)
    pruning[pruned++] = waiting[start + (draw % 3)]
    growing[grown++] = waiting[start + ((draw + 1) % 3)]
    growing[grown++] = waiting[start + ((draw + 2) % 3)]
    draw = (draw / 3) | 0
    ends[side] = start
  }
  for (const row of [...waiting.subarray(0, ends[0]), ...waiting.subarray(3, ends[1])])
    growing[grown++] = row
  return { growing: growing.subarray(0, grown), pruning: pruning.subarray(0, pruned) }
}

/** What a rule is worth, from the weights of its own class and of all that it covers. */
export type Worth = (right: number, total: number) => number

export const precision: Worth = (right, total) => (right + 1) / (total + 2)

/** It orders rules as the accuracy of the whole set does. */
export const accuracy: Worth = (right, total) => right - (total - right)

/** The start of a rule that is worth most on the pruning rows. Of equals it takes the shortest. */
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
