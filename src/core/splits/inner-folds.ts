import { takeRows } from '../data/column'
import type { Dataset } from '../data/dataset'
import type { Random } from '../random'
import { dealFolds, packOf, strataOf, unitsIn, type Division } from './dealing'
import { groupsOf, type Grouping } from './groups'

export const INNER_FOLDS = 5

/** Folds of a training part, for choosing something on it alone. One row or group gives none. */
export function innerFolds(
  dataset: Dataset,
  rows: Int32Array,
  grouping: Grouping,
  random: Random,
): Division[] {
  // The dataset's own class codes are in an order that its test rows have a say in.
  const own = takeRows(strataOf(dataset), rows)
  const codes = new Int32Array(dataset.rows)
  rows.forEach((row, at) => (codes[row] = own.codes[at]))

  const pack = packOf({ ...own, codes }, rows, groupsOf(dataset, grouping, rows))
  const units = unitsIn(pack)
  return units < 2 ? [] : dealFolds(pack, Math.min(INNER_FOLDS, units), random)
}
