import { cellOf, mapValues, range } from '../../data/column'
import type { Sheet } from '../../data/sheet'
import { InputError } from '../../errors'
import {
  bySentence,
  joinLines,
  NO_CONTROL,
  NO_GAP,
  NO_SPACE,
  refuseCells,
  spelledRows,
  type Ban,
} from '../cells'
import type { Codec, Grid, Input, Output, Revised, Revision } from '../codec'
import { UTTERANCE } from '../column-names'
import { sliceTokens } from '../delimited/unquoted'
import { checkGrid } from '../rows'
import { sentencesByLine, WORD } from '../sentences'
import { withRows } from '../tidy'

type Mark = '/' | '_'

/** A sentence a line. The tag follows a token's last mark, and `word/` has none. */
export function taggedText(
  format: string,
  mark: Mark,
): Required<Omit<Codec, 'join' | 'encode' | 'hasSpeakers'>> {
  const inTag: Ban = [
    new RegExp(mark),
    `${mark === '/' ? 'a slash' : 'an underscore'} inside a tag`,
  ]
  const check = (sheet: Sheet): void => {
    const [words, ...tags] = sheet.columns
    refuseCells(sheet, format, [NO_SPACE, NO_CONTROL, NO_GAP], [words])
    refuseCells(sheet, format, [NO_SPACE, NO_CONTROL, inTag], tags)
  }
  const write = (sheet: Sheet): Output => {
    const [words, ...others] = sheet.columns
    const written = { ...sheet, columns: [words, ...others.slice(-1)] }
    check(written)
    const tokens = spelledRows(written).map(([word, tag = '']) => word + mark + tag)
    return { content: joinLines(bySentence(sheet, tokens), ' '), lost: others.slice(0, -1) }
  }
  return {
    isLean: true,
    check,
    write,
    read: (input) => read(input, mark),
    revise: (input, revision) => revise(input, revision, mark),
  }
}

function read({ text, file }: Input, mark: Mark): Grid {
  const all = sliceTokens(text, file)
  checkGrid(all, file)
  const isFromMbt = mark === '/' && all.columns[0]?.values.includes(UTTERANCE)
  const isToken = (row: number): boolean => cellOf(all.columns[0], row) !== UTTERANCE
  const grid = isFromMbt ? withRows(all, range(0, all.lines.length).filter(isToken)) : all
  const {
    columns: [tokens],
    lines,
  } = grid
  if (lines.length === 0) return grid
  const bare = tokens.values.findIndex((token) => token.lastIndexOf(mark) < 1)
  if (bare >= 0) {
    const cause = `"${tokens.values[bare]}" is not of the form word${mark}tag.`
    throw new InputError(cause, { file, line: lines[tokens.codes.indexOf(bare)] })
  }
  const words = mapValues(tokens, (token) => {
    const word = token.slice(0, token.lastIndexOf(mark))
    // MBT doubles the slash after a word that it did not know.
    return isFromMbt ? word.replace(/(?<=.)\/$/, '') : word
  })
  const tags = mapValues(tokens, (token) => token.slice(token.lastIndexOf(mark) + 1))
  return {
    columns: [
      { ...words, name: WORD },
      { ...tags, name: 'tag' },
    ],
    lines,
    named: true,
    sentenceStarts: sentencesByLine(lines, 1),
  }
}

function revise({ text }: Input, revision: Revision, mark: Mark): Revised {
  const { stays, fields, part } = revision
  const [words, tags] = fields
  let row = 0
  const revised = (token: string): string => {
    if (token === UTTERANCE) return token
    const [at, cut] = [row++, token.lastIndexOf(mark)]
    const word = words.changes[at] ?? token.slice(0, cut)
    return stays[at] ? word + mark + (tags.changes[at] ?? token.slice(cut + 1)) : ''
  }
  const content = text.replace(/([^\r\n]+)(\r\n?|\n|$)/g, (_, line: string, end: string) => {
    const first = row
    // Tokens are at the odd places. One that is left out takes a space along.
    const pieces = line
      .split(/([^\0- ]+)/)
      .map((piece, at) => (at % 2 === 1 ? revised(piece) : piece))
    const kept = pieces.flatMap((piece, at) =>
      at % 2 === 1 && piece ? [[pieces[at - 1], piece]] : [],
    )
    if (kept.every(([, token]) => token === UTTERANCE)) return row > first ? '' : line + end
    return [pieces[0], ...kept.flat().slice(1), pieces.at(-1), end].join('')
  })
  return { content: part === undefined ? content : content.replace(/(?<![\r\n])$/, '\n') }
}
