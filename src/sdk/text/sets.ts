import { MISSING } from '../data'
import { printedValue } from './letters'

/** Up to this length, values are letters or segments, and their commas need no spaces. */
const SHORT = 2

/** A value in a set. It is quoted where it could be taken for the set's own signs or words. */
export function memberText(value: string): string {
  if (value === MISSING) return '(missing)'
  return /[\s,{}"]|^(\*|\(missing\))$/.test(value) ? JSON.stringify(value) : printedValue(value)
}

/** What stands between the values of a set. */
export function commaFor(values: readonly string[]): string {
  return values.every((value) => [...value].length <= SHORT) ? ',' : ', '
}

/**
 * Some values as linguists print a set. One value alone has no braces.
 * @param most How many are written out. The rest are counted.
 * @example setText(['b', 'd', 'g']) // '{b,d,g}'
 */
export function setText(values: readonly string[], most = Infinity): string {
  if (values.length === 1) return memberText(values[0])
  const first = values.slice(0, most)
  const more = values.length > most ? ` and ${values.length - most} more` : ''
  return `{${first.map(memberText).join(commaFor(first))}${more}}`
}
