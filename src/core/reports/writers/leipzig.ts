// An interlinear example, to paste into a word processor or a LaTeX file.
import { isGrammatical } from '../../../sdk'
import { alignedLines, lastLine, type Example, type ExampleLine } from '../blocks/example'
import { escapeMarkup, longest, printable, widthOf } from '../blocks/strings'
import { escapeLatex, scriptCommands } from './latex-escape'
import { scriptRuns } from './scripts'

/** In letters: what fits across a page at the size of running text, which is larger than a table's. */
const LINE_WIDTH = 76
/** In letters, between two words. */
const GAP = 2
/** Cuts a gloss into its labels, at the odd places, and what parts them. */
const LABEL = /([\p{L}\p{N}][\p{L}\p{M}\p{N}]*)/u
/** In a table LibreOffice takes a margin of nothing for none given, and leaves a wide one. */
const CLOSE = 'margin-top:0;margin-bottom:0.1pt'
const GAP_IN_HTML = '&nbsp;'.repeat(GAP)
const LINE_FONTS = ['\\eachwordone', '\\eachwordtwo']

/** A table without borders for each bundle of lines. Styles are inline, as in `htmlTable`. */
export function htmlExample(example: Example): string {
  const lines = alignedLines(example)
  const [direction, side] = runsRightToLeft(lines) ? ['rtl', 'right'] : ['ltr', 'left']
  const cell = (text: string, isGloss: boolean): string => {
    const content = isGloss
      ? withSmallCapitals(
          text,
          escapeMarkup,
          (label) => `<span style="font-variant:small-caps">${label}</span>`,
        )
      : `<i>${escapeMarkup(text)}</i>`
    // LibreOffice ignores a cell's padding, and breaks its word if the paragraph has a margin.
    const spaced = isGloss && direction === 'rtl' ? GAP_IN_HTML + content : content + GAP_IN_HTML
    const paragraph = `<p dir="${isGloss ? 'ltr' : direction}" style="${CLOSE};text-align:${side}">`
    return `<td nowrap style="border:none;padding:0;vertical-align:top">${paragraph}${spaced}</p></td>`
  }
  const tables = bundlesOf(lines).map((bundle) => {
    const rows = bundle.map(
      ({ cells, isGloss }) => `<tr>${cells.map((text) => cell(text, isGloss)).join('')}</tr>`,
    )
    return `<div align="${side}"><table dir="${direction}" border="0" cellspacing="0" cellpadding="0" style="border-collapse:collapse">\n${rows.join('\n')}\n</table></div>`
  })
  const last = escapeMarkup(lastLine(example))
  return [
    // Word makes one table of two that touch.
    tables.join(`\n<p style="${CLOSE};font-size:4pt">&nbsp;</p>\n`),
    ...(last ? [`<p style="${CLOSE};text-align:${side}">${last}</p>`] : []),
  ].join('\n')
}

/** Aligned with spaces, for a font whose letters are equally wide. */
export function plainExample(example: Example): string {
  const lines = alignedLines(example)
  // These marks keep a line's cells in the order of the words, whatever the script of each.
  const mark = runsRightToLeft(lines) ? '\u200f' : ''
  const bundles = bundlesOf(lines).map((bundle) => {
    const widths = widthsOf(bundle)
    const padded = (text: string, at: number): string =>
      mark + printable(text) + mark + ' '.repeat(widths[at] - widthOf(printable(text)))
    return bundle.map(({ cells }) => cells.map(padded).join('').trimEnd()).join('\n')
  })
  return [bundles.join('\n\n'), printable(lastLine(example))].filter(Boolean).join('\n')
}

/** For the package gb4e, which breaks the lines itself, and sets the words from left to right. */
export function latexExample(example: Example): string {
  const lines = alignedLines(example)
  const rows = lines.map(({ cells, isGloss }) =>
    cells.map((text) => latexCell(text, isGloss)).join(' '),
  )
  const italics = lines.flatMap(({ isGloss }, at) =>
    isGloss ? [] : `\\let${LINE_FONTS[at]}\\itshape`,
  )
  const aligned =
    rows.length === 1
      ? [`\\ex \\textit{${rows[0]}}`]
      : [`\\ex ${italics.join('')}`, `\\g${'l'.repeat(rows.length)} ${rows.join(' \\\\\n  ')} \\\\`]
  const last = escapeLatex(lastLine(example))
  const body = [
    '\\begin{exe}',
    ...aligned,
    ...(last ? [`\\glt ${last}`] : []),
    '\\end{exe}\n',
  ].join('\n')
  return [...scriptCommands(body), body].join('\n')
}

/** gb4e takes a space for the end of a cell, unless it is in braces. */
function latexCell(text: string, isGloss: boolean): string {
  if (!isGloss && isRightToLeft(text)) return `\\righttoleft{${escapeLatex(text)}}`
  const latex = isGloss
    ? withSmallCapitals(text, escapeLatex, (label) => `\\textsc{${label}}`)
    : escapeLatex(text)
  return /^$|\s/.test(latex) ? `{${latex}}` : latex
}

/** Only small letters become small capitals, so a grammatical label is lowered first. */
function withSmallCapitals(
  gloss: string,
  escape: (text: string) => string,
  inSmallCapitals: (label: string) => string,
): string {
  return gloss
    .split(LABEL)
    .map((piece) =>
      isGrammatical(piece) ? inSmallCapitals(escape(piece.toLowerCase())) : escape(piece),
    )
    .join('')
}

/** The lines, cut where the next word would pass the edge of the page. */
function bundlesOf(lines: readonly ExampleLine[]): ExampleLine[][] {
  const starts = [0]
  let used = 0
  widthsOf(lines).forEach((width, at) => {
    if (used > 0 && used + width > LINE_WIDTH) {
      starts.push(at)
      used = 0
    }
    used += width
  })
  return starts.map((start, at) =>
    lines.map((line) => ({ ...line, cells: line.cells.slice(start, starts[at + 1]) })),
  )
}

function widthsOf(lines: readonly ExampleLine[]): number[] {
  return lines[0].cells.map(
    (_, at) => GAP + longest(lines.map(({ cells }) => printable(cells[at]))),
  )
}

function runsRightToLeft([{ cells }]: readonly ExampleLine[]): boolean {
  return cells.filter(isRightToLeft).length > cells.length / 2
}

function isRightToLeft(text: string): boolean {
  return scriptRuns(text).some((run) => run.isRightToLeft)
}
