import { MISSING } from '../../sdk'
import type { Item, ItemFilter, ItemPage, Paging } from '../bridge'
import { cellOf } from '../data/column'
import { classesOf, type Dataset } from '../data/dataset'
import { distributionOf, labelsOf } from '../evaluation/predictions'
import type { TestedFold } from '../evaluation/scores'

export interface NumberedFold extends TestedFold {
  /** From 1. */
  readonly number: number
}

/** A page of the items that pass the filter, fold by fold and then in the order of the file. */
export function pageOfItems(
  dataset: Dataset,
  folds: readonly NumberedFold[],
  filter: Omit<ItemFilter, 'runId'> & Paging,
): ItemPage {
  const classes = classesOf(dataset)
  const counts = { scored: 0, correct: 0, wrong: 0, unscored: 0 }
  const items: Item[] = []
  for (const fold of folds) {
    if (filter.fold !== undefined && fold.number !== filter.fold) continue
    const labels = labelsOf(classes, fold.result)
    fold.test.forEach((row, position) => {
      const gold = cellOf(classes, row)
      const predicted = labels[fold.result.predictions.predicted[position]]
      if (gold !== (filter.gold ?? gold) || predicted !== (filter.predicted ?? predicted)) return

      const before = counts[filter.outcome]
      counts[gold === MISSING ? 'unscored' : gold === predicted ? 'correct' : 'wrong']++
      if (gold !== MISSING) counts.scored++
      const passes = counts[filter.outcome] > before
      if (passes && before >= filter.start && items.length < filter.count) {
        items.push(itemAt(dataset, fold, position))
      }
    })
  }
  return { counts, items, columns: describingColumns(dataset).map(({ name }) => name) }
}

/** Every column but the class. Ignored ones count too: they often say which word a row is. */
export function describingColumns({ columns, roles }: Dataset): Dataset['columns'] {
  return columns.filter(({ name }) => name !== roles.class)
}

function itemAt(dataset: Dataset, { number, test, result }: NumberedFold, position: number): Item {
  const classes = classesOf(dataset)
  const labels = labelsOf(classes, result)
  const row = test[position]
  const orNull = (cell: string): string | null => (cell === MISSING ? null : cell)
  return {
    fold: number,
    position,
    line: dataset.lines[row],
    cells: describingColumns(dataset).map((column) => orNull(cellOf(column, row))),
    gold: orNull(cellOf(classes, row)),
    predicted: labels[result.predictions.predicted[position]],
    distribution: [...distributionOf(result.predictions, position)]
      .map(([code, probability]) => ({ name: labels[code], probability }))
      .sort((a, b) => b.probability - a.probability),
  }
}
