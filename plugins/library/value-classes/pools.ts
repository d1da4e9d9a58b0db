import { isBoundary } from '../../../src/sdk'

/** How often each value of a feature occurs. */
export type Tally = ReadonlyMap<string, number>

/** Features that draw on the same values, such as the letters of a window. */
export interface Pool {
  /** Positions among the features. */
  readonly features: readonly number[]
  /** Those that are common enough to compare, the commonest first. */
  readonly values: readonly string[]
  /** How many values they have in all. */
  readonly all: number
}

/** Two features share a pool if this much of each one's occurrences are of values that the other has. */
const SHARED = 0.9
/** More would not fit a page, and the likeness of a rarer one is mostly chance. */
const MOST_VALUES = 48
const LEAST_COUNT = 5
/** Fewer have no groups worth finding. */
const LEAST_VALUES = 4

export function poolsOf(tallies: readonly Tally[]): Pool[] {
  const groups: number[][] = []
  tallies.forEach((tally, feature) => {
    const isAlike = (other: number): boolean =>
      Math.min(shareIn(tally, tallies[other]), shareIn(tallies[other], tally)) >= SHARED
    const group = groups.find(([first]) => isAlike(first))
    if (group) group.push(feature)
    else groups.push([feature])
  })
  return groups
    .map((features) => {
      const totals = new Map<string, number>()
      for (const feature of features)
        for (const [value, count] of tallies[feature])
          totals.set(value, (totals.get(value) ?? 0) + count)
      const values = [...totals]
        .filter(([, count]) => count >= LEAST_COUNT)
        .sort(([a, first], [b, second]) => second - first || (a < b ? -1 : 1))
        .slice(0, MOST_VALUES)
        .map(([value]) => value)
      return { features, values, all: totals.size }
    })
    .filter(({ values }) => values.length >= LEAST_VALUES)
}

/** A gap or the edge of a word belongs to no class. */
export function withoutBoundaries(counts: Iterable<readonly [string, number]>): Tally {
  return new Map([...counts].filter(([value, count]) => count > 0 && !isBoundary(value)))
}

function shareIn(tally: Tally, other: Tally): number {
  let [shared, all] = [0, 0]
  for (const [value, count] of tally) {
    all += count
    if (other.has(value)) shared += count
  }
  return shared / all
}
