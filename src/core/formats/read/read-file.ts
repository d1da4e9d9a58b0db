import { cellOf, range } from '../../data/column'
import { uniqueNames, type Roles, type Sheet } from '../../data/sheet'
import { InputError, located } from '../../errors'
import { bytesAsStrings, checkRoom } from '../../memory'
import { loadCodec, type Grid, type Input } from '../codec'
import { extensionOf, formatByExtension, FORMATS, type FormatId } from '../formats'
import type { Reading, SourceFile } from '../reading'
import { checkGrid } from '../rows'
import { sentencesByLine, WORD } from '../sentences'
import { isStructure, withStructure } from '../structure'
import { tidyColumn, tidyString, withoutMargins, withoutRepeatedHeader, withRows } from '../tidy'
import { guessHeader, type HeaderGuess } from './header'
import { openFile, type Context } from './open-file'
import { namesByPosition, respelled, type Precedent } from './precedent'
import { readWithTiers } from './tiers'
import { splitWeights, WEIGHT_COLUMN } from './weights'

/** One file's columns, with their names but all still text. */
export interface ReadFile extends Pick<Grid, 'types' | 'sheets' | 'tiers'> {
  readonly sheet: Sheet
  readonly reading: Reading
  readonly warnings: readonly string[]
}

export async function readFile(
  source: SourceFile,
  chosen: Partial<Reading>,
  context: Context,
): Promise<ReadFile> {
  const { input, format, encoding } = await openFile(source, chosen, context)
  const { file } = input
  const codec = await loadCodec(format)
  if (!codec.isLean) checkRoom(bytesAsStrings(input.text), file)
  const parsed = await readWithTiers(codec, input, context.followed)
  checkGrid(parsed, file)
  const { precedent } = context
  const { grid: filled, isWeighted } = tidied(parsed, input, precedent)
  // With a header, a file that looked like TiMBL's is CSV.
  const mayBeCsv = format === 'timbl' && !chosen.format && !chosen.asTimbl
  const mayRepeat = (FORMATS[format].hasHeader || mayBeCsv) && chosen.header !== false
  const grid = mayRepeat ? withoutRepeatedHeader(filled, file) : filled

  const { header, note } = headerOf(grid, format, input, precedent)
  if (header && mayBeCsv) return readFile(source, { ...chosen, format: 'csv', header }, context)
  const rows = header ? withoutFirstRow(grid) : grid
  if (rows.lines.length === 0) throw new InputError('the file has a header but no rows.', { file })
  const isStructured = header && FORMATS[format].hasHeader && hasStructure(grid)
  const body = isStructured ? withStructure(rows, file) : rows

  const given = body.columns.map(({ name }) => tidyString(name))
  if (body.sentenceStarts) given[0] = WORD
  if (isWeighted) given[given.length - 1] = WEIGHT_COLUMN
  // A line of names in CoNLL columns is a header, which the format itself has read.
  const hasNames = header || (format === 'conll' && grid.named === true)
  const isSameWords = precedent?.format === format && FORMATS[format].holds === 'words'
  const matchesByName =
    grid.named && !hasNames
      ? precedent?.named || grid.sentenceStarts || isSameWords
      : precedent?.named && hasNames
  const names =
    precedent && !matchesByName
      ? namesByPosition(given, body.columns, precedent, file)
      : uniqueNames(respelled(given, precedent))
  const { lines, sentenceStarts, documents, together } = body
  const columns = body.columns.map((column, index) => ({ ...column, name: names[index] }))
  const sheet = {
    ...{ file, rows: lines.length, columns, lines, sentenceStarts, documents, together },
    ...(body.translations?.some(Boolean) && { translations: body.translations.map(tidyString) }),
  }
  const numbersRows = header && given[0] === '' && isRowNumbers(sheet)
  const notes = [
    note && located(note, { file, line: grid.lines[0] }),
    FORMATS[format].hasHeader &&
      endsInTotal(sheet) &&
      located('this row looks like a total, but is read as data. If it is one, remove it.', {
        file,
        line: lines.at(-1),
      }),
    numbersRows && located(`"${names[0]}" only numbers the rows, so it is no feature.`, { file }),
  ]
  return {
    sheet: { ...sheet, defaultRoles: defaultRolesOf(body, names, numbersRows) },
    reading: { ...chosen, ...grid.guesses, format, encoding, header: hasNames },
    warnings: [...(grid.warnings ?? []), ...notes.filter((each) => typeof each === 'string')],
    types: grid.types,
    sheets: grid.sheets,
    tiers: grid.tiers,
  }
}

