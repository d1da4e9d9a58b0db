import { alignmentsOf, groupsOf } from '../blocks/layout'
import { emsOf, linesOf, PAGE, piecesOfWord } from '../blocks/page'
import { emsOfCell, GAP, pageWide, widthAcross, type PageTable } from '../blocks/page-tables'
import type { Cell, Prose, Report, Table } from '../blocks/report'
import { printable } from '../blocks/strings'
import { escapeLatex, firstFont, needsUnicode, scriptCommands } from './latex-escape'

/** Each has IPA and Cyrillic. */
const FONTS = ['Charis SIL', 'Charis', 'Noto Serif', 'Times New Roman', 'DejaVu Serif']
const TABLE_BOX = '\\ifdefined\\tablebox\\else\\newsavebox\\tablebox\\fi'
/** In ems. A longer word may be broken in running text. */
const LONGEST_WORD = 16

export function writeTable(table: Table): string {
  const body = tableParts(table)
  return [
    engineNote(body),
    '% In the preamble: \\usepackage{array,booktabs,graphicx,longtable}',
    ...(needsUnicode(body) ? ['% and: \\usepackage{fontspec} \\setmainfont{Charis SIL}'] : []),
    TABLE_BOX,
    ...scriptCommands(body),
    `${body}\n`,
  ].join('\n')
}

export function writeReport({ title, subtitle, blocks }: Report): string {
  const body = [
    `{\\raggedright\\Large\\bfseries ${breakable(title)}\\par}`,
    ...(subtitle ? [`\\smallskip\\noindent ${breakable(subtitle)}\\par\\bigskip`] : []),
    ...blocks.flatMap((block) =>
      block.kind === 'table' ? tableParts(block) : block.kind === 'text' ? prose(block) : [],
    ),
  ].join('\n\n')
  return [
    '% !TeX program = xelatex',
    engineNote(body),
    '\\documentclass[a4paper,11pt]{article}',
    `\\usepackage[margin=${PAGE.margin}bp]{geometry}`,
    '\\usepackage{array,booktabs,float,graphicx,iftex,longtable}',
    '\\floatplacement{table}{H}',
    TABLE_BOX,
    needsUnicode(body)
      ? '\\ifPDFTeX\\errmessage{This document needs XeLaTeX, since pdfLaTeX lacks some of its letters}'
      : '\\ifPDFTeX\\usepackage[T1]{fontenc}\\usepackage{lmodern}',
    '\\else\\usepackage{fontspec}',
    `${firstFont('\\setmainfont', FONTS)}\\fi`,
    '\\tracinglostchars=2 \\emergencystretch=3em',
    ...scriptCommands(body),
    '\\begin{document}',
    body,
    '\\end{document}\n',
  ].join('\n')
}

function engineNote(body: string): string {
  return needsUnicode(body)
    ? '% This needs XeLaTeX: pdfLaTeX lacks some of its letters. In Overleaf, choose it under Compiler.'
    : '% Compile with XeLaTeX or pdfLaTeX.'
}

function prose({ title, paragraphs, references = [] }: Prose): string[] {
  const hanging = (work: string): string => `\\noindent\\hangindent=2em ${breakable(work)}`
  return [
    ...(title ? [`\\section*{\\raggedright ${breakable(title)}}`] : []),
    ...paragraphs.map((paragraph) => breakable(paragraph)),
    ...(references.length > 0 ? ['\\subsection*{References}', ...references.map(hanging)] : []),
  ]
}

function tableParts(table: Table): string {
  return pageWide(table)
    .map((part) => (part.isShort ? floatingTable(part) : longTable(part)))
    .join('\n\n\\addtocounter{table}{-1}\n')
}

function floatingTable(table: PageTable): string {
  const { size, caption, columns, head, body, notes } = piecesOf(table)
  return [
    '\\begin{table}',
    '\\centering\\setlength{\\belowcaptionskip}{6pt}',
    caption,
    size,
    // It may be pasted into a narrower page than ours.
    '\\sbox\\tablebox{\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
    `\\begin{tabular}{${columns}}`,
    ...[...head, ...body, '\\bottomrule'],
    '\\end{tabular}}}',
    // The notes are as wide as the table, unless that is narrow.
    '\\begin{minipage}{\\ifdim\\wd\\tablebox>.6\\linewidth\\wd\\tablebox\\else.6\\linewidth\\fi}',
    '\\centering\\usebox\\tablebox',
    ...notes,
    '\\end{minipage}',
    '\\end{table}',
  ].join('\n')
}

