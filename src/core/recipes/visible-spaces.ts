import { mapValues } from '../data/column'
import type { Sheet } from '../data/sheet'

const SIGN = '␣'
const OUTER_SPACES = /^ +|(?<! ) +$/g

/**
 * A recipe that cuts up “ice cream” makes values that start or end with a space, which reading a
 * file would drop. They get a sign for it, unless that would make two values the same.
 */
export function withVisibleSpaces(sheet: Sheet): { sheet: Sheet; notes: string[] } {
  const columns = sheet.columns.map((column) => {
    if (column.type !== 'text') return column
    const signed = mapValues(column, (value) =>
      value.replace(OUTER_SPACES, ({ length }) => SIGN.repeat(length)),
    )
    return signed.values.length === column.values.length ? signed : column
  })
  if (columns.every((column, at) => column === sheet.columns[at])) return { sheet, notes: [] }
  const note = `a space at the start or end of a value is written as ${SIGN}.`
  return { sheet: { ...sheet, columns }, notes: [note] }
}