function tidied(
  parsed: Grid,
  { file, chosen }: Input,
  precedent?: Precedent,
): { grid: Grid; isWeighted: boolean } {
  const width = precedent?.columns.length
  const hasWeights = chosen.trailingWeight && !parsed.named && parsed.lines.length > 0
  const weighted = hasWeights ? splitWeights(parsed, file, width) : undefined
  const whole = { ...parsed, columns: (weighted ?? parsed.columns).map(tidyColumn) }
  const grid = parsed.named ? whole : withoutMargins(whole, width)
  if (grid.lines.length === 0) throw new InputError('the file is empty.', { file })
  return { grid, isWeighted: weighted !== undefined }
}

function headerOf(
  grid: Grid,
  format: FormatId,
  { file, chosen }: Input,
  precedent?: Precedent,
): HeaderGuess {
  const { hasHeader } = FORMATS[format]
  if (grid.named) return { header: false }
  if (chosen.header !== undefined) return { header: chosen.header }
  const { headerRows } = grid.guesses ?? {}
  if (headerRows && (headerRows > 1 || chosen.headerRows)) return { header: true }
  if (hasHeader && hasStructure(grid)) return { header: true }
  const declared = chosen.format ?? (chosen.asTimbl ? undefined : formatByExtension(file))
  if (!hasHeader && declared) return { header: false }
  // Spreadsheets save text as .txt. Names such as .train and .data come from programs.
  const isSaved = declared !== undefined || extensionOf(file) === 'txt'
  return guessHeader(grid.columns, hasHeader && isSaved, precedent, chosen.guessing === undefined)
}

function hasStructure({ columns }: Grid): boolean {
  return columns.some(({ values }) => isStructure(values[0]))
}

/** The first row gives the columns their names. */
function withoutFirstRow(grid: Grid): Grid {
  const columns = grid.columns.map((column) => ({ ...column, name: column.values[0] }))
  const body = withRows({ ...grid, columns }, range(1, grid.lines.length))
  if (!grid.sentenceStarts) return body
  return { ...body, sentenceStarts: sentencesByLine(body.lines, 2), documents: undefined }
}

/** R and pandas put the row numbers in a first column that has no name. */
function isRowNumbers({ columns: [{ values }, ...others], rows }: Sheet): boolean {
  return others.length > 1 && values.length === rows && values.every((value) => /^\d+$/.test(value))
}

function endsInTotal({ columns, rows }: Sheet): boolean {
  const [first, ...others] = columns.map((column) => cellOf(column, rows - 1))
  return (
    /^((grand )?total|sum|average|mean):?$/i.test(first) &&
    others.every((cell) => /^[-\d.,% ]*$/.test(cell))
  )
}

/** New text comes without annotation, so of a corpus's columns only the word is a feature. */
function defaultRolesOf(grid: Grid, names: string[], numbersRows: boolean): Roles | undefined {
  const weight = names.at(-1) === WEIGHT_COLUMN ? WEIGHT_COLUMN : undefined
  if (!grid.sentenceStarts && !grid.defaultRoles && !weight && !numbersRows && !grid.together)
    return
  const className = grid.defaultRoles?.class ?? names[Math.max(0, names.length - (weight ? 2 : 1))]
  const withheld = grid.sentenceStarts ? names.slice(1) : names.slice(0, numbersRows ? 1 : 0)
  const ignored = [...withheld, ...(grid.withheld ?? []), ...(grid.defaultRoles?.ignored ?? [])]
  return {
    class: className,
    ignored: ignored.filter((name) => name !== className && name !== weight),
    ...(weight && { weight }),
  }
}
