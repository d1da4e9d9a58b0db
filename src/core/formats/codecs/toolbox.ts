import type { Sheet } from '../../data/sheet'
import { located } from '../../errors'
import { checkRoom } from '../../memory'
import { numbered } from '../../wording'
import type { Grid, Input, Output, Revised, Revision } from '../codec'
import { isMorphLexicon, LEXICON_NAMES } from '../interlinear'
import { checkLines } from '../lines'
import { columnsOf } from '../rows'
import { checkBytes } from '../toolbox/bytes'
import { fieldsOf, type MarkedField } from '../toolbox/fields'
import {
  isLexicon,
  lexiconMarkers,
  lexiconRows,
  reviseLexicon,
  writeLexicon,
} from '../toolbox/lexicon'
import { readText } from '../toolbox/read'
import { DOCUMENT_MARKER, interlinearOf } from '../toolbox/records'
import { reviseText } from '../toolbox/revise'
import { writeText } from '../toolbox/write'

export { encode } from '../toolbox/bytes'
export { join } from '../toolbox/rewrite'
export { checkCells as check } from '../toolbox/write'

/** What a field takes at the most, with the record or the sense that it starts. */
const FIELD_BYTES = 1200

export function read(input: Input): Grid {
  const { text, file, chosen } = input
  checkLines(text, file, ' ')
  const fields = fieldsOf(text)
  checkRoom(FIELD_BYTES * fields.length, file)
  if (isLexicon(fields)) {
    const markers = lexiconMarkers(fields, chosen.tiers)
    const warnings = strayNotes(input, fields, markers)
    return { ...columnsOf(lexiconRows(fields, markers), LEXICON_NAMES), named: true, warnings }
  }
  const interlinear = interlinearOf(fields, file, chosen.tiers)
  const notes = strayNotes(input, fields, [
    DOCUMENT_MARKER,
    ...Object.values(interlinear.markers).flat(),
  ])
  const grid = readText(input, fields, interlinear)
  return { ...grid, warnings: [...notes, ...(grid.warnings ?? [])] }
}

function strayNotes(
  input: Input,
  fields: readonly MarkedField[],
  markers: readonly string[],
): string[] {
  const lines = checkBytes(input, fields, markers)
  const note = `some bytes are not utf-8 (${numbered('line', lines)}). Those lines are not read, and are written back as they are.`
  return lines.length > 0 ? [located(note, { file: input.file })] : []
}

export function write(sheet: Sheet): Output {
  return isMorphLexicon(sheet.columns.map(({ name }) => name))
    ? writeLexicon(sheet)
    : writeText(sheet)
}

export function revise(input: Input, revision: Revision): Revised {
  const fields = fieldsOf(input.text)
  return (isLexicon(fields) ? reviseLexicon : reviseText)(input, fields, revision)
}
