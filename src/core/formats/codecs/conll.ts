import type { Sheet } from '../../data/sheet'
import { located } from '../../errors'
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
} from '../cells'
import type { Grid, Input, Output } from '../codec'
import { extensionOf } from '../formats'
import { linesOf } from '../lines'
import { checkLines, countOf } from '../measure'
import { filledDocuments, sentencesByLine } from '../sentences'
import { parseUnquoted } from '../unquoted'

/** `#` is also a word, so a comment needs the form `# key = value` and can hold no tab. */
const COMMENT = /(?<![^\r\n])# [\w ]+ = [^\t\r\n]*(?![^\r\n])/g
const DOCUMENT_MARK = /(?<![^\r\n])-DOCSTART-[^\r\n]*/g

export function read({ text, file, chosen }: Input): Grid {
  const comments = countOf(COMMENT, text)
  const hasMarks = text.includes('-DOCSTART-')
  if (comments > 0 || hasMarks) checkLines(text, file, '\t')
  const tokens = text.replace(COMMENT, '').replace(DOCUMENT_MARK, '')
  const grid = parseUnquoted(tokens, file, hasTabs(tokens) ? '\t' : undefined)
  const { lines, columns } = grid

  const marks = hasMarks ? linesOf(text) : []
  let row = 0
  const marked = marks.flatMap((content, index) => {
    while (lines[row] <= index) row++
    return content.startsWith('-DOCSTART-') ? [{ name: '', start: row }] : []
  })
  const isGuessed = !chosen.format && extensionOf(file) !== 'conll'
  const notes = [
    comments > 0 && `skipped ${counted(comments, 'comment line')}.`,
    isGuessed &&
      columns.length > 2 &&
      'its blank lines suggest a corpus, in which only the word is a feature by default. If it is a table, choose its format.',
  ].filter((note) => note !== false)
  return {
    ...grid,
    sentenceStarts: sentencesByLine(lines, 2),
    documents: filledDocuments(marked, lines.length),
    warnings: notes.map((note) => located(note, { file })),
  }
}

export function write(sheet: Sheet): Output {
  const { columns } = sheet
  refuseCells(sheet, 'conll', [NO_TAB, NO_BREAK])
  refuseCells(sheet, 'conll', [NO_GAP, [/^-DOCSTART-/, 'this word']], columns.slice(0, 1))
  const blank = columns.slice(-1).filter(({ values }) => values.join('') === '')
  refuseCells(sheet, 'conll', [[/^$/, 'a last column of only empty cells']], blank)
  if (columns.length === 1) refuseCells(sheet, 'conll', [NO_SPACE])
  const sentences = bySentence(sheet, spelledRows(sheet))
  return { content: sentences.map((rows) => `${joinLines(rows, '\t')}\n`).join('') }
}

/** Whether tabs part the fields: the first token has one, so a stray tab further on is only space. */
function hasTabs(text: string): boolean {
  return /\S[^\r\n]*/.exec(text)?.[0].includes('\t') ?? false
}
