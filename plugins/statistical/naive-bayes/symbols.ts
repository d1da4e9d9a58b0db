import { MISSING, type Column } from '../../../src/sdk'
import { cellOf, tabulate, type ClassTable } from '../../library/weights/class-table'

/** How often each value of a feature occurs with each class. */
export interface Symbols {
  readonly kind: 'symbols'
  readonly name: string
  readonly values: readonly string[]
  readonly table: ClassTable
  /** For each class, its instances in which the feature is not missing. */
  readonly present: Int32Array
  /** The number of values, without the missing one. */
  readonly distinct: number
}

export function countSymbols(column: Column, classes: Column): Symbols {
  const { name, values, codes } = column
  const missing = values.indexOf(MISSING)
  const present = new Int32Array(classes.values.length)
  for (let row = 0; row < codes.length; row++)
    if (codes[row] !== missing) present[classes.codes[row]]++
  const distinct = values.length - (missing < 0 ? 0 : 1)
  return { kind: 'symbols', name, values, table: tabulate(column, classes), present, distinct }
}

/**
 * P(value given class) for each class, or nothing if the value is missing or unseen.
 * @param heldLabel The class of one instance with this value that is to be left out.
 */
export function symbolProbabilities(
  { values, table, present, distinct }: Symbols,
  value: number,
  smoothing: number,
  heldLabel = -1,
): Float64Array | undefined {
  const held = heldLabel < 0 ? 0 : 1
  if (value >= values.length || values[value] === MISSING || table.totals[value] === held) return
  const heldCell = held ? cellOf(table, { value, label: heldLabel }) : -1
  const shares = new Float64Array(present.length)
  for (let cell = table.starts[value]; cell < table.starts[value + 1]; cell++)
    shares[table.labels[cell]] = table.counts[cell] - (cell === heldCell ? 1 : 0)
  for (let label = 0; label < shares.length; label++) {
    const total = present[label] - (label === heldLabel ? 1 : 0)
    shares[label] = (shares[label] + smoothing) / (total + smoothing * distinct)
  }
  return shares
}
