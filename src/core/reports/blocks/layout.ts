// How a table is laid out, which all formats share.
import type { Block, Report, Table, TableColumn } from './report'

const IN_PLACE_OF_FIGURES = ['–', '∞']

export type Alignment = NonNullable<TableColumn['align']>

export function alignmentsOf({ columns, rows }: Table): Alignment[] {
  const holdsFigures = (at: number): boolean =>
    rows.some((row) => row[at].value !== undefined) ||
    (rows.length > 0 && rows.every((row) => IN_PLACE_OF_FIGURES.includes(row[at].text)))
  return columns.map(({ align }, at) => align ?? (holdsFigures(at) ? 'right' : 'left'))
}

export interface ColumnGroup {
  /** Empty above a column that is in no group. */
  readonly title: string
  readonly start: number
  span: number
}

/** The upper row of headings, or none if no column is in a group. */
export function groupsOf({ columns }: Table): ColumnGroup[] {
  if (!columns.some(({ group }) => group)) return []
  const groups: ColumnGroup[] = []
  columns.forEach(({ group = '' }, start) => {
    if (group && group === groups.at(-1)?.title) groups[groups.length - 1].span++
    else groups.push({ title: group, start, span: 1 })
  })
  return groups
}

/** For formats with one row of headings. */
export function flatHeadings({ columns }: Table): string[] {
  return columns.map(({ group, title }) => [group, title].filter(Boolean).join(': '))
}

/** "Table 2" or "Figure 1" for each block of a report, and nothing for a text. */
export function labelsOf({ blocks }: Report): string[] {
  const nounOf = ({ kind }: Block): string =>
    kind === 'text' ? '' : kind === 'table' ? 'Table' : 'Figure'
  return blocks.map((block, at) => {
    const noun = nounOf(block)
    return noun && `${noun} ${blocks.slice(0, at + 1).filter((b) => nounOf(b) === noun).length}`
  })
}
