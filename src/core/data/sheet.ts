import { MISSING, type Column } from '../../sdk'
import { InputError } from '../errors'
import { listed } from '../wording'
import { cellOf, missingCount } from './column'
import type { Roles } from './dataset'

/** The rows and columns of a source, before any column has a role. */
export interface Sheet {
  /** The file's name, for messages. */
  readonly file: string
  readonly rows: number
  /** Their names are unique. */
  readonly columns: readonly Column[]
  /** The line of the file on which each row starts. */
  readonly lines: Int32Array
  /** In a corpus, whose rows are tokens: the first row of each sentence, and then `rows`. */
  readonly sentenceStarts?: Int32Array
  /** Where the rows come from several files or texts: the name and first row of each. */
  readonly documents?: readonly { readonly name: string; readonly start: number }[]
  /** What the format makes the class, and what it keeps from being a feature. */
  readonly defaultRoles?: Roles
}

export interface ColumnSummary {
  readonly name: string
  readonly type: Column['type']
  /** The number of distinct values, not counting the missing one. */
  readonly values: number
  /** The number of missing cells. */
  readonly missing: number
}

/** The column with this name or, failing that, with this number from 1. */
export function findColumn(sheet: Sheet, reference: string): Column {
  const column =
    sheet.columns.find(({ name }) => name === reference.normalize()) ??
    (/^\d+$/.test(reference) ? sheet.columns[Number(reference) - 1] : undefined)
  if (column) return column
  const names = listed(sheet.columns.map(({ name }) => name))
  throw new InputError(`there is no column "${reference}". The columns are: ${names}.`, sheet)
}

/** The roles that the user chose, with the format's own, or else the last column as the class. */
export function rolesFor(sheet: Sheet, chosen: Partial<Roles> = {}): Roles {
  const { columns, defaultRoles } = sheet
  const className = findColumn(
    sheet,
    chosen.class ?? defaultRoles?.class ?? columns[columns.length - 1].name,
  ).name
  const withheld = defaultRoles?.ignored.filter((name) => name !== className) ?? []
  const ignored = (chosen.ignored ?? []).map((reference) => findColumn(sheet, reference).name)
  return {
    class: className,
    ignored: [...new Set([...withheld, ...ignored])],
    weight: chosen.weight ?? defaultRoles?.weight,
  }
}

export function summariseColumn(column: Column): ColumnSummary {
  const missing = missingCount(column)
  const values = column.values.length - (missing > 0 ? 1 : 0)
  return { name: column.name, type: column.type, values, missing }
}

/** Up to `count` rows as text, with `null` where a cell is missing. */
export function pageOf(sheet: Sheet, start: number, count: number): (string | null)[][] {
  return Array.from({ length: Math.max(0, Math.min(count, sheet.rows - start)) }, (_, offset) =>
    sheet.columns.map((column) => {
      const cell = cellOf(column, start + offset)
      return cell === MISSING ? null : cell
    }),
  )
}
