import type { Column } from '../../../sdk'
import { range } from '../../data/column'
import { documentCount } from '../../data/documents'
import { parseNumber } from '../../data/numbers'
import { findColumn, rolesFor, type ChosenRoles, type Sheet } from '../../data/sheet'
import { InputError, located } from '../../errors'
import { checkRoomToWrite } from '../../memory'
import { listed } from '../../wording'
import { lostWarnings, refuseCells, refuseNames, UNREADABLE } from '../cells'
import { loadCodec, type IsGuess } from '../codec'
import { isNumberedName } from '../column-names'
import { FORMATS, stemOf, type Format, type FormatId } from '../formats'
import { packedAsNamed } from '../gzip'
import { isMorphLexicon } from '../interlinear'
import type { SourceFile } from '../reading'
import { isStructure, structureColumns } from '../structure'

/** The formats of corpora that are written with only words, tags and sentences. */
export const WORD_AND_TAG: readonly FormatId[] = ['slash', 'underscore', 'mbt']

export interface Written {
  /** The file, and then any that go with it. */
  readonly files: readonly SourceFile[]
  /** What the format cannot hold, and so is left out. */
  readonly warnings: readonly string[]
  /** The columns that it has no place for. */
  readonly unplaced?: readonly string[]
}

/** What is known of a sheet's rows beside their cells. */
export interface Extras {
  /** Columns whose values stay in one fold. They need not be among the sheet's. */
  readonly groups?: readonly Column[]
  readonly isGuess?: IsGuess
  /** The format that the rows were read from. */
  readonly from?: FormatId
}

/** Writes a sheet in UTF-8, gzipped if the name ends in `.gz`. */
export async function writeSheet(
  sheet: Sheet,
  format: FormatId,
  name: string,
  chosen: ChosenRoles = {},
  extras: Extras = {},
): Promise<Written> {
  const { holds } = FORMATS[format]
  // Of a corpus, only the last column can be read back as the class.
  const roles = sheet.sentenceStarts ? { ...chosen, class: rolesFor(sheet, chosen).class } : chosen
  const { columns, withheld } = arrange(sheet, roles, holds)
  const structure = holds === 'table' ? structureColumns(sheet, extras.groups ?? []) : []
  const arranged = {
    ...sheet,
    columns: [...structure, ...columns].map(withPlainNumbers),
    sentenceStarts: sheet.sentenceStarts ?? range(0, sheet.rows + 1),
  }
  checkRoomToWrite(arranged, sheet.file)
  refuseCells(arranged, format, UNREADABLE)
  if (holds === 'table' || FORMATS[format].takesAnyColumn) refuseNames(arranged, format, UNREADABLE)
  if (holds === 'table') {
    const taken = columns.find((column) => isStructure(column.name))
    if (taken)
      throw new InputError(
        `the name "${taken.name}" has a meaning of its own in a table. Rename that column.`,
        sheet,
      )
  }
  const codec = await loadCodec(format)
  const { content, names, warnings = [], lost = [] } = await codec.write(arranged, extras.isGuess)

  const encoder = new TextEncoder()
  const bytes = typeof content === 'string' ? encoder.encode(content) : content
  const files = [await packedAsNamed({ name, bytes })]
  if (names !== undefined)
    files.push({ name: `${stemOf(name)}.names`, bytes: encoder.encode(names) })
  const notFeatures = `left out, since they are not features: ${listed(withheld)}.`
  const notes = withheld.length > 0 ? [notFeatures] : []
  return {
    files,
    warnings: [
      ...notes,
      ...losses({ ...sheet, columns }, format, extras),
      ...lostWarnings(format, lost),
      ...warnings,
    ],
    unplaced: lost.map((column) => column.name),
  }
}

export function inFile(warnings: readonly string[], file: string): string[] {
  return warnings.map((warning) => located(warning, { file }))
}

/** What the rows have beside their cells, and the format has no place for. */
function losses(sheet: Sheet, format: FormatId, { groups = [], from }: Extras): string[] {
  const { holds } = FORMATS[format]
  const names = sheet.columns.map(({ name }) => name)
  const lacksNames = ['timbl', 'columns'].includes(format)
    ? !names.every(isNumberedName)
    : [...WORD_AND_TAG, 'dictionary'].includes(format) &&
      !/^(tag|word|column \d+)$/.test(names.at(-1) ?? '')
  const isFlat = holds === 'instances' || holds === 'words'
  const lacksDocuments = isFlat || [...WORD_AND_TAG, 'text', 'eaf'].includes(format)
  const lost = [
    lacksNames && 'column names',
    isFlat && sheet.sentenceStarts && 'sentence boundaries',
    lacksDocuments && documentCount(sheet) > 1 && 'documents',
    sheet.translations && !FORMATS[format].keepsTranslations && 'translations',
  ].filter((what) => typeof what === 'string')
  const extras = from && from !== format && FORMATS[from].extras
  const grouped = listed(groups.map(({ name }) => `"${name}"`))
  return [
    lost.length > 0 && `${format} does not keep ${listed(lost)}.`,
    holds !== 'table' &&
      groups.length > 0 &&
      `${format} does not keep which rows belong together (${grouped}), so folds that are dealt from this file will leak. CSV, TSV and xlsx do.`,
    holds === 'corpus' &&
      !sheet.sentenceStarts &&
      !(format === 'toolbox' && isMorphLexicon(names)) &&
      'each row is written as a sentence.',
    extras && `any ${extras} of the original are left out.`,
  ].filter((note) => typeof note === 'string')
}

/**
 * The columns to write, with a corpus's words first and a chosen class last. Every column of a file
 * of instances becomes a feature, so those that are none are withheld.
 */
export function arrange(
  sheet: Sheet,
  chosen: ChosenRoles,
  holds: Format['holds'] = 'table',
): { columns: Column[]; withheld: string[] } {
  const roles = rolesFor(sheet, chosen)
  const dropped = (chosen.ignored ?? []).map((reference) => findColumn(sheet, reference).name)
  const others = [...roles.ignored, ...(roles.weight === undefined ? [] : [roles.weight])]
  const withheld = holds === 'instances' ? others.filter((name) => !dropped.includes(name)) : []
  const leftOut = new Set([...dropped, ...withheld])
  const kept = sheet.columns.filter(({ name }) => !leftOut.has(name))
  if (kept.length === 0) throw new InputError('no column is left to write.', sheet)
  // A format of words has its own place for each column.
  const isLast = holds === 'table' || holds === 'words' ? chosen.class !== undefined : true
  const words = sheet.sentenceStarts && holds !== 'instances' ? sheet.columns[0] : undefined
  const rankOf = (column: Column): number =>
    column === words ? -1 : Number(isLast && column.name === roles.class)
  return { columns: kept.sort((one, other) => rankOf(one) - rankOf(other)), withheld }
}

/** Numbers as programs read them: with a decimal point, and nothing between the thousands. */
function withPlainNumbers(column: Column): Column {
  if (column.type === 'text') return column
  const values = column.values.map((value, code) => {
    const number = column.numbers[code]
    if (Number.isNaN(number)) return value
    const pointed = value.replace(',', '.')
    return parseNumber(pointed) === number ? pointed : String(number)
  })
  return { ...column, values }
}
