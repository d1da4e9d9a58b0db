// One document with every kind of panel and view, set by LibreOffice, by TeX and by the app itself.
import { execFileSync, spawnSync } from 'node:child_process'
import { copyFileSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { beforeAll, expect, test } from 'vitest'
import { isChart, withChartsAsTables } from '../../src/core/reports/blocks/chart-table'
import { withFiguresCut } from '../../src/core/reports/charts/page-figures'
import { chartSize, TALLEST_FIGURE } from '../../src/core/reports/charts/size'
import { exportReport, exportTable } from '../../src/core/reports/export'
import { PANELS } from '../../src/core/reports/panels'
import { escapeLatex, needsUnicode } from '../../src/core/reports/writers/latex-escape'
import { renderReport } from '../../src/runner/studies/reports'
import { launch } from '../support/app'
import { call, openProject } from '../support/app-calls'
import { labelMisfits, misfits, picturesIn, wordsIn } from '../support/pages'
import { EXTREMES, modelBlocks, panelBlocks, wugBlocks } from '../support/printed-reports'
import { scratchFile, scratchFolder } from '../support/scratch'

let panels, models, report
const folder = scratchFolder()

beforeAll(async () => {
  panels = await panelBlocks()
  models = await modelBlocks()
  const ofPanels = [...panels.few.values(), ...panels.many.values()].flat()
  const blocks = [...ofPanels, ...models.blocks, ...(await wugBlocks()), ...EXTREMES]
  report = { title: 'Everything', subtitle: 'Samples', blocks }
})

const tablesOf = ({ blocks }) => blocks.filter(({ kind }) => kind === 'table')

/** Keeps it for a look, if screenshots are asked for. */
function kept(pdf: string) {
  const to = process.env.KINDRED_SCREENSHOTS
  if (to) copyFileSync(pdf, join(to, basename(pdf)))
  return pdf
}

/** The words of the tables that no line of the pages has whole. Only a very long one may be broken. */
function brokenWords(tables, pages) {
  const partsOf = (text: string) => text.normalize('NFKC').match(/[A-Za-z]{2,}|\d[\d,.]*\d/g) ?? []
  const printed = new Map()
  for (const part of pages.flat().flatMap(({ text }) => partsOf(text)))
    printed.set(part, (printed.get(part) ?? 0) + 1)
  const texts = tables.flatMap(({ columns, rows }) => [
    ...columns.map(({ title }) => title),
    ...rows.flat().map(({ text }) => text),
  ])
  const words = texts
    .flatMap((text) => text.split(' '))
    .filter((word) => /^[!-~]{1,28}$/.test(word))
  // A name that is broken in one table is whole in another, so each use needs one of its own.
  return words
    .flatMap(partsOf)
    .filter((part) => printed.set(part, (printed.get(part) ?? 0) - 1).get(part) < 0)
}

function typeset(engine: string, name: string, source: string | Uint8Array) {
  const args = [
    '-interaction=batchmode',
    '-halt-on-error',
    scratchFile(`${name}.tex`, source, folder),
  ]
  const { status } = spawnSync(engine, args, { cwd: folder })
  const log = readFileSync(join(folder, `${name}.log`), 'utf8')
  const faults = log.match(/^(!|Overfull|Missing character|.*Float too large).*/gm) ?? []
  return { status, faults, pdf: join(folder, `${name}.pdf`) }
}

test('the document has every kind of panel, with few learners and with many, and every kind of chart', () => {
  for (const drawn of [panels.few, panels.many])
    expect([...drawn.keys()].sort()).toEqual([...PANELS.keys()].sort())
  expect([...new Set(report.blocks.filter(isChart).map(({ kind }) => kind))].sort()).toEqual(
    'bars dendrogram heat-map lines points scatter tree'.split(' '),
  )
  expect([...models.kinds]).toEqual(expect.arrayContaining(['rule-list', 'value-classes']))
})

test('each column has a real heading and one number of decimals, in the charts’ numbers too', () => {
  const faults = tablesOf(withChartsAsTables(report)).flatMap(({ title, columns, rows }) =>
    columns.flatMap((column, at) => {
      const numbers = rows
        .map((row) => row[at])
        .filter(({ text, value }) => value !== undefined && /^[−+-]?[\d,.]+%?$/.test(text))
      const decimals = new Set(numbers.map(({ text }) => /\.(\d+)/.exec(text)?.[1].length ?? 0))
      return [
        ...(/^(Name|Category|From|To|Series|Label|)$/.test(column.title)
          ? [`${title}: column ${at + 1} is headed "${column.title}"`]
          : []),
        ...(decimals.size > 1 ? [`${title}: "${column.title}" has ${[...decimals]} decimals`] : []),
      ]
    }),
  )
  expect(faults).toEqual([])
})

test('the app’s PDF is at full size and within its margins, and no chart’s label is cut or overprinted', async () => {
  const app = await launch()
  await openProject(app, join(folder, 'print.kindred'), 'create')
  const pdf = join(folder, 'app.pdf')
  await app.pick(pdf)
  const sent = JSON.parse(JSON.stringify(report))
  await call(app, 'reports.saveReport', { report: sent, format: 'pdf', pngs: [] })
  const pages = wordsIn(kept(pdf))
  expect.soft(misfits(pages)).toEqual([])
  expect.soft(brokenWords(tablesOf(report), pages)).toEqual([])
  // A line of Charis SIL is 1.635 times its size. Chromium shrinks every page if one is too wide.
  const [[, subtitle]] = pages
  expect.soft((subtitle.bottom - subtitle.top) / 1.635).toBeCloseTo(11, 1)

  const figures = withFiguresCut(report).blocks.filter(isChart)
  expect(figures.filter((one) => chartSize(one).height > TALLEST_FIGURE)).toEqual([])
  const html = new TextDecoder().decode(await exportReport(report, 'html'))
  const svgs = html.match(/<svg[^]*?<\/svg>/g)
  expect(svgs).toHaveLength(figures.length)
  expect(await labelMisfits(app, svgs)).toEqual([])
})

test('LibreOffice keeps a Word file’s words whole and apart, and its figures on their pages', async () => {
  const paged = withFiguresCut(report)
  const figures = paged.blocks.filter(isChart)
  // The file gives each picture its size, so any will do, and drawing them all takes long.
  const pngs = figures.map(() => readFileSync('build/desktop/icon-256.png'))
  const word = scratchFile('word.docx', await renderReport({ report: paged, format: 'docx', pngs }))
  const profile = `-env:UserInstallation=${pathToFileURL(scratchFolder())}`
  execFileSync('soffice', [profile, '--headless', '--convert-to', 'pdf', '--outdir', folder, word])
  const pdf = kept(join(folder, 'word.pdf'))
  const [pages, pictures] = [wordsIn(pdf), picturesIn(pdf)]
  expect.soft(misfits(pages.map((words, at) => [...words, ...pictures[at]]))).toEqual([])
  expect.soft(brokenWords(tablesOf(report), pages)).toEqual([])
  // None has had to be set smaller.
  const shrunk = pictures
    .flat()
    .map(({ top, bottom }, at) => Math.abs(bottom - top - 0.75 * chartSize(figures[at]).height) > 2)
  expect(shrunk).toEqual(figures.map(() => false))
})

test('XeLaTeX finds every letter and overfills no line, and the file says that it is needed', async () => {
  const source = await renderReport({ report, format: 'tex', pngs: [] })
  expect(new TextDecoder().decode(source)).toMatch(/^% This needs XeLaTeX/m)
  const { status, faults, pdf } = typeset('xelatex', 'xelatex', source)
  expect.soft({ status, faults }).toEqual({ status: 0, faults: [] })
  const pages = wordsIn(kept(pdf))
  expect.soft(misfits(pages)).toEqual([])
  expect.soft(brokenWords(tablesOf(withChartsAsTables(report)), pages)).toEqual([])
  expect(pages.flat().map(({ text }) => text.normalize())).toEqual(
    expect.arrayContaining(['người', 'Việt', 'ёжик', 'λόγος']),
  )
  expect(typeset('pdflatex', 'refused', source).faults[0]).toMatch(/^! This document needs XeLaTeX/)
})

test('pdfLaTeX sets every letter for which a file says that it will do', async () => {
  const letters = Array.from({ length: 0x2100 }, (_, at) => String.fromCodePoint(0x20 + at))
  const plain = letters.filter((letter) => !needsUnicode(escapeLatex(letter)))
  expect(plain).toEqual(expect.arrayContaining([...'äßłő–']))
  const blocks = [{ kind: 'text', paragraphs: [plain.join(' ')] }, panels.many.get('scores')[0]]
  const source = await exportReport({ title: 'Plain', blocks }, 'tex')
  expect(new TextDecoder().decode(source)).toMatch(/^% Compile with XeLaTeX or pdfLaTeX/m)
  expect(typeset('pdflatex', 'plain', source)).toMatchObject({ status: 0, faults: [] })
})

test('a single table compiles with the preamble that its comments ask for', async () => {
  const table = new TextDecoder().decode(
    await exportTable(tablesOf({ blocks: EXTREMES })[0], 'tex'),
  )
  const preamble = table
    .match(/\\usepackage.*/g)
    .join('\n')
    .replace('Charis SIL', 'Noto Serif')
  const source = `\\documentclass{article}\n${preamble}\n\\begin{document}\n${table}\\end{document}`
  expect(typeset('xelatex', 'table', source)).toMatchObject({ status: 0, faults: [] })
})
