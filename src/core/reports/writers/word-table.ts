import { Paragraph, Table as WordTable, TableBorders, TableCell, TableRow } from 'docx'
import { sum } from '../../data/tally'
import { alignmentsOf, groupsOf, type Alignment } from '../blocks/layout'
import { FONT_SIZES, GAP, type PageTable } from '../blocks/page-tables'
import type { Cell } from '../blocks/report'
import { runsOf } from './word-paragraphs'

/** Word counts lengths in twentieths of a point, and type in half points. */
export const TWIPS = 20
export const TABLE_FONT_SIZE = 2 * FONT_SIZES[0]

const SIDES = { left: 'left', centre: 'center', right: 'right' } as const
/** Sizes are in eighths of a point. */
const HEAVY = { style: 'single', size: 8, color: '000000' } as const
const LIGHT = { ...HEAVY, size: 4 }

interface Placing {
  readonly start: number
  readonly span?: number
  readonly side: Alignment
  readonly top?: typeof LIGHT
  readonly bottom?: typeof LIGHT
}

/** Three rules and no grid, as journals set tables. */
export function wordTable(table: PageTable): WordTable {
  const em = TWIPS * table.fontSize
  const widths = table.widths.map((width) => Math.floor(em * (width + GAP)))
  const size = table.fontSize === FONT_SIZES[0] ? undefined : 2 * table.fontSize
  // Less than the gap allows, so that a font a little wider than expected breaks no word.
  const padding = Math.round((em * GAP) / 3)
  const keepNext = table.isShort
  const sides = alignmentsOf(table)

  const cellOf = (
    { text, emphasis }: Cell,
    { start, span = 1, side, top, bottom }: Placing,
    isHeading = false,
  ): TableCell => {
    const look = { size, bold: emphasis === 'bold', italics: emphasis === 'italic' }
    const children = runsOf(text, look)
    return new TableCell({
      columnSpan: span,
      width: { size: sum(widths.slice(start, start + span)), type: 'dxa' },
      borders: { top, bottom },
      verticalAlign: isHeading ? 'bottom' : 'top',
      children: [
        new Paragraph({
          style: 'TableText',
          alignment: SIDES[side],
          keepNext,
          children,
          run: { size },
        }),
      ],
    })
  }
  const groups = groupsOf(table).map(({ title, start, span }) =>
    cellOf(
      { text: title },
      { start, span, side: 'centre', top: HEAVY, bottom: title ? LIGHT : undefined },
      true,
    ),
  )
  const top = groups.length === 0 ? HEAVY : undefined
  const titles = table.columns.map(({ title }, start) =>
    cellOf({ text: title }, { start, side: sides[start], top, bottom: LIGHT }, true),
  )
  const body = table.rows.map((row, line) => {
    const bottom = line === table.rows.length - 1 ? HEAVY : undefined
    return row.map((cell, start) => cellOf(cell, { start, side: sides[start], bottom }))
  })
  const head = groups.length === 0 ? [titles] : [groups, titles]
  return new WordTable({
    layout: 'fixed',
    width: { size: sum(widths), type: 'dxa' },
    columnWidths: widths,
    borders: TableBorders.NONE,
    margins: { top: 30, bottom: 30, left: padding, right: padding },
    rows: [
      ...head.map((children) => new TableRow({ children, tableHeader: true, cantSplit: true })),
      ...body.map((children) => new TableRow({ children, cantSplit: true })),
    ],
  })
}
