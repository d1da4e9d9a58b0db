import { logChoices } from '../bits'
import type { Counts } from './conjunctions'

/**
 * Fisher's exact test, one-sided: the chance of so few errors in `part`, if it were drawn at random
 * from `whole`. Weights are rounded to whole instances.
 */
export function fisherP(part: Counts, whole: Counts): number {
  const errors = Math.round(part.errors)
  const drawn = errors + Math.round(part.total - part.errors)
  const wrong = Math.round(whole.errors)
  const right = Math.round(whole.total - whole.errors)
  const all = logChoices(wrong + right, drawn)
  const chanceOf = (count: number): number =>
    2 ** (logChoices(wrong, count) + logChoices(right, drawn - count) - all)

  // The terms fall away from the mean, so the tail on the far side of it is the short one to sum.
  const isLow = errors * (wrong + right) <= drawn * wrong
  const [fewest, most] = [Math.max(0, drawn - right), Math.min(drawn, wrong)]
  const step = isLow ? -1 : 1
  let tail = 0
  for (let count = isLow ? errors : errors + 1; count >= fewest && count <= most; count += step) {
    const chance = chanceOf(count)
    tail += chance
    if (chance <= tail * Number.EPSILON) break
  }
  return Math.min(1, isLow ? tail : 1 - tail)
}
