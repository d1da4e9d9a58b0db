// Each export is read back by a parser of its format, and must hold the user's text as it was.
import { strFromU8, unzipSync } from 'fflate'
import Papa from 'papaparse'
import { parsers } from 'prettier/plugins/markdown'
import { expect, test } from 'vitest'
import { pageWide } from '../../../src/core/reports/blocks/page-tables'
import { exportReport, exportTable, tableForClipboard } from '../../../src/core/reports/export'
import { AWKWARD, awkwardReport, awkwardTable, figure, textsIn } from '../../support/reports'

const decoded = (bytes) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes)
const written = async (format, table = awkwardTable) => decoded(await exportTable(table, format))
const unzipped = (bytes, path: string) => strFromU8(unzipSync(bytes)[path])
const tableOf = (...texts: string[]) => ({
  kind: 'table',
  title: 'T',
  columns: [{ title: 'c' }],
  rows: texts.map((text) => [{ text }]),
})
const wide = {
  ...awkwardTable,
  columns: Array.from({ length: 100 }, (_, at) => ({ title: `c${at}` })),
  rows: [Array.from({ length: 100 }, (_, at) => figure(at))],
}

test('TSV is verbatim and unrounded', async () => {
  const [head, ...rows] = (await written('tsv'))
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'))
  expect(head).toEqual(['=class', 'a_b&c: [F]', 'a_b&c: <n>'])
  expect(rows.map(([name]) => name)).toEqual(AWKWARD)
  expect(rows[0]).toEqual(['=en', String(-1 / 3), '∞'])
  expect(await written('tsv', tableOf('a\t"b"'))).toBe('c\n"a\t""b"""\n')
})

test('CSV guards what a spreadsheet would run, but no number', async () => {
  const csv = await written('csv')
  const [head, ...rows] = Papa.parse(csv.slice(1), { skipEmptyLines: true }).data
  expect([csv[0], head[0], rows[0][1]]).toEqual(['\ufeff', "'=class", String(-1 / 3)])
  expect(rows.map(([name]) => name)).toEqual(["'=en", "'-s", "'+e", "'@sg", ...AWKWARD.slice(4)])
})

test('a report’s tables are stacked under their titles in TSV', async () => {
  const report = { title: 'R', blocks: [tableOf('a'), awkwardReport.blocks[0], tableOf('b')] }
  expect(decoded(await exportReport(report, 'tsv'))).toBe('T\nc\na\n\nT\nc\nb\n')
})

test('Markdown has no markup but its own', async () => {
  const tree = await parsers.markdown.parse(decoded(await exportReport(awkwardReport, 'md')), {})
  const leaves = (node) => node.children?.flatMap(leaves) ?? [node]
  const textOf = (node) =>
    leaves(node)
      .map(({ value }) => value)
      .join('')
  expect(new Set(leaves(tree).map(({ type }) => type))).toEqual(new Set(['text']))
  const paragraphs = tree.children.filter(({ type }) => type === 'paragraph').map(textOf)
  expect(paragraphs).toEqual(expect.arrayContaining([...AWKWARD, ...awkwardTable.notes]))
  const { children: rows, align } = tree.children.find(({ type }) => type === 'table')
  expect(rows.slice(1).map(({ children }) => textOf(children[0]))).toEqual(AWKWARD)
  expect(align).toEqual(['left', 'right', 'right'])
})

