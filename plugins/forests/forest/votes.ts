import type { NumberPrediction, Prediction } from '../../../src/sdk'
import { countCodes, Tally } from '../../library/votes'
import { isInBag, leafOf, type Compact, type Forest } from './model'

/** Rows go through a tree in batches, while it is in the cache. A batch has this many leaves in all. */
const LEAVES_AT_ONCE = 2 ** 21
const NO_LEAF = -1

/**
 * The mean of the trees' leaves for each row from `start` up to `end`.
 * @param outOfBag For the training rows: only the trees that were grown without a row are asked
 * about it, and a row that every tree had is passed over.
 */
export function* votes(
  { trees, placeStarts, classes, answers, centre }: Forest,
  keys: Compact,
  [start, end]: readonly [number, number],
  outOfBag = false,
): Iterable<{ row: number; prediction: Prediction | NumberPrediction }> {
  const tally = classes && new Tally(countCodes(new Int32Array(answers), classes.length))
  const batch = Math.min(end - start, Math.ceil(LEAVES_AT_ONCE / trees.length))
  const leaves = new Int32Array(batch * trees.length)

  function findLeaves(first: number, last: number): void {
    trees.forEach((tree, at) => {
      for (let row = first; row < last; row++)
        leaves[at * batch + row - first] =
          outOfBag && isInBag(tree, row) ? NO_LEAF : leafOf(tree, placeStarts, keys, row)
    })
  }

  function average(position: number): Prediction | NumberPrediction | undefined {
    tally?.clear()
    let [voters, sum] = [0, 0]
    for (let at = 0; at < trees.length; at++) {
      const leaf = leaves[at * batch + position]
      if (leaf === NO_LEAF) continue
      const { cuts, links, labels, amounts } = trees[at]
      const link = links[leaf]
      voters++
      if (!tally) sum += amounts[link]
      else if (cuts[leaf] === 0) tally.add(link, 1)
      else for (let own = link; own < link + cuts[leaf]; own++) tally.add(labels[own], amounts[own])
    }
    if (voters === 0) return undefined
    return tally ? tally.prediction() : { value: centre + sum / voters }
  }

  for (let first = start; first < end; first += batch) {
    const last = Math.min(end, first + batch)
    findLeaves(first, last)
    for (let row = first; row < last; row++) {
      const prediction = average(row - first)
      if (prediction) yield { row, prediction }
    }
  }
}
