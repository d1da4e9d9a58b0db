// How a table is fitted to a page, in PDF, Word and LaTeX alike. Widths are in ems of its font.
import { sum } from '../../data/tally'
import { groupsOf } from './layout'
import { emsOf, PAGE, widest } from './page'
import type { Cell, Table } from './report'

/** In points. A table gets the first that it fits in. */
export const FONT_SIZES = [10, 9, 8]
const MOST_ROOM = PAGE.width / Math.min(...FONT_SIZES)
/** Between two columns. */
export const GAP = 1
/** How wide a cell may be and never wrap: the name of a row, any other words, and some figures. */
const ROOMY = { name: 15, words: 10, figures: 10 }
/** Where wrapping more saves a table from being cut. */
const TIGHT = { name: 9, words: 0, figures: 10 }
/** No column insists on more, even if a word must then be broken. */
const WIDEST_COLUMN = 20
/** With its notes, a table of so many lines is kept on one page. */
const MOST_UNBROKEN_LINES = 36
const BOLD = 1.1

export interface Fit {
  /** In points. */
  readonly fontSize: number
  /** Of each column's text. */
  readonly widths: readonly number[]
}

export interface PageTable extends Table, Fit {
  /** It should not run from one page to the next. */
  readonly isShort: boolean
}

/** What a column must have, what keeps its cells on one line, and what keeps its heading so too. */
interface Needs {
  readonly least: number
  readonly cells: number
  readonly all: number
}

/** A table that is too wide in the smallest type is cut into parts, which repeat the rows' names. */
export function pageWide(table: Table): PageTable[] {
  const all = [...table.columns.keys()]
  const [roomy, tight] = [ROOMY, TIGHT].map((limits) => all.map((at) => needsOf(table, at, limits)))
  const [usual, squeezed] = [roomy, tight].map((own) => widthAcross(leastWidths(table, own, all)))
  const needs = usual > MOST_ROOM && squeezed <= MOST_ROOM ? tight : roomy
  const leastOf = (part: readonly number[]): number[] => leastWidths(table, needs, part)
  const parts = partsOf(table, (part) => widthAcross(leastOf(part)))
  const needed = Math.max(...parts.map((part) => widthAcross(leastOf(part))))
  const fontSize = FONT_SIZES.find((size) => size * needed <= PAGE.width) ?? Math.min(...FONT_SIZES)

  return parts.map((part, at) => {
    const widths = (['cells', 'all'] as const).reduce(
      (own, need) =>
        widened(
          own,
          part.map((column) => needs[column][need]),
          PAGE.width / fontSize,
        ),
      leastOf(part),
    )
    const cut = {
      ...table,
      title: at === 0 ? table.title : `${table.title} (continued)`,
      columns: part.map((column) => table.columns[column]),
      rows: table.rows.map((row) => part.map((column) => row[column])),
      notes: at === parts.length - 1 ? table.notes : [],
    }
    return { ...cut, fontSize, widths, isShort: linesIn(cut, widths) <= MOST_UNBROKEN_LINES }
  })
}

export function widthAcross(widths: readonly number[]): number {
  return sum(widths) + GAP * widths.length
}

export function emsOfCell({ text, emphasis }: Cell): number {
  return emsOf(text) * (emphasis === 'bold' ? BOLD : 1)
}

function needsOf({ columns, rows }: Table, at: number, limits: typeof ROOMY): Needs {
  const { title } = columns[at]
  let [cells, word] = [1, widest(title.split(' '))]
  for (const { [at]: cell } of rows) {
    cells = Math.max(cells, emsOfCell(cell))
    for (const text of cell.text.split(' ')) word = Math.max(word, emsOfCell({ ...cell, text }))
  }
  const hasFigures = rows.some((row) => /^\P{L}*\d/u.test(row[at].text))
  const unwrapped = at === 0 ? limits.name : hasFigures ? limits.figures : limits.words
  // A long text or heading gets room to stay within a few lines.
  const least = Math.max(word, Math.min(cells, unwrapped), cells / 4, emsOf(title) / 3)
  return { least: Math.min(WIDEST_COLUMN, least), cells, all: Math.max(cells, emsOf(title)) }
}

