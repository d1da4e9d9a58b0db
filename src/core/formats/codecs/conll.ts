import { documentStarts } from '../../data/documents'
import type { Document, Sheet } from '../../data/sheet'
import { InputError, located } from '../../errors'
import { countOf } from '../../limits'
import { Allowance, DOCUMENT_BYTES } from '../../memory'
import { counted } from '../../wording'
import {
  bySentence,
  joinLines,
  NO_BREAK,
  NO_GAP,
  NO_SPACE,
  NO_TAB,
  refuseCells,
  spelledRows,
  type Ban,
} from '../cells'
import type { Grid, Input, Output, Revised, Revision } from '../codec'
import { isNumberedName, NAMES_LINE } from '../column-names'
import { parseUnquoted } from '../delimited/unquoted'
import { extensionOf } from '../formats'
import { translationLines } from '../interlinear'
import { checkLines, eachLine, isFilled } from '../lines'
import { filledDocuments, sentencesByLine, WORD } from '../sentences'

/** `#` is also a word, so a comment needs the form `# key = value` and can hold no tab. */
const COMMENT = /(?<![^\r\n])# [\w ]+ = [^\t\r\n]*(?![^\r\n])/g
const READ_COMMENT = /(?<![^\r\n])# (newdoc id|translation) = [^\t\r\n]*(?![^\r\n])/g
const TRANSLATION = '# translation = '
const DOCUMENT_MARK = /(?<![^\r\n])-DOCSTART-[^\r\n]*/g

export const isLean = true

