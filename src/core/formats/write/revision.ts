// A corpus in its own format: its files themselves, with only what has changed written anew.
import { MISSING, type Column } from '../../../sdk'
import { cellOf, mapValues, range } from '../../data/column'
import { placeOf, type Sheet } from '../../data/sheet'
import { bytesAsStrings, checkRoom } from '../../memory'
import { InputError } from '../../errors'
import { lostWarnings, refuseCells, UNREADABLE } from '../cells'
import { loadCodec, type Codec, type Field, type IsGuess, type Revised } from '../codec'
import { FORMATS, stemOf, type FormatId } from '../formats'
import { packedAsNamed, unpackAll } from '../gzip'
import { openFile } from '../read/open-file'
import { precedentOf } from '../read/precedent'
import type { ReadSource } from '../read/read-source'
import { readWithTiers } from '../read/tiers'
import type { Reading, Source, SourceFile } from '../reading'
import { inFile, WORD_AND_TAG, type Written } from './write-sheet'

const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf]

/** A source, the choices for reading it, and what they gave. */
export interface Original extends Pick<ReadSource, 'sheet' | 'reading'> {
  readonly source: Source
  readonly chosen: Partial<Reading>
}

/** What has become of one corpus, or of several that were stacked. */
export interface Revising {
  readonly originals: readonly Original[]
  readonly sheet: Sheet
  /** For each of the sheet's rows, its place among those of the originals, one after another. */
  readonly rows: Int32Array
  /** The name that a column had in the first original, if it has been given another. */
  readonly formerNames?: ReadonlyMap<string, string>
  readonly isGuess?: IsGuess
  /** Whether each file is written as a file of its own. */
  readonly apart?: boolean
}

export function canRevise(from: FormatId, format: FormatId): boolean {
  return format === from && FORMATS[format].holds === 'corpus' && format !== 'text'
}

export async function writeRevised(revising: Revising, name: string): Promise<Written> {
  const { originals, sheet, rows, isGuess, apart } = revising
  const { format } = originals[0].reading
  const codec = await loadCodec(format)
  const { check, revise, encode, join = (contents) => contents.join('') } = codec
  if (!revise) throw new Error(`${format} cannot be revised.`)
  const { placed, lost } = placedColumns(revising, format)
  const columns = placed.map(({ column }) => column)
  refuseCells(sheet, format, UNREADABLE, columns)
  check?.({ ...sheet, columns })

  const parts = await partsOf(originals, format, codec)
  const rowOf = new Int32Array(originals.reduce((sum, own) => sum + own.sheet.rows, 0)).fill(-1)
  rows.forEach((original, row) => (rowOf[original] = row))
  checkRoom(
    parts.reduce((bytes, { input }) => bytes + bytesAsStrings(input.text), 0),
    sheet.file,
  )
  const isJoined = !apart && !codec.hasSpeakers && parts.length > 1
  let first = 0
  const revised = parts.flatMap(({ input, before, start, end }): (Revised & typeof input)[] => {
    const own = Array.from(rowOf.subarray(first, (first += end - start)))
    if (own.every((row) => row < 0)) return []
    const fields = placed.map(({ column, former }): Field => {
      const at = before.columns.findIndex((one) => one.name === former)
      const cells = own.map((row) => (row < 0 ? MISSING : cellOf(column, row)))
      const isSame = (row: number): boolean =>
        own[row] < 0 || (at >= 0 && cells[row] === cellOf(before.columns[at], start + row))
      const changes = cells.map((cell, row) => (isSame(row) ? undefined : cell))
      const guessed = own.map((row) => row >= 0 && (isGuess?.(column.name, row) ?? false))
      return { name: column.name, at, cells, changes, guessed }
    })
    const revision = {
      names: before.columns.map((column) => column.name),
      lines: before.lines.subarray(start, end),
      sentenceStarts: (before.sentenceStarts ?? range(0, before.rows + 1))
        .filter((row) => row >= start && row <= end)
        .map((row) => row - start),
      stays: own.map((row) => row >= 0),
      fields,
      part: isJoined ? input.file : undefined,
    }
    return [{ ...input, ...revise(input, revision) }]
  })

  const contents = revised.map(({ content }) => content)
  const files = (isJoined ? [join(contents)] : contents).map((content, at) => {
    const hasMark = BYTE_ORDER_MARK.every((byte, index) => revised[at].bytes[index] === byte)
    const text = hasMark ? `\ufeff${content}` : content
    const bytes = encode?.(text, revised[at]) ?? new TextEncoder().encode(text)
    const numbered = `${stemOf(name)} ${at + 1}${name.slice(stemOf(name).length)}`
    return packedAsNamed({ name: at === 0 ? name : numbered, bytes })
  })
  const notes = [
    ...lostWarnings(format, lost),
    ...(originals[0].chosen.skipLines ? ['the title lines are left out.'] : []),
    ...(isJoined && WORD_AND_TAG.includes(format) ? [`${format} does not keep documents.`] : []),
    ...revised.flatMap(({ file, warnings = [] }) =>
      parts.length > 1 ? inFile(warnings, file) : warnings,
    ),
  ]
  return {
    files: await Promise.all(files),
    warnings: notes,
    unplaced: lost.map((column) => column.name),
  }
}

