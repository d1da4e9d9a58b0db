import type { Example } from './blocks/example'
import type { Chart, Report, Table } from './blocks/report'
import type { Resources, Writer } from './writers/writer'

/** By the extension of their files. Each library is loaded when it is first needed. */
export const EXPORT_FORMATS = {
  docx: { name: 'Word', load: () => import('./writers/word') },
  tex: { name: 'LaTeX', load: () => import('./writers/latex') },
  xlsx: { name: 'Excel', load: () => import('./writers/workbook') },
  csv: {
    name: 'CSV, for spreadsheets',
    load: async () => (await import('./writers/delimited')).csv,
  },
  tsv: { name: 'TSV, for programs', load: async () => (await import('./writers/delimited')).tsv },
  md: { name: 'Markdown', load: () => import('./writers/markdown') },
  html: { name: 'HTML', load: () => import('./writers/html') },
} satisfies Record<string, { name: string; load(): Promise<Writer> }>

export type ExportFormat = keyof typeof EXPORT_FORMATS

/** In LaTeX it is a piece to paste or `\input`. */
export async function exportTable(table: Table, format: ExportFormat): Promise<Uint8Array> {
  const writer: Writer = await EXPORT_FORMATS[format].load()
  return bytesOf(await writer.writeTable(table))
}

/** HTML holds every block, and Word does given `png`. The others leave charts out. */
export async function exportReport(
  report: Report,
  format: ExportFormat,
  resources: Resources = {},
): Promise<Uint8Array> {
  const writer: Writer = await EXPORT_FORMATS[format].load()
  return bytesOf(await writer.writeReport(report, resources))
}

const CHARSET = '<meta charset="utf-8">'

/** Both go on the clipboard: a word processor takes the HTML, and an editor the text. */
export async function tableForClipboard(table: Table): Promise<{ html: string; text: string }> {
  const { htmlTable } = await import('./writers/html-table')
  const { forPasting } = await import('./writers/delimited')
  return { html: CHARSET + htmlTable(table), text: forPasting(table) }
}

/** What the clipboard gets, by media type. */
export async function exampleForClipboard(
  example: Example,
  format: 'word' | 'latex',
): Promise<Record<string, string>> {
  const { htmlExample, latexExample, plainExample } = await import('./writers/leipzig')
  if (format === 'latex') return { 'text/plain': latexExample(example) }
  return { 'text/html': CHARSET + htmlExample(example), 'text/plain': plainExample(example) }
}

/** At print size, which `chartSize` gives in pixels, and without its title. */
export async function chartSvg(chart: Chart): Promise<string> {
  return (await import('./charts/svg')).drawSvg(chart)
}

function bytesOf(content: string | Uint8Array): Uint8Array {
  return typeof content === 'string' ? new TextEncoder().encode(content) : content
}
