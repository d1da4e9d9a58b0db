import type { Column, Condition, Table } from '../../sdk'
import { range } from '../data/column'
import { InputError } from '../errors'

/** The rows in which all the conditions hold. */
export function rowsWhere({ rows, features }: Table, conditions: readonly Condition[]): Int32Array {
  return conditions.reduce(
    (soFar, condition) => {
      const column = features.find(({ name }) => name === condition.subject)
      if (!column) {
        throw new InputError(
          `The learner works out "${condition.subject}" itself, so these instances cannot be listed.`,
        )
      }
      const holds = holdsOfEachValue(column, condition)
      return soFar.filter((row) => holds[column.codes[row]])
    },
    range(0, rows),
  )
}

function holdsOfEachValue({ values, numbers }: Column, condition: Condition): boolean[] {
  if ('oneOf' in condition || 'noneOf' in condition) {
    const named = new Set('oneOf' in condition ? condition.oneOf : condition.noneOf)
    return values.map((value) => named.has(value) === 'oneOf' in condition)
  }
  const { above = -Infinity, atLeast = -Infinity, atMost = Infinity } = condition
  return Array.from(numbers, (number) => number > above && number >= atLeast && number <= atMost)
}
