// Turns boxes into the conditions that users read and edit, and back.
import { MISSING, type Column, type Condition, type Rule, type Table } from '../../src/sdk'
import type { Feature } from '../library/features'
import { isWithin } from '../library/rules/coverage'
import type { Model } from './model'
import type { Box, Side } from './space/sides'
import { ruleOf } from './views/family-table'
import { familyAt } from './views/shown'

export function ruleAt(model: Model, place: number): Rule {
  const names = model.features.map(({ name }) => name)
  return model.written?.[place] ?? ruleOf(familyAt(model, place), names)
}

/** The boxes of some rules, in the codes of a table that follows the training data. */
export function boxesOf(rules: readonly Rule[], features: readonly Feature[], table: Table): Box[] {
  const readers = features.map(({ metric, index }) =>
    metric === 'numeric' ? rangeOf : setReader(table.features[index]),
  )
  return rules.map(({ conditions }) =>
    features.map(({ name }, at) => {
      const own = conditions.filter(({ subject }) => subject === name)
      return own.length === 0 ? null : readers[at](own)
    }),
  )
}

function setReader({ values, numbers }: Column): (conditions: readonly Condition[]) => Side {
  const codeOf = new Map(values.map((value, code) => [value, code]))
  const holds = (condition: Condition, code: number): boolean => {
    if ('oneOf' in condition) return condition.oneOf.includes(values[code])
    if ('noneOf' in condition) return !condition.noneOf.includes(values[code])
    return isWithin(numbers[code], condition)
  }
  return (conditions) => {
    const listing = conditions.find((condition) => 'oneOf' in condition)
    const codes = listing?.oneOf.flatMap((value) => codeOf.get(value) ?? []) ?? codeOf.values()
    return [...new Set(codes)]
      .filter((code) => conditions.every((other) => other === listing || holds(other, code)))
      .sort((a, b) => a - b)
  }
}

function rangeOf(conditions: readonly Condition[]): Side {
  const [first] = conditions
  const named = conditions.length === 1 && 'oneOf' in first ? first.oneOf : []
  if (named.length === 1 && named[0] === MISSING) return []
  let [low, high] = [-Infinity, Infinity]
  for (const condition of conditions) {
    if ('oneOf' in condition || 'noneOf' in condition)
      throw new Error(`"${condition.subject}" holds numbers, so a rule must give it bounds.`)
    const { above, atLeast = low, atMost = high } = condition
    low = Math.max(low, atLeast, above === undefined ? low : justAbove(above))
    high = Math.min(high, atMost)
  }
  return [low, high]
}

/** Far enough above for the gap to survive squaring, and nearer than 15 digits can write. */
function justAbove(number: number): number {
  return number + (Math.abs(number) || 1) * Number.EPSILON
}
