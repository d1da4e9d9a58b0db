import type { Column } from '../../sdk'

export interface Types {
  /** For each row, its type. Types are numbered in order of first appearance. */
  readonly typeOf: Int32Array
  readonly firstRows: Int32Array
}

/** Tells which rows agree in all of these columns. */
export function typesOf(columns: readonly Column[], rows: number): Types {
  const typeOf = new Int32Array(rows)
  const firstRows: number[] = []
  // An open-addressed table of each type's first row plus one, which needs no string for a row.
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * rows + 1)))
  const mask = slots.length - 1
  const agree = (row: number, other: number): boolean =>
    columns.every(({ codes }) => codes[row] === codes[other])
  for (let row = 0; row < rows; row++) {
    let hash = 0
    for (const { codes } of columns) {
      hash = Math.imul(hash ^ codes[row], 0x9e3779b1)
      hash ^= hash >>> 15
    }
    let slot = hash & mask
    while (slots[slot] > 0 && !agree(row, slots[slot] - 1)) slot = (slot + 1) & mask
    if (slots[slot] === 0) slots[slot] = row + 1
    const first = slots[slot] - 1
    typeOf[row] = first === row ? firstRows.push(row) - 1 : typeOf[first]
  }
  return { typeOf, firstRows: new Int32Array(firstRows) }
}