/** Of some columns. Those under a shared heading are together as wide as its longest word. */
function leastWidths(table: Table, needs: readonly Needs[], part: readonly number[]): number[] {
  const widths = part.map((at) => needs[at].least)
  const columns = part.map((at) => table.columns[at])
  for (const { title, start, span } of groupsOf({ ...table, columns })) {
    const word = Math.min(WIDEST_COLUMN, widest(title.split(' ')))
    const lacking = word + GAP - widthAcross(widths.slice(start, start + span))
    for (let at = start; at < start + span; at++) widths[at] += Math.max(0, lacking / span)
  }
  return widths
}

/** The columns of each part. Those under a shared heading stay together if they can. */
function partsOf(table: Table, widthOf: (part: readonly number[]) => number): number[][] {
  const all = [...table.columns.keys()]
  if (widthOf(all) <= MOST_ROOM) return [all]
  const names = namingColumns(table, (part) => widthOf(part) + WIDEST_COLUMN + GAP <= MOST_ROOM)
  const groups = groupsOf(table).map(({ start, span }) => all.slice(start, start + span))
  const units = (groups.length > 0 ? groups : all.map((at) => [at]))
    .map((group) => group.filter((at) => !names.includes(at)))
    .flatMap((group) =>
      widthOf([...names, ...group]) <= MOST_ROOM ? [group] : group.map((at) => [at]),
    )
    .filter((unit) => unit.length > 0)
  const within = (room: number): number[][] => {
    const parts: number[][] = []
    for (const unit of units) {
      const last = parts.at(-1)
      if (last && widthOf([...last, ...unit]) <= room) last.push(...unit)
      else parts.push([...names, ...unit])
    }
    return parts
  }
  // The least room that needs no more parts makes them about equally wide.
  let room = MOST_ROOM
  const count = within(room).length
  while (room > 1 && within(room - 1).length === count) room--
  return within(room)
}

/** The first column, and as many of the words after it as it takes to tell the rows apart. */
function namingColumns({ rows }: Table, fits: (part: readonly number[]) => boolean): number[] {
  const names = [0]
  const areApart = (): boolean =>
    new Set(rows.map((row) => JSON.stringify(names.map((at) => row[at].text)))).size === rows.length
  const hasWords = (at: number): boolean => rows.every((row) => row[at].value === undefined)
  while (!areApart() && hasWords(names.length) && fits([...names, names.length]))
    names.push(names.length)
  return names
}

/** Shares out the room that is left. Those that lack least come first, so that few columns wrap. */
function widened(widths: readonly number[], wanted: readonly number[], room: number): number[] {
  const lacking = (at: number): number => wanted[at] - widths[at]
  const narrow = [...widths.keys()].filter((at) => lacking(at) > 0)
  const grown = [...widths]
  narrow
    .sort((a, b) => lacking(a) - lacking(b))
    .forEach((at, served) => {
      const share = Math.max(0, room - widthAcross(grown)) / (narrow.length - served)
      grown[at] = Math.min(wanted[at], widths[at] + share)
    })
  return grown
}

function linesIn({ rows, notes = [] }: Table, widths: readonly number[]): number {
  // A wrapped line is seldom full.
  const lines = (ems: number, width: number): number =>
    ems <= width ? 1 : Math.ceil((1.2 * ems) / width)
  const noteWidth = PAGE.width / FONT_SIZES[0] / 2
  return (
    sum(rows.map((row) => Math.max(...row.map((cell, at) => lines(emsOfCell(cell), widths[at]))))) +
    sum(notes.map((note) => Math.ceil(emsOf(note) / noteWidth)))
  )
}
