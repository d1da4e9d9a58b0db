import { mapValues } from '../../data/column'
import type { Sheet } from '../../data/sheet'
import { InputError } from '../../errors'
import {
  bySentence,
  joinLines,
  lostWarnings,
  NO_CONTROL,
  NO_GAP,
  NO_SPACE,
  refuseCells,
  spelledRows,
} from '../cells'
import type { Grid, Input, Output } from '../codec'
import { checkGrid } from '../measure'
import { sentencesByLine, WORD } from '../sentences'
import { sliceTokens } from '../unquoted'

/** A sentence a line. The tag follows the last slash, and `word/` has none. */
export function read({ text, file }: Input): Grid {
  const grid = sliceTokens(text, file)
  checkGrid(grid, file)
  const {
    columns: [tokens],
    lines,
  } = grid
  if (lines.length === 0) return grid
  const bare = tokens.values.findIndex((token) => token.lastIndexOf('/') < 1)
  if (bare >= 0) {
    const line = lines[tokens.codes.indexOf(bare)]
    throw new InputError(`"${tokens.values[bare]}" is not of the form word/tag.`, { file, line })
  }
  const words = mapValues(tokens, (token) => token.slice(0, token.lastIndexOf('/')))
  const tags = mapValues(tokens, (token) => token.slice(token.lastIndexOf('/') + 1))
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

export function write(sheet: Sheet): Output {
  const [words, ...others] = sheet.columns
  const tags = others.slice(-1)
  refuseCells(sheet, 'slash', [NO_SPACE, NO_CONTROL, NO_GAP], [words])
  refuseCells(sheet, 'slash', [NO_SPACE, NO_CONTROL, [/\//, 'a slash inside a tag']], tags)
  const rows = spelledRows({ ...sheet, columns: [words, ...tags] })
  const tokens = rows.map(([word, tag = '']) => `${word}/${tag}`)
  return {
    content: joinLines(bySentence(sheet, tokens), ' '),
    warnings: lostWarnings('slash', others.slice(0, -1)),
  }
}
