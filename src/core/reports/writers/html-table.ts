// Styles are inline, since a word processor that is given the table has no style sheet.
import { alignmentsOf, groupsOf, type Alignment } from '../blocks/layout'
import { widest } from '../blocks/page'
import { emsOfCell, GAP, widthAcross, type Fit } from '../blocks/page-tables'
import type { Cell, Table } from '../blocks/report'
import { escapeMarkup } from '../blocks/strings'

const SIDES: Record<Alignment, string> = { left: 'left', centre: 'center', right: 'right' }
const EMPHASIS = { bold: 'font-weight:bold', italic: 'font-style:italic' }
const [TOP, BOTTOM] = ['border-top:1pt solid', 'border-bottom:1pt solid']
const THIN = 'border-bottom:0.5pt solid'

/** Three rules and no grid, as journals set tables. Without `fit`, the reader's program sizes it. */
export function htmlTable(table: Table, label?: string, fit?: Fit): string {
  const sides = alignmentsOf(table).map((side) => `text-align:${SIDES[side]}`)
  // A font that is a little wider than expected then takes from the gap, and breaks no number.
  const wrapping = (cell: Cell, at: number): string | false =>
    fit !== undefined &&
    (emsOfCell(cell) <= fit.widths[at]
      ? 'white-space:nowrap'
      : widest(cell.text.split(' ')) > fit.widths[at] && 'overflow-wrap:anywhere')
  const groups = groupsOf(table).map(({ title, span }) =>
    element(`th colspan="${span}"`, { text: title }, ['text-align:center', TOP, title && THIN]),
  )
  const headings = table.columns.map(({ title }, at) =>
    element('th scope="col"', { text: title }, [
      sides[at],
      wrapping({ text: title }, at),
      THIN,
      groups.length === 0 && TOP,
    ]),
  )
  const body = table.rows.map((row, line) =>
    row.map((cell, at) =>
      element('td', cell, [
        sides[at],
        wrapping(cell, at),
        line === table.rows.length - 1 && BOTTOM,
      ]),
    ),
  )
  const rows = (all: string[][]): string =>
    all.map((cells) => (cells.length > 0 ? `<tr>${cells.join('')}</tr>\n` : '')).join('')
  const ems = (width: number): string => `width:${width.toFixed(2)}em`
  const size = fit ? `;font-size:${fit.fontSize}pt;${ems(widthAcross(fit.widths))}` : ''
  const columns = fit?.widths.map((width) => `<col style="${ems(width + GAP)}"/>`)
  return [
    `<p class="caption">${caption(table.title, label)}</p>`,
    `<table style="border-collapse:collapse${size}" aria-label="${escapeMarkup(table.title)}">`,
    ...(columns ? [`<colgroup>${columns.join('')}</colgroup>`] : []),
    `<thead>${rows([groups, headings])}</thead><tbody>${rows(body)}</tbody></table>`,
    notes(table.notes),
  ].join('\n')
}

export function caption(title: string, label?: string): string {
  return `${label ? `<b>${label}.</b> ` : ''}${escapeMarkup(title)}`
}

export function notes(lines: readonly string[] = []): string {
  return lines.map((line) => `<p class="note"><small>${escapeMarkup(line)}</small></p>`).join('\n')
}

function element(opening: string, cell: Cell, styles: (string | false)[]): string {
  const { text, value, emphasis } = cell
  // These tell Excel and LibreOffice that a pasted cell is text, and so no formula or date.
  const isText = !Number.isFinite(value)
  const all = [`padding:2pt ${GAP / 2}em`, ...styles, emphasis && EMPHASIS[emphasis]]
  const style = [...all, isText && "mso-number-format:'\\@'"].filter(Boolean).join(';')
  const format = isText ? ' sdnum="1033;0;@"' : ''
  return `<${opening} style="${style}"${format}><bdi>${escapeMarkup(text)}</bdi></${opening.slice(0, 2)}>`
}
