import { MISSING } from '../../../src/sdk'
import type { Factor } from './design'

/** The values that training had: in the declared order or else alphabetical, and the missing one last. */
export function levelsOf({ values, declared = [], counts }: Factor): number[] {
  const compare = values.every((value) => Number.isFinite(Number(value)))
    ? (a: string, b: string) => Number(a) - Number(b)
    : new Intl.Collator('en').compare
  const places = new Map(declared.map((value, place) => [value, place]))
  const placeOf = (level: number): number =>
    values[level] === MISSING ? declared.length + 1 : (places.get(values[level]) ?? declared.length)
  return [...values.keys()]
    .filter((level) => counts[level] > 0)
    .sort((a, b) => placeOf(a) - placeOf(b) || compare(values[a], values[b]))
}

/** The missing value is the reference only if there is no other. */
export function referenceOf(factor: Factor, rule: 'first' | 'commonest'): number {
  const { values, counts } = factor
  const levels = levelsOf(factor)
  if (rule === 'first') return levels[0]
  return levels.reduce((best, level) =>
    values[level] !== MISSING && counts[level] > counts[best] ? level : best,
  )
}
