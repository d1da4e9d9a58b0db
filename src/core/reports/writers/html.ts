// One file that needs nothing else, and that prints well.
import { toBase64 } from '@exodus/bytes/base64.js'
import { labelsOf } from '../blocks/layout'
import { PAGE } from '../blocks/page'
import { pageWide } from '../blocks/page-tables'
import type { Block, Report, Table, Prose } from '../blocks/report'
import { escapeMarkup } from '../blocks/strings'
import { PRINT_LOOK } from '../charts/look'
import { withFiguresCut } from '../charts/page-figures'
import { TALLEST_FIGURE } from '../charts/size'
import { drawSvg } from '../charts/svg'
import { caption, htmlTable, notes } from './html-table'
import type { Resources } from './writer'

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"
const STYLE = `
body { max-width: 180mm; margin: 2em auto; padding: 0 1em; color: #000; background: #fff;
  font: 11pt/1.4 ${PRINT_LOOK.font}; font-variant-numeric: tabular-nums }
h1, h2, p { overflow-wrap: anywhere }
h1 { font-size: 17pt; margin: 0 } h2 { font-size: 13pt } h3 { font-size: 11pt }
section, figure { margin: 1.8em 0; overflow-x: auto }
table { table-layout: fixed; line-height: 1.3 }
th { font-weight: normal; vertical-align: bottom }
td { vertical-align: top } svg { max-width: 100%; height: auto }
.subtitle { margin: 0; color: #444 } .caption { margin: 0.4em 0 } .note { margin: 0.3em 0; line-height: 1.15 }
.reference { margin: 0.2em 0; padding-left: 2em; text-indent: -2em; font-size: 10pt }
@page { margin: ${PAGE.margin}pt }
@media print {
  body { max-width: none; margin: 0; padding: 0 } section, figure { overflow: visible }
  svg { max-height: ${TALLEST_FIGURE}px } figure, tr, .short { break-inside: avoid }
  h2, h3, section > .caption { break-after: avoid }
}`

export function writeTable(table: Table): string {
  return page(table.title, tables(table), {})
}

export function writeReport(report: Report, resources: Resources): string {
  const paged = withFiguresCut(report)
  const { title, subtitle, blocks } = paged
  const labels = labelsOf(paged)
  const body = [
    `<h1>${escapeMarkup(title)}</h1>`,
    subtitle ? `<p class="subtitle">${escapeMarkup(subtitle)}</p>` : '',
    ...blocks.map((block, at) => blockOf(block, labels[at])),
  ]
  return page(title, body.join('\n'), resources)
}

function page(title: string, body: string, { font }: Resources): string {
  const face =
    font &&
    `@font-face { font-family: 'Charis SIL'; src: url(data:font/ttf;base64,${toBase64(font)}) }`
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escapeMarkup(title)}</title>
<style>${STYLE}\n${face ?? ''}</style>
</head>
<body><main>
${body}
</main></body>
</html>
`
}

function blockOf(block: Block, label: string): string {
  if (block.kind === 'text') return prose(block)
  if (block.kind === 'table') return tables(block, label)
  const below = `<p class="caption">${caption(block.title, label)}</p>${notes(block.notes)}`
  return `<figure>${drawSvg(block)}<figcaption>${below}</figcaption></figure>`
}

function tables(table: Table, label?: string): string {
  return pageWide(table)
    .map(
      (part) =>
        `<section class="table${part.isShort ? ' short' : ''}">${htmlTable(part, label, part)}</section>`,
    )
    .join('\n')
}

function prose({ title, paragraphs, references = [] }: Prose): string {
  const parts = [
    title ? `<h2>${escapeMarkup(title)}</h2>` : '',
    ...paragraphs.map((paragraph) => `<p>${escapeMarkup(paragraph)}</p>`),
    references.length > 0 ? '<h3>References</h3>' : '',
    ...references.map((work) => `<p class="reference">${escapeMarkup(work)}</p>`),
  ]
  return `<section>${parts.join('\n')}</section>`
}