export function read({ text: whole, file, chosen }: Input): Grid {
  const [namesLine, names] = namesIn(whole)
  const text = namesLine ? whole.replaceAll(namesLine, '') : whole
  // Older files may have `# newdoc` as just a comment, but none of those has a line of names.
  const opening = namesLine ? /^(?:-DOCSTART-|# newdoc id = ([^\t]*)$)/ : /^-DOCSTART-/
  const hasMarks = names !== undefined || text.includes('-DOCSTART-')
  const comments = countOf(COMMENT, text) - (namesLine ? countOf(READ_COMMENT, text) : 0)
  if (comments > 0 || hasMarks) checkLines(text, file, '\t')
  const tokens = text.replace(COMMENT, '').replace(DOCUMENT_MARK, '')
  const grid = parseUnquoted(tokens, file, hasTabs(tokens) ? '\t' : undefined)
  const { lines, columns } = grid
  if (names && lines.length > 0 && names.length !== columns.length) {
    const cause = `this line has ${counted(columns.length, 'field')}, but the first line names ${counted(names.length, 'column')}.`
    throw new InputError(cause, { file, line: lines[0] })
  }

  const marked: Document[] = []
  const translated = new Map<number, string>()
  const allowance = new Allowance(file)
  let row = 0
  for (const { content, line } of eachLine(hasMarks ? text : '')) {
    const mark = opening.exec(content)
    const isTranslation = namesLine && content.startsWith(TRANSLATION) && !content.includes('\t')
    if (!mark && !isTranslation) continue
    while (lines[row] < line) row++
    allowance.take(DOCUMENT_BYTES)
    if (mark) marked.push({ name: mark[1]?.trim() ?? '', start: row })
    else translated.set(row, content.slice(TRANSLATION.length))
  }
  const sentenceStarts = sentencesByLine(lines, 2)
  const isGuessed = !names && !chosen.format && extensionOf(file) !== 'conll'
  const notes = [
    comments > 0 && `skipped ${counted(comments, 'comment line')}.`,
    isGuessed &&
      columns.length > 2 &&
      'its blank lines suggest a corpus, in which only the word is a feature by default. If it is a table, choose its format.',
  ].filter((note) => note !== false)
  return {
    ...grid,
    ...(names && { named: true, columns: columns.map((one, at) => ({ ...one, name: names[at] })) }),
    sentenceStarts,
    ...(translated.size > 0 && {
      translations: Array.from(sentenceStarts.slice(0, -1), (start) => translated.get(start) ?? ''),
    }),
    documents: filledDocuments(marked, lines.length),
    warnings: notes.map((note) => located(note, { file })),
  }
}

export function check(sheet: Sheet): void {
  const { columns } = sheet
  refuseCells(sheet, 'conll', [NO_TAB, NO_BREAK])
  const marks: Ban = [/^(-DOCSTART-|# global\.columns = )/, 'this word']
  refuseCells(sheet, 'conll', [NO_GAP, marks], columns.slice(0, 1))
  if (columns.length === 1) refuseCells(sheet, 'conll', [NO_SPACE])
  if (!isPlain(namesOf(columns))) return
  const blank = columns.slice(-1).filter(({ values }) => values.join('') === '')
  refuseCells(sheet, 'conll', [[/^$/, 'a last column of only empty cells']], blank)
}

export function write(sheet: Sheet): Output {
  check(sheet)
  const [names, documents] = [namesOf(sheet.columns), documentStarts(sheet)]
  const translated = new Map(
    translationLines(sheet).flatMap((text, at) =>
      text ? [[sheet.sentenceStarts?.[at], text]] : [],
    ),
  )
  const lines = spelledRows(sheet).map((cells, row) => [
    ...(documents.has(row) ? [[`# newdoc id = ${documents.get(row)}`]] : []),
    ...(translated.has(row) ? [[TRANSLATION + translated.get(row)]] : []),
    cells,
  ])
  const sentences = bySentence(sheet, lines).map((own) => `${joinLines(own.flat(), '\t')}\n`)
  const heading =
    isPlain(names) && documents.size + translated.size === 0 ? '' : `${namesLineOf(names)}\n`
  return { content: heading + sentences.join('') }
}

export function revise({ text, chosen }: Input, revision: Revision): Revised {
  const { lines, stays, fields, part } = revision
  const names = namesOf(fields)
  const [namesLine] = namesIn(text)
  const linesAndBreaks = text.split(/(\r\n?|\n)/)
  const lineBreak = linesAndBreaks[1] ?? '\n'
  const wasTabbed = linesAndBreaks[2 * (lines[0] - 1)].includes('\t')
  const needsTabs = fields.some(({ cells }) =>
    cells.some((cell, row) => stays[row] && !/^\S+$/.test(cell)),
  )
  const isSameLayout =
    names.join('\t') === revision.names.join('\t') && fields.every(({ at }, index) => at === index)
  const isInPlace = isSameLayout && part === undefined && (wasTabbed || !needsTabs)
  const separator = wasTabbed || needsTabs || part !== undefined ? '\t' : ' '

  const own = linesAndBreaks
    .filter((_, at) => at % 2 === 0)
    .map((content): string | undefined => content)
  lines.forEach((line, row) => {
    const changes = fields.map((field) => field.changes[row])
    if (!stays[row]) own[line - 1] = undefined
    else if (isInPlace) own[line - 1] = withFields(own[line - 1] ?? '', changes, wasTabbed)
    else own[line - 1] = fields.map(({ cells }) => cells[row]).join(separator)
  })
  const heading: string[] = []
  if (!isInPlace) {
    const isHeader = (content = '', at: number): boolean =>
      namesLine
        ? content === namesLine
        : at < lines[0] - 1 && chosen.header === true && isFilled(content) && !isAside(content)
    own.forEach((content, at) => isHeader(content, at) && (own[at] = undefined))
    if (!isPlain(names) || namesLine || part !== undefined) heading.push(namesLineOf(names))
    if (part !== undefined) heading.push(`# newdoc id = ${part}`)
  }
  const content = [...heading, ...withoutEmptied(own, lines)].join(lineBreak)
  return { content: part === undefined ? content : content.replace(/[\r\n]*$/, '\n\n') }
}

function withFields(
  line: string,
  changes: readonly (string | undefined)[],
  isTabbed: boolean,
): string {
  // Empty columns at the left are not read.
  const field = isTabbed ? /(?<=\S.*\t)[^\t]*|[^\t]*\S[^\t]*/g : /[^ \t]+/g
  let at = 0
  return changes.some((change) => change !== undefined)
    ? line.replace(field, (cell) => changes[at++] ?? cell)
    : line
}

/** A sentence that has lost all its words takes its comments and its blank line along. */
function withoutEmptied(own: readonly (string | undefined)[], lines: Int32Array): string[] {
  const isToken = new Set(lines)
  const kept: string[] = []
  let block: number[] = []
  for (const at of [...own.keys(), own.length]) {
    block.push(at)
    if (at < own.length && (own[at] === undefined || isFilled(own[at]))) continue
    const tokens = block.filter((index) => isToken.has(index + 1))
    const isEmptied = tokens.length > 0 && tokens.every((index) => own[index] === undefined)
    const outlasts = (content: string): boolean =>
      /^(-DOCSTART-|# (newdoc|global\.columns) )/.test(content)
    for (const content of block.flatMap((index) => own[index] ?? []))
      if (!isEmptied || outlasts(content)) kept.push(content)
    block = []
  }
  return kept
}

function isAside(line: string): boolean {
  return line.replace(COMMENT, '').replace(DOCUMENT_MARK, '') === ''
}

/** The line that names the columns, and the names. Tabs part them if one has a space. */
function namesIn(text: string): [line?: string, names?: string[]] {
  const [line, names] = NAMES_LINE.exec(text) ?? []
  return line
    ? [line.trimStart(), names.trim().split(names.trim().includes('\t') ? '\t' : / +/)]
    : []
}

function namesLineOf(names: readonly string[]): string {
  return `# global.columns = ${names.join(names.some((name) => name.includes(' ')) ? '\t' : ' ')}`
}

function namesOf(columns: readonly { readonly name: string }[]): string[] {
  return columns.map(({ name }, at) => (at === 0 ? WORD : name))
}

/** Other programs expect no comment, so names that say nothing are not written. */
function isPlain([, ...names]: readonly string[]): boolean {
  return names.every(isNumberedName) || names.join() === 'tag'
}

/** Whether tabs part the fields: the first token has one, so a stray tab further on is only space. */
function hasTabs(text: string): boolean {
  return /\S[^\r\n]*/.exec(text)?.[0].includes('\t') ?? false
}
