import type { Column } from '../../sdk'
import { range } from '../data/column'
import { parseNumber } from '../data/numbers'
import { findColumn, rolesFor, type ChosenRoles, type Sheet } from '../data/sheet'
import { InputError, located } from '../errors'
import { listed } from '../wording'
import { refuseCells, refuseNames, UNREADABLE } from './cells'
import { loadCodec } from './codec'
import { FORMATS, stemOf, type FormatId } from './formats'
import { packedAsNamed } from './gzip'
import type { SourceFile } from './reading'

export interface Written {
  /** The file, and then any `.names` file that goes with it. */
  readonly files: readonly SourceFile[]
  /** What the format left out. */
  readonly warnings: readonly string[]
}

/** Writes a sheet in UTF-8, gzipped if the name ends in `.gz`. */
export async function writeSheet(
  sheet: Sheet,
  format: FormatId,
  name: string,
  chosen: ChosenRoles = {},
): Promise<Written> {
  const { holds } = FORMATS[format]
  const { columns, withheld } = arrange(sheet, format, chosen)
  const sentenceStarts = sheet.sentenceStarts ?? range(0, sheet.rows + 1)
  const arranged = { ...sheet, columns: columns.map(withPlainNumbers), sentenceStarts }
  refuseCells(arranged, format, UNREADABLE)
  if (holds === 'table') refuseNames(arranged, format, UNREADABLE)
  const { content, names, warnings = [] } = await (await loadCodec(format)).write(arranged)

  const encoder = new TextEncoder()
  const bytes = typeof content === 'string' ? encoder.encode(content) : content
  const files = [await packedAsNamed({ name, bytes })]
  if (names !== undefined)
    files.push({ name: `${stemOf(name)}.names`, bytes: encoder.encode(names) })
  const notes = [
    withheld.length > 0 && `left out, since they are not features: ${listed(withheld)}.`,
    holds !== 'corpus' && sheet.sentenceStarts && `${format} does not keep sentence boundaries.`,
    holds === 'corpus' && !sheet.sentenceStarts && 'each row is written as a sentence.',
    ...warnings,
  ].filter((note) => typeof note === 'string')
  return { files, warnings: notes.map((note) => located(note, { file: name })) }
}

/**
 * The columns to write, with the class last. A table keeps its order unless a class is chosen.
 * Every column of a file of instances becomes a feature, so those that are none are withheld.
 */
function arrange(
  sheet: Sheet,
  format: FormatId,
  chosen: ChosenRoles,
): { columns: Column[]; withheld: string[] } {
  const { holds } = FORMATS[format]
  const roles = rolesFor(sheet, chosen)
  const dropped = (chosen.ignored ?? []).map((reference) => findColumn(sheet, reference).name)
  const others = [...roles.ignored, ...(roles.weight === undefined ? [] : [roles.weight])]
  const withheld = holds === 'instances' ? others.filter((name) => !dropped.includes(name)) : []
  const leftOut = new Set([...dropped, ...withheld])
  const kept = sheet.columns.filter(({ name }) => !leftOut.has(name))
  if (kept.length === 0) throw new InputError('no column is left to write.', sheet)
  if (holds === 'table' && chosen.class === undefined) return { columns: kept, withheld }
  const isClass = (column: Column): number => Number(column.name === roles.class)
  return { columns: kept.sort((one, other) => isClass(one) - isClass(other)), withheld }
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
