import { Document, ImageRun, Packer, Paragraph, type FileChild, type IStylesOptions } from 'docx'
import { labelsOf } from '../blocks/layout'
import { PAGE } from '../blocks/page'
import { pageWide } from '../blocks/page-tables'
import type { Chart, Prose, Report, Table } from '../blocks/report'
import { printable } from '../blocks/strings'
import { chartSize, PRINT_WIDTH, TALLEST_FIGURE } from '../charts/size'
import { caption, notes, paragraph } from './word-paragraphs'
import { TABLE_FONT_SIZE, TWIPS, wordTable } from './word-table'
import type { Resources } from './writer'

/** Every system has it, with IPA, Cyrillic, Hebrew and Arabic. */
const FONT = 'Times New Roman'
const heading = (size: number): object => ({
  run: { font: FONT, size, bold: true, color: '000000' },
  paragraph: { keepNext: true, spacing: { before: 280, after: 120 } },
})
/** Sizes are in half points, and spaces in twentieths of a point. */
const STYLES: IStylesOptions = {
  default: {
    document: { run: { font: FONT, size: 22 }, paragraph: { spacing: { after: 120 } } },
    title: heading(32),
    heading1: heading(26),
    heading2: heading(22),
  },
  paragraphStyles: [
    {
      id: 'Caption',
      name: 'caption',
      run: { italics: false },
      paragraph: { spacing: { before: 280, after: 100 } },
    },
    {
      id: 'TableText',
      name: 'Table Text',
      run: { size: TABLE_FONT_SIZE },
      paragraph: { spacing: { after: 0 } },
    },
    {
      id: 'Note',
      name: 'Table Note',
      run: { size: 18 },
      paragraph: { spacing: { before: 60, after: 200 }, contextualSpacing: true },
    },
    {
      id: 'Reference',
      name: 'Bibliography',
      paragraph: { indent: { left: 400, hanging: 400 }, spacing: { after: 40 } },
    },
  ],
}
const MARGIN = Math.round(TWIPS * PAGE.margin)

export function writeTable(table: Table): Promise<Uint8Array> {
  return pack(table.title, tableParts(table))
}

/** Its tall charts should have been cut by `withFiguresCut`, or they are set smaller. */
export async function writeReport(report: Report, { png }: Resources): Promise<Uint8Array> {
  const { title, subtitle, blocks } = report
  const labels = labelsOf(report)
  const children: FileChild[] = [paragraph(title, { heading: 'Title' })]
  if (subtitle) children.push(paragraph(subtitle))
  for (const [at, block] of blocks.entries()) {
    if (block.kind === 'text') children.push(...prose(block))
    else if (block.kind === 'table') children.push(...tableParts(block, labels[at]))
    else if (png) children.push(...figure(block, await png(block), labels[at]))
  }
  return pack(title, children)
}

async function pack(title: string, children: readonly FileChild[]): Promise<Uint8Array> {
  const margin = { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN }
  const document = new Document({
    title: printable(title),
    creator: 'Kindred',
    lastModifiedBy: 'Kindred',
    styles: STYLES,
    sections: [{ properties: { page: { margin } }, children }],
  })
  return new Uint8Array(await Packer.toArrayBuffer(document))
}

function tableParts(table: Table, label?: string): FileChild[] {
  return pageWide(table).flatMap((part) => [
    caption(part.title, label, true),
    wordTable(part),
    // A paragraph must follow a table, which also ends its keeping with the next.
    ...notes(part.notes?.length ? part.notes : ['']),
  ])
}

function figure(chart: Chart, data: Uint8Array, label: string): Paragraph[] {
  const title = printable(chart.title)
  const altText = { name: label, title, description: title }
  const { width, height } = chartSize(chart)
  const scale = Math.min(1, TALLEST_FIGURE / height, PRINT_WIDTH / width)
  const transformation = { width: scale * width, height: scale * height }
  const image = new ImageRun({ type: 'png', data, transformation, altText })
  return [
    new Paragraph({ children: [image], keepNext: true, spacing: { before: 280, after: 0 } }),
    caption(title, label, Boolean(chart.notes?.length)),
    ...notes(chart.notes),
  ]
}

function prose({ title, paragraphs, references = [] }: Prose): Paragraph[] {
  return [
    ...(title ? [paragraph(title, { heading: 'Heading1' })] : []),
    ...paragraphs.map((text) => paragraph(text)),
    ...(references.length > 0 ? [paragraph('References', { heading: 'Heading2' })] : []),
    ...references.map((work) => paragraph(work, { style: 'Reference' })),
  ]
}