test('the clipboard gets the shown text, marked as text for spreadsheets', async () => {
  const { html, text } = await tableForClipboard(awkwardTable)
  const cells = textsIn(html.match(/<table[^]*<\/table>/)[0], 'td')
  expect(cells.filter((_, at) => at % 3 === 0)).toEqual(AWKWARD)
  expect(html).toMatch(/mso-number-format:'\\@'" sdnum="[^"]*"><bdi>=en</)
  expect(text.split('\n')[1]).toBe("'=en\t-0.33\t∞")
})

test('an HTML report holds its charts and font, and refers to nothing else', async () => {
  const html = decoded(await exportReport(awkwardReport, 'html', { font: Uint8Array.of(1, 2, 3) }))
  const main = html.match(/<main>[^]*<\/main>/)[0]
  expect(textsIn(main, 'h1')).toEqual([awkwardReport.title])
  expect(textsIn(main, 'p')).toEqual(expect.arrayContaining(AWKWARD))
  expect(textsIn(main, 'b')).toEqual(['Table 1.', ...[1, 2, 3, 4, 5].map((n) => `Figure ${n}.`)])
  expect(textsIn(main, 'svg')).toHaveLength(5)
  expect(html.match(/<script|\b(src|href)=|url\((?!#)[^)]*\)/g)).toEqual([
    'url(data:font/ttf;base64,AQID)',
  ])
})

test('a Word table holds the text, marks right-to-left runs and repeats its headings', async () => {
  const xml = unzipped(await exportTable(awkwardTable, 'docx'), 'word/document.xml')
  expect(
    textsIn(xml, 'w:tc')
      .slice(5)
      .filter((_, at) => at % 3 === 0),
  ).toEqual(AWKWARD)
  expect(xml.match(/<w:rtl\/>/g)).toHaveLength(2)
  expect(xml.match(/<w:tblHeader\/>/g)).toHaveLength(2)
})

test('a Word report has a figure for each chart that it is given a picture of', async () => {
  const figures = async (resources) =>
    textsIn(
      unzipped(await exportReport(awkwardReport, 'docx', resources), 'word/document.xml'),
      'w:drawing',
    )
  expect(await figures({ png: async () => Uint8Array.of(1) })).toHaveLength(5)
  expect(await figures({})).toHaveLength(0)
})

test('a workbook has text as text, unrounded numbers with their format, and no formula', async () => {
  const { default: read } = await import('read-excel-file/universal')
  const report = { ...awkwardReport, blocks: [awkwardTable, awkwardTable] }
  const bytes = await exportReport(report, 'xlsx')
  const sheets = await read(bytes.buffer, { trim: false })
  expect(sheets.map(({ sheet }) => sheet)).toEqual([
    'F of <b> & =en a_b c',
    'F of <b> & =en a_b c 2',
    'About',
  ])
  const rows = sheets[0].data.slice(3, 3 + AWKWARD.length)
  // This reader leaves the codes of characters as they are written.
  expect(rows.map(([name]) => name.replace('_x005F_', '_'))).toEqual(AWKWARD)
  expect(rows[0]).toEqual(['=en', -1 / 3, '∞'])
  expect(textsIn(unzipped(bytes, 'xl/worksheets/sheet1.xml'), 'f')).toEqual([])
  expect(unzipped(bytes, 'xl/styles.xml')).toContain('formatCode="0.00"')
})

test('LaTeX has no command, option or ligature from the user', async () => {
  const lines = (await written('tex', tableOf(...AWKWARD))).split('\n')
  const rows = lines.slice(lines.indexOf('\\midrule') + 1, lines.indexOf('\\bottomrule'))
  expect(rows.map((row) => row.replace(/ \\\\$/, ''))).toEqual(
    String.raw`=en
-s
+e
@sg
\textless{}b\textgreater{}
a\_b\&c
a\textbar{}b
\textbackslash{}input\{x\}
\$x\textasciicircum{}2\$ 5\% \#1
{[}ə{]}
{*}pater{*}
\textquotedbl{}a\textquotedbl{} \textquotesingle{}b\textquotesingle{} \textasciigrave{}c\textasciigrave{}
a-\kern0pt-b\textasciitilde{}c
\{a\textbar{}b\} \{c\}
\&amp;
\_x0041\_
007
a,b;c
1. x
\textless{}/svg\textgreater{}
ˈt͡ʃʰɛ̃ːŋ θʊ̯ʔ
ёжик
\inscript{Greek}{λόγος}
\inscript{Hebrew}{\righttoleft{שלום עולם}}
\inscript{Arabic}{\righttoleft{كتاب جديد}}`.split('\n'),
  )
})

test('control codes do not break a document', async () => {
  const table = tableOf('a\u0000b\nc')
  const xml = unzipped(await exportTable(table, 'docx'), 'word/document.xml')
  expect(textsIn(xml, 'w:tc')).toEqual(['c', 'a\ufffdb c'])
  for (const format of ['tex', 'md', 'html'])
    expect(await written(format, table)).toContain('a\ufffdb c')
})

test('a wide table is cut into parts that each repeat the first column, and a long one runs on', async () => {
  const parts = pageWide(wide)
  expect(Math.max(...parts.map(({ columns }) => columns.length))).toBeLessThan(25)
  expect(parts.every(({ columns }) => columns[0].title === 'c0')).toBe(true)
  expect(parts.flatMap(({ rows }) => rows[0].slice(1))).toEqual(wide.rows[0].slice(1))
  expect((await written('tex', wide)).match(/\(continued\)/g)).toHaveLength(parts.length - 1)
  expect(await written('tex', tableOf(...'x'.repeat(41)))).toContain('\\begin{longtable}')
})

test('each part of a cut table names its rows in full, and keeps a group of columns together', () => {
  const groups = ['IB1', 'FAMBL', 'RIPPER', 'IGTREE', 'C4.5']
  const measures = groups.flatMap((group) =>
    ['Precision', 'Recall', 'F'].map((title) => ({ title, group })),
  )
  const parts = pageWide({
    ...awkwardTable,
    columns: [{ title: 'Dataset' }, { title: 'Class' }, ...measures],
    rows: ['NP', 'PP'].map((text) => [
      { text: 'dative' },
      { text },
      ...measures.map(() => figure(50)),
    ]),
  })
  expect(parts.map(({ columns }) => columns.map(({ group, title }) => group ?? title))).toEqual(
    [groups.slice(0, 3), groups.slice(3)].map((own) => [
      ...['Dataset', 'Class'],
      ...own.flatMap((group) => [group, group, group]),
    ]),
  )
})
