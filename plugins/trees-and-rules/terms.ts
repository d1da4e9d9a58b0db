import type { Condition, Rule } from '../../src/sdk'
import type { Scale, Training } from './training'

/** A condition as training uses it: the feature's key lies in a range. An unknown value fails it. */
export interface Term {
  readonly feature: number
  readonly low: number
  readonly high: number
  /** For a group of symbols: the keys in that range which belong to it. */
  readonly members?: ReadonlySet<number>
}

/** The same for equal terms. */
export function nameOf({ feature, low, high, members = new Set() }: Term): string {
  return [feature, low, high, ...members].join(' ')
}

/** The same for equal terms in any order. */
export function nameOfAll(terms: readonly Term[]): string {
  return terms.map(nameOf).sort().join()
}

/** Working space, since most terms keep few of the rows that they are given. */
let kept = new Int32Array(0)

/** The rows in which a term holds, in their order. */
export function rowsWhere({ keys }: Training, rows: Int32Array, term: Term): Int32Array {
  const { low, high, members } = term
  const column = keys[term.feature]
  if (kept.length < rows.length) kept = new Int32Array(rows.length)
  const found = kept
  let size = 0
  // Without a branch, which the processor would often guess wrong.
  for (let at = 0; at < rows.length; at++) {
    const key = column[rows[at]]
    found[size] = rows[at]
    size += ~((key - low) | (high - key)) >>> 31
  }
  const inRange = found.slice(0, size)
  return members ? inRange.filter((row) => members.has(column[row])) : inRange
}

export function rowsWhereAll(
  training: Training,
  rows: Int32Array,
  terms: readonly Term[],
): Int32Array {
  return terms.reduce((left, term) => rowsWhere(training, left, term), rows)
}

export function conditionOf(scales: readonly Scale[], term: Term): Condition {
  const { low, high, members = [low] } = term
  const { name: subject, isNumeric, symbols, numbers, size } = scales[term.feature]
  if (!isNumeric) return { subject, oneOf: Array.from(members, (key) => symbols[key]) }
  return {
    subject,
    ...(low > 0 && { above: numbers[low - 1] }),
    ...(high < size - 1 && { atMost: numbers[high] }),
  }
}

/** The rule as a user reads it, with one condition for each feature. */
export function ruleOf({ scales, classes }: Training, terms: readonly Term[], label: number): Rule {
  const byFeature = new Map<number, Term>()
  for (const term of terms) byFeature.set(term.feature, both(byFeature.get(term.feature), term))
  const conditions = Array.from(byFeature.values(), (term) => conditionOf(scales, term))
  return { conditions, outcome: classes[label] }
}

/** A later group of symbols is always part of an earlier one. */
function both(earlier: Term | undefined, later: Term): Term {
  if (!earlier) return later
  const [low, high] = [Math.max(earlier.low, later.low), Math.min(earlier.high, later.high)]
  return { ...later, low, high }
}
