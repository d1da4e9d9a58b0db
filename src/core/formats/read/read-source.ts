import type { Column } from '../../../sdk'
import type { Sheet } from '../../data/sheet'
import { InputError, located } from '../../errors'
import { checkShape } from '../../limits'
import { Allowance, bytesToWorkOn } from '../../memory'
import { counted, listed } from '../../wording'
import { extensionOf, FORMATS, stemOf } from '../formats'
import { unpackAll } from '../gzip'
import type { Reading, Source, SourceFile } from '../reading'
import { typeColumns } from './column-types'
import { precedentOf, type Earlier, type Precedent } from './precedent'
import { readFile, type ReadFile } from './read-file'
import { stackFiles } from './stack'
import { checkTiers, sharedTiers, type Followed } from './tiers'

export interface ReadSource {
  readonly sheet: Sheet
  /** The user's choices, with every guess filled in. Of several files, the first one's. */
  readonly reading: Reading
  /** What was skipped or doubtful, each with its file and any line. */
  readonly warnings: readonly string[]
  /** The names of a workbook's sheets. */
  readonly sheets?: readonly string[]
  /** The markers of Toolbox files, or the tiers of ELAN files. */
  readonly tiers?: readonly string[]
}

/** Reads a file, or several as one. Throws an `InputError` that names the file, line and cause. */
export function readSource(source: Source, chosen: Partial<Reading> = {}): Promise<ReadSource> {
  return read(source, chosen)
}

/**
 * Reads test data or new data so that its columns match those of the training data: by name, or
 * by position if either has no header. Its columns take their types from the training data.
 */
export function readTestSource(
  source: Source,
  chosen: Partial<Reading>,
  training: Earlier,
): Promise<ReadSource> {
  const { missing, wordCharacters, tokeniser, underscore, unapproved } = training.reading
  const inherited = { missing, wordCharacters, tokeniser, underscore, unapproved }
  return read(source, { ...inherited, ...chosen }, precedentOf(training), training.reading)
}

async function read(
  source: Source,
  chosen: Partial<Reading>,
  training?: Precedent,
  followed?: Followed,
  isShared = false,
): Promise<ReadSource> {
  const parts: ReadFile[] = []
  const allowance = new Allowance(source.name)
  let rows = 0
  for (const { file, names } of await filesOf(source)) {
    const precedent = parts.length > 0 ? precedentOf(parts[0]) : training
    const part = await readFile(file, chosen, { names, precedent, training, followed })
    checkShape((rows += part.sheet.rows), part.sheet.columns.length, { file: source.name })
    allowance.take(bytesToWorkOn(part.sheet))
    parts.push(part)
  }
  const tiers = [...new Set(parts.flatMap((part) => part.tiers ?? []))]
  const { format } = parts[0].reading
  if (tiers.length > 0) checkTiers({ ...chosen, format }, tiers, source.name, followed)
  // The stored reading must give each file the same tiers again, so they are read by it now.
  const shared = sharedTiers(parts.map((part) => part.reading))
  if (shared && !isShared) {
    const again = await read(source, { ...chosen, tiers: shared }, training, followed, true)
    return { ...again, reading: { ...again.reading, tiers: shared } }
  }
  const [{ reading, types: declared, sheets }] = parts
  const sheet =
    parts.length === 1
      ? parts[0].sheet
      : stackFiles(
          source.name,
          parts.map((part) => part.sheet),
        )

  const { holds } = FORMATS[reading.format]
  const wanted = new Map(Object.entries(chosen.types ?? {}))
  const trained = new Map(training?.columns.map(({ name, type }) => [name, type]))
  const fixed = sheet.columns.map(
    ({ name }, index): Column['type'] | undefined =>
      trained.get(name) ??
      wanted.get(name) ??
      wanted.get(String(index + 1)) ??
      declared?.[index] ??
      (sheet.sentenceStarts ? 'text' : undefined),
  )
  const likelyMark = training?.hasDecimalCommas ? ',' : undefined
  const informal = holds === 'table' || reading.header
  const { columns, guesses, warnings } = typeColumns(sheet, {
    ...reading,
    fixed,
    informal,
    likelyMark,
  })
  return {
    sheet: { ...sheet, columns },
    reading: { ...reading, ...guesses },
    warnings: [...passedOverNotes(source), ...parts.flatMap((part) => part.warnings), ...warnings],
    ...(sheets && { sheets }),
    ...(tiers.length > 0 && { tiers }),
  }
}

function passedOverNotes({ name, passedOver = [] }: Source): string[] {
  if (passedOver.length === 0) return []
  const note = `passed over ${counted(passedOver.length, 'file')} with no text or table that Kindred reads: ${listed(passedOver, 10)}.`
  return [located(note, { file: name })]
}

/** The files that hold data, unpacked, each with the `.names` file that belongs to it. */
async function filesOf(source: Source): Promise<{ file: SourceFile; names?: SourceFile }[]> {
  const files = await unpackAll(source)
  if (!('files' in source)) return [{ file: files[0] }]
  const isNames = ({ name }: SourceFile): boolean => extensionOf(name) === 'names'
  const data = files.filter((file) => !isNames(file))
  if (data.length === 0) throw new InputError('it holds no data file.', { file: source.name })
  const declarations = new Map(files.filter(isNames).map((file) => [stemOf(file.name), file]))
  return data.map((file) => ({ file, names: declarations.get(stemOf(file.name)) }))
}
