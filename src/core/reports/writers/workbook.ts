import writeWorkbook, { type CellObject, type Row, type Sheet } from 'write-excel-file/universal'
import { escapeForWorkbook } from '../../formats/formulas'
import { alignmentsOf, groupsOf } from '../blocks/layout'
import type { Cell, Prose, Report, Table } from '../blocks/report'
import { longest, printable, wrapped } from '../blocks/strings'

type Worksheet = Sheet<Blob> & { sheet: string }

const SIDES = { left: 'left', centre: 'center', right: 'right' } as const
const FONT = { fontFamily: 'Calibri', fontSize: 11 }
const EMPHASIS = {
  bold: { ...FONT, fontWeight: 'bold' },
  italic: { ...FONT, fontStyle: 'italic' },
} as const
/** A line in points, and the column of text in letters. */
const LINE = 16
const TEXT_WIDTH = 80
const UNWRAPPED_HEADING = 16
const GAP = 2
/** Excel's limits, in characters. */
const LONGEST_NAME = 31
const LONGEST_CELL = 32_767

export function writeTable(table: Table): Promise<Uint8Array> {
  return workbook([tableSheet(table)])
}

/** A sheet for each table, and a last one for the title and all the text. */
export function writeReport({ title, subtitle, blocks }: Report): Promise<Uint8Array> {
  const opening: Prose = { kind: 'text', title, paragraphs: subtitle ? [subtitle] : [] }
  const prose = [opening, ...blocks.filter((block) => block.kind === 'text')]
  const tables = blocks.filter((block) => block.kind === 'table')
  return workbook([...tables.map(tableSheet), proseSheet(prose)])
}

async function workbook(sheets: readonly Worksheet[]): Promise<Uint8Array> {
  // Excel keeps this name for itself.
  const taken = new Set(['history'])
  const named = sheets.map((sheet) => ({ ...sheet, sheet: freeName(sheet.sheet, taken) }))
  return new Uint8Array(await (await writeWorkbook(named, FONT).toBlob()).arrayBuffer())
}

function freeName(title: string, taken: Set<string>): string {
  const letters =
    printable(title)
      .replace(/[[\]/\\:*?'\s]+/g, ' ')
      .trim() || 'Table'
  for (let count = 1; ; count++) {
    const ending = count === 1 ? '' : ` ${count}`
    const name = printable(letters.slice(0, LONGEST_NAME - ending.length)).trim() + ending
    if (taken.has(name.toLowerCase())) continue
    taken.add(name.toLowerCase())
    return name
  }
}

/** In letters. Its cells stay whole, and a long heading wraps. */
function columnWidth({ columns, rows }: Table, at: number): number {
  const { title, group = '' } = columns[at]
  const texts = [...rows.map((row) => row[at].text), ...`${group} ${title}`.split(' ')]
  return Math.min(TEXT_WIDTH, Math.max(Math.min(UNWRAPPED_HEADING, title.length), longest(texts)))
}

function tableSheet(table: Table): Worksheet {
  const sides = alignmentsOf(table).map((side) => SIDES[side])
  const heading = { ...EMPHASIS.bold, wrap: true, alignVertical: 'bottom' } as const
  const widths = table.columns.map((_, at) => columnWidth(table, at))
  const groups = groupsOf(table).flatMap(({ title, span }): Row => [
    {
      ...textCell(title),
      ...heading,
      align: 'center',
      height: LINE,
      columnSpan: span,
      topBorderStyle: 'thin',
      ...(title && { bottomBorderStyle: 'thin' }),
    },
    ...new Array<null>(span - 1).fill(null),
  ])
  const titles = table.columns.map(({ title }, at): CellObject => ({
    ...textCell(title),
    ...heading,
    align: sides[at],
    height: LINE * wrapped(title, widths[at]).length,
    bottomBorderStyle: 'thin',
    ...(groups.length === 0 && { topBorderStyle: 'thin' }),
  }))
  const body = table.rows.map((row, line) =>
    row.map((cell, at): CellObject => ({
      ...valueCell(cell),
      ...(cell.emphasis && EMPHASIS[cell.emphasis]),
      align: sides[at],
      height: LINE,
      ...(line === table.rows.length - 1 && { bottomBorderStyle: 'thin' }),
    })),
  )
  const head = [
    [{ ...textCell(table.title), ...EMPHASIS.bold }],
    ...(groups.length > 0 ? [groups] : []),
    titles,
  ]
  return {
    sheet: table.title,
    data: [...head, ...body, [], ...(table.notes ?? []).flatMap(linesOf)],
    columns: widths.map((width) => ({ width: width + GAP })),
    stickyRowsCount: head.length,
  }
}

function proseSheet(prose: readonly Prose[]): Worksheet {
  const data = prose.flatMap(({ title, paragraphs, references = [] }): Row[] => [
    ...(title ? [[{ ...textCell(title), ...EMPHASIS.bold }]] : []),
    ...[...paragraphs, ...references].flatMap((paragraph) => [...linesOf(paragraph), []]),
  ])
  return { sheet: 'About', data, columns: [{ width: TEXT_WIDTH }] }
}

/** A row for each line, since a row does not grow to fit a paragraph. */
function linesOf(paragraph: string): Row[] {
  return wrapped(paragraph, TEXT_WIDTH).map((line) => [textCell(line)])
}

/** The unrounded number, shown with the decimals of the cell's text. */
function valueCell({ text, value = NaN }: Cell): CellObject {
  if (!Number.isFinite(value)) return textCell(text)
  const shown = /^[-−+]?([\d,]+)(\.\d+)?(%)?$/.exec(text)
  if (!shown) return { type: Number, value }
  const [, whole, decimals = '', percent] = shown
  const digits = (whole.includes(',') ? '#,##0' : '0') + decimals.replace(/\d/g, '0')
  return { type: Number, value, format: percent ? `${digits}\\%` : digits }
}

function textCell(text: string): CellObject {
  // Excel reads `_x0041_` as a character's code, unless its underscore is written as one.
  const value = printable(text.slice(0, LONGEST_CELL)).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')
  // The text format keeps a cell from becoming a formula when it is edited, but hides long text.
  return {
    type: String,
    value: escapeForWorkbook(value),
    ...(value.length < 256 && { format: '@' }),
  }
}
