import type { Confusion } from '../../core/bridge'

/** More cells than this squared would stall the window. The list of errors has them all. */
export const MOST_CLASSES = 80

/** Each class with its number of items, the commonest first. */
export function classTotals(cells: readonly Confusion[]): [name: string, items: number][] {
  const byClass = new Map<string, number>()
  for (const { gold, predicted, count } of cells) {
    byClass.set(gold, (byClass.get(gold) ?? 0) + count)
    byClass.set(predicted, byClass.get(predicted) ?? 0)
  }
  return [...byClass].sort(([, a], [, b]) => b - a)
}

/** Whether the classes that fit in a matrix have most of the items. Whole pronunciations do not. */
export function suitsMatrix(cells: readonly Confusion[]): boolean {
  const totals = classTotals(cells)
  const itemsOf = (some: typeof totals): number => some.reduce((sum, [, items]) => sum + items, 0)
  return itemsOf(totals.slice(0, MOST_CLASSES)) >= itemsOf(totals) / 2
}
