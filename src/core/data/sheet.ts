import { MISSING, type Column } from '../../sdk'
import { InputError, type Place } from '../errors'
import { listed } from '../wording'
import { cellOf, missingCount } from './column'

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
  /** In an interlinear text: the free translation of each sentence, or an empty string. */
  readonly translations?: readonly string[]
  /** Where the rows come from several documents: the name and first row of each. */
  readonly documents?: readonly Document[]
  /** The columns whose values stay in one fold, where the file says so. */
  readonly together?: readonly string[]
  /** What the format makes the class, and what it keeps from being a feature. */
  readonly defaultRoles?: Roles
}

export interface Document {
  readonly name: string
  readonly start: number
  /** The file that holds it, if the sheet comes from several. */
  readonly file?: string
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

/** The file and line that a row comes from. */
export function placeOf(sheet: Pick<Sheet, 'file' | 'lines' | 'documents'>, row: number): Place {
  const { documents = [] } = sheet
  // A binary search, since a report may ask for every row of thousands of files.
  let [low, high] = [0, documents.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (documents[middle].start <= row) low = middle + 1
    else high = middle
  }
  return { file: documents[low - 1]?.file ?? sheet.file, line: sheet.lines[row] }
}

/** A column is predicted as a number, in ranges, as points on a scale, or as plain categories. */
export const TREATMENTS = ['number', 'bins', 'ordered', 'categories'] as const
export type Treatment = (typeof TREATMENTS)[number]

export interface ChosenRoles extends Partial<Roles> {
  /** Without a `class`: the first of these that there is, in any letter case, takes the usual one's place. */
  readonly preferred?: readonly string[]
  /** How a class column of numbers is predicted, unless a recipe's step says so. */
  readonly treat?: Treatment
  /** Columns to use as features although the format leaves them out. */
  readonly used?: readonly string[]
}

/** The roles that the user chose, with the format's own, or else the last column as the class. */
export function rolesFor(sheet: Sheet, chosen: ChosenRoles = {}): Roles {
  const { columns, defaultRoles } = sheet
  const nameOf = (reference: string): string => findColumn(sheet, reference).name
  const usual = defaultRoles?.class ?? columns[columns.length - 1].name
  const [preferred] = (chosen.preferred ?? []).flatMap((wanted) =>
    columns.filter(({ name }) => name.toLowerCase() === wanted.toLowerCase()),
  )
  const className = nameOf(chosen.class ?? preferred?.name ?? usual)
  const weight = chosen.weight === undefined ? defaultRoles?.weight : nameOf(chosen.weight)
  const wanted = [className, weight, ...(chosen.used ?? []).map(nameOf)]
  // A corpus's usual class is annotation too, so it gives away another class as the rest would.
  const annotation =
    defaultRoles && sheet.sentenceStarts && usual !== columns[0].name ? [usual] : []
  const withheld = [...(defaultRoles?.ignored ?? []), ...annotation]
  const ignored = withheld.filter((name) => !wanted.includes(name))
  return {
    class: className,
    ignored: [...new Set([...ignored, ...(chosen.ignored ?? []).map(nameOf)])],
    weight,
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

/** What each column is for. Any column that is not named here is a feature. */
export interface Roles {
  readonly class: string
  readonly ignored: readonly string[]
  /** The column of exemplar weights. */
  readonly weight?: string
  /** Only in a split's dataset, and only where the split found any. */
  readonly copies?: Copies
}

/** Rows, words or sentences that the data holds more than once, and that no fold may part. */
export interface Copies {
  readonly of: 'rows' | 'words' | 'sentences'
  /** The columns in which a copy agrees with its original. */
  readonly columns: readonly string[]
  /** How many rows are copies, or lie in one. The originals are not counted. */
  readonly rows: number
}

/** Numbers the columns that have no name, and tells repeated names apart. */
export function uniqueNames(given: readonly string[]): string[] {
  const taken = new Set<string>()
  return given.map((name, index) => {
    const oneLine = name.replace(/\s+/g, (space) => (/[\t\r\n]/.test(space) ? ' ' : space))
    let unique = oneLine || `column ${index + 1}`
    while (taken.has(unique)) unique = `${unique} (${index + 1})`
    taken.add(unique)
    return unique
  })
}

/** A row's cells, with `null` where one is missing. */
export type Row = readonly (string | null)[]

/** Rows are handed to the window a page at a time. */
export interface Paging {
  /** The first row of the page, from 0. */
  readonly start: number
  readonly count: number
}

export function classCountIn({ columns, roles }: Parameters<typeof featuresIn>[0]): number {
  return columns.find(({ name }) => name === roles.class)?.values ?? 0
}

export function featuresIn({
  columns,
  roles,
}: {
  columns: readonly ColumnSummary[]
  roles: Roles
}): ColumnSummary[] {
  const others = new Set([roles.class, roles.weight, ...roles.ignored])
  return columns.filter(({ name }) => !others.has(name))
}

export function hasColumn({ columns }: Sheet, name?: string): boolean {
  return columns.some((column) => column.name === name)
}
