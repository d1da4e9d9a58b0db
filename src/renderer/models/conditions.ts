import { MISSING, type Condition, type Subject } from '../../sdk'

/** The condition that a form starts from. */
export function blankCondition({ name, type }: Subject): Condition {
  return type === 'numeric' ? { subject: name } : { subject: name, oneOf: [MISSING] }
}

/** The values that a condition names, or nothing if it sets bounds. */
export function valuesOf(condition: Condition): readonly string[] | undefined {
  if ('oneOf' in condition) return condition.oneOf
  return 'noneOf' in condition ? condition.noneOf : undefined
}