/** It runs over pages, and does not float. */
function longTable(table: PageTable): string {
  const { size, caption, columns, head, body, notes } = piecesOf(table)
  return [
    `{${size}\\setlength{\\LTcapwidth}{\\linewidth}`,
    `\\begin{longtable}{${columns}}`,
    `${caption} \\\\`,
    ...[...head, '\\endfirsthead', ...head, '\\endhead', '\\bottomrule', '\\endfoot', ...body],
    '\\end{longtable}}',
    ...notes,
  ].join('\n')
}

function piecesOf(table: PageTable): {
  size: string
  caption: string
  columns: string
  head: string[]
  body: string[]
  notes: string[]
} {
  const { widths, fontSize } = table
  const points = (ems: number): string => `${Number((fontSize * ems).toFixed(1))}pt`
  const sides = alignmentsOf(table).map((side) => side[0])
  const columns = sides.map((side, at) =>
    table.rows.some((row) => emsOfCell(row[at]) > widths[at])
      ? `>{\\ragged${side === 'r' ? 'left' : 'right'}\\arraybackslash}p{${points(widths[at])}}`
      : // Left to itself, a long table aligns its headings only when it is compiled again.
        table.isShort
        ? side
        : `w{${side}}{${points(widths[at])}}`,
  )
  const line = (cells: string[]): string => `${cells.join(' & ')} \\\\`
  const groups = groupsOf(table)
  const above = groups.map(({ title, start, span }) => {
    const width = widthAcross(widths.slice(start, start + span)) - GAP
    return title && `\\multicolumn{${span}}{c}{${heading(title, width, 'c')}}`
  })
  const rules = groups.map(({ title, start, span }) =>
    title ? `\\cmidrule(lr){${start + 1}-${start + span}}` : '',
  )
  const titles = table.columns.map(({ title }, at) => heading(title, widths[at], sides[at]))
  const notes = (table.notes ?? []).map((note) => `${breakable(note)}\\par`)
  return {
    size: `\\fontsize{${fontSize}}{${points(1.25)}}\\selectfont\\setlength{\\tabcolsep}{${points(GAP / 2)}}`,
    caption: `\\caption{${breakable(table.title)}}`,
    columns: columns.join(''),
    head: [
      '\\toprule',
      ...(groups.length > 0 ? [line(above), rules.join('')] : []),
      line(titles),
      '\\midrule',
    ],
    body: table.rows.map((row) => line(row.map((cell, at) => cellText(cell, widths[at])))),
    notes: notes.length > 0 ? ['\\par\\medskip{\\footnotesize\\raggedright', ...notes, '}'] : [],
  }
}

function heading(title: string, width: number, side: string): string {
  const lines = linesOf(title, width).map(escapeLatex)
  return lines.length === 1
    ? lines[0]
    : `\\begin{tabular}[b]{@{}${side}@{}}${lines.join('\\\\')}\\end{tabular}`
}

function cellText(cell: Cell, width: number): string {
  const { text, emphasis } = cell
  const latex = breakable(text, (width * emsOf(text)) / emsOfCell(cell) + 0.01)
  return emphasis ? `\\${emphasis === 'bold' ? 'textbf' : 'textit'}{${latex}}` : latex
}

/** TeX would let a word that is wider than its line run into the margin. */
function breakable(text: string, ems = LONGEST_WORD): string {
  const stretches = ['']
  for (const word of printable(text).split(/(?<= )/)) {
    const [first = '', ...rest] = emsOf(word.trim()) > ems ? piecesOfWord(word, ems / 2) : [word]
    stretches.push(stretches.pop() + first, ...rest)
  }
  return stretches.map(escapeLatex).join('\\hfil\\allowbreak\\hfilneg{}')
}
