import type { Column, NumberSetting, Settings } from '../../sdk'
import { Dictionary, NO_NUMBERS, range, takeRows } from '../data/column'
import type { Sheet } from '../data/sheet'
import { LAST_PADDING, PADDINGS } from '../data/word-places'
import { columnIfAny, type StepOption } from './options'

export const PADDING_OPTION = {
  type: 'text',
  label: 'Empty position',
  help: 'The sign for a position beyond the edge. It should not occur in the data.',
  rare: true,
  guess(sheet: Sheet, earlier: Settings) {
    const words =
      'word' in earlier ? columnIfAny(sheet, earlier.word || earlier.analysis) : undefined
    const occurs = (sign: string): boolean =>
      words
        ? words.values.some((word) => word.includes(sign))
        : sheet.columns.some(({ values }) => values.includes(sign))
    return PADDINGS.find((sign) => !occurs(sign)) ?? LAST_PADDING
  },
} as const satisfies StepOption

export function windowOptions(
  units: string,
  left: number,
  right: number,
): { left: NumberSetting; right: NumberSetting; padding: typeof PADDING_OPTION } {
  const width = { type: 'integer', min: 0, max: 20 } as const
  return {
    left: {
      ...width,
      label: 'To the left',
      help: `How many ${units} before it count.`,
      default: left,
    },
    right: {
      ...width,
      label: 'To the right',
      help: `How many ${units} after it count.`,
      default: right,
    },
    padding: PADDING_OPTION,
  }
}

export interface Window {
  readonly left: number
  readonly right: number
  readonly padding: string
}

export function offsetsOf({ left, right }: Window): number[] {
  return [...range(-left, right + 1)]
}

/** "letter -1", "letter 0", "letter +1". */
export function nameAt(name: string, offset: number): string {
  return `${name} ${offset > 0 ? '+' : ''}${offset}`
}

/** The column as it is `offset` rows away, padded where that leaves the row's word or sentence. */
export function shifted(
  column: Column,
  offset: number,
  sequenceOf: Int32Array,
  padding: string,
): Column {
  return lookedUp(column, nameAt(column.name, offset), padding, (row) =>
    sequenceOf[row + offset] === sequenceOf[row] ? row + offset : -1,
  )
}

/** A column in which each row holds the cell of the row that `sourceOf` gives, or padding for -1. */
export function lookedUp(
  column: Column,
  name: string,
  padding: string,
  sourceOf: (row: number) => number,
): Column {
  const known = column.values.indexOf(padding)
  const padCode = known < 0 ? column.values.length : known
  const codes = new Int32Array(column.codes.length)
  for (let row = 0; row < codes.length; row++) {
    const source = sourceOf(row)
    codes[row] = source < 0 ? padCode : column.codes[source]
  }
  const values = known < 0 ? [...column.values, padding] : column.values
  // Taking every row drops the values that no longer occur.
  return takeRows(
    { name, type: 'text', codes, values, numbers: NO_NUMBERS },
    range(0, codes.length),
  )
}

/** Builds a text column a cell at a time. */
export class ColumnBuilder {
  private readonly dictionary = new Dictionary()
  private readonly codes: number[] = []

  add(cell: string): void {
    this.codes.push(this.dictionary.codeOf(cell))
  }

  finish(name: string): Column {
    const { values } = this.dictionary
    return { name, type: 'text', codes: new Int32Array(this.codes), values, numbers: NO_NUMBERS }
  }
}