interface Placed {
  readonly column: Column
  /** Its name in the originals. */
  readonly former: string
}

/** Some formats hold any columns. Each field of another format takes one column, or is emptied. */
function placedColumns(
  { originals: [original], sheet, formerNames = new Map() }: Revising,
  format: FormatId,
): { placed: Placed[]; lost: Column[] } {
  const { columns } = sheet
  const formerOf = ({ name }: Column): string => formerNames.get(name) ?? name
  if (FORMATS[format].takesAnyColumn)
    return { placed: columns.map((column) => ({ column, former: formerOf(column) })), lost: [] }
  const classes = columns.find(({ name }) => name === sheet.defaultRoles?.class)
  const taken = original.sheet.columns.map(({ name }, at) =>
    WORD_AND_TAG.includes(format) && at === 1 && classes !== columns[0] && classes
      ? classes
      : (columns.find((column) => column.name === name) ??
        columns.find((column) => formerOf(column) === name)),
  )
  const blank = mapValues(columns[0], () => MISSING)
  return {
    placed: original.sheet.columns.map(({ name }, at) => ({
      column: { ...(taken[at] ?? blank), name },
      former: name,
    })),
    lost: columns.filter((column) => !taken.includes(column)),
  }
}

interface Part {
  readonly input: Awaited<ReturnType<typeof openFile>>['input']
  /** Its rows are those of this sheet from `start` up to `end`. */
  readonly before: Sheet
  readonly start: number
  readonly end: number
}

async function partsOf(
  originals: readonly Original[],
  format: FormatId,
  codec: Codec,
): Promise<Part[]> {
  const parts: Part[] = []
  for (const { source, chosen, sheet, reading } of originals) {
    const files = await unpackAll(source)
    const starts = startsOf(files, sheet)
    for (const at of range(0, files.length)) {
      const context = at > 0 ? { precedent: precedentOf({ reading, sheet }) } : {}
      const opened = await openFile(files[at], at > 0 ? chosen : reading, context)
      if (opened.format !== format) {
        const cause = `it is not in the format ${format}, so the corpus has no original to change. Write another format.`
        throw new InputError(cause, opened.input)
      }
      const shared = { ...opened.input, chosen: reading }
      // Each file of a corpus has only some of its tiers.
      const own = reading.tiers && files.length > 1 && (await readWithTiers(codec, shared)).guesses
      const input = own ? { ...shared, chosen: { ...reading, tiers: own.tiers } } : shared
      parts.push({ input, before: sheet, start: starts[at], end: starts[at + 1] })
    }
  }
  return parts
}

/** The first row of each file, and then the number of rows. */
function startsOf(files: readonly SourceFile[], sheet: Sheet): number[] {
  const starts = files.length > 1 ? (sheet.documents ?? []).map(({ start }) => start) : [0]
  const fileAt = (row: number): string => placeOf(sheet, row).file
  const startsFile = (row: number): boolean =>
    row === 0 || fileAt(row) !== fileAt(row - 1) || sheet.lines[row] < sheet.lines[row - 1]
  const firsts = starts.filter(startsFile)
  if (firsts.length !== files.length)
    throw new InputError('two of its files have one name. Rename one of them.', sheet)
  return [...firsts, sheet.rows]
}
