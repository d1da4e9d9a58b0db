// A learner reports figures of its own, under names that Kindred does not know in advance.
import { mean } from '../data/tally'
import type { FoldResult } from '../outcomes/results'

/** Each number in a fold's details, or in a named group there, with the names that lead to it. */
export function ownFigures({ details }: FoldResult): { path: string[]; figure: number }[] {
  return entriesOf(details)
    .flatMap(([key, value]) => [
      { path: [key], figure: value },
      ...entriesOf(value).map(([inner, figure]) => ({ path: [key, inner], figure })),
    ])
    .flatMap(({ path, figure }) => (typeof figure === 'number' ? { path, figure } : []))
}

/** The one name that the contract gives a meaning: see `ModelSummary`. */
export const STORED_VALUES = 'storedValues'

/** The mean over some folds, if their learner reports the figure. */
export function storedValuesOf(folds: readonly Pick<FoldResult, 'details'>[]): number | undefined {
  const counts = folds.map(({ details }) => details[STORED_VALUES])
  const isReported = counts.every((count) => typeof count === 'number')
  return isReported && counts.length > 0 ? mean(counts) : undefined
}

function entriesOf(value: unknown): [string, unknown][] {
  return value && typeof value === 'object' && !Array.isArray(value) ? Object.entries(value) : []
}
