import { MISSING, type Column } from '../../sdk'
import { cellOf, mapValues, range, takeRows } from '../data/column'
import { parseNumber } from '../data/numbers'
import type { Sheet } from '../data/sheet'
import { InputError, located } from '../errors'
import { decode } from './decode'
import { FORMATS } from './formats'
import { guessFormat, guessTimblFormat, oddsOfData } from './guess'
import type { Reading, SourceFile } from './reading'
import { splitWeights, WEIGHT_COLUMN } from './weights'

export interface ReadSource {
  readonly sheet: Sheet
  /** The user's choices, with every guess filled in. */
  readonly reading: Reading
  readonly warnings: readonly string[]
}

const PLAINLY_DATA = 5

export async function readSource(
  source: SourceFile,
  chosen: Partial<Reading> = {},
  trainingWidth?: number,
): Promise<ReadSource> {
  const file = source.name
  const { text, encoding } = decode(source, chosen.encoding)
  const format =
    chosen.format ?? (chosen.asTimbl ? guessTimblFormat(text) : guessFormat(file, text))
  const grid = await FORMATS[format].parse(text, file, chosen)
  if (grid.lines.length === 0) throw new InputError('the file is empty.', { file })

  const weighted = chosen.trailingWeight ? splitWeights(grid, file, trainingWidth) : undefined
  const cells = (weighted ?? grid.columns).map((column) =>
    mapValues(column, (value) => value.trim().normalize()),
  )
  const header = chosen.header ?? (FORMATS[format].hasHeader && oddsOfData(cells) < PLAINLY_DATA)
  const lines = header ? grid.lines.slice(1) : grid.lines
  if (lines.length === 0) throw new InputError('the file has a header but no rows.', { file })

  const names = uniqueNames(cells.map((column) => (header ? cellOf(column, 0) : '')))
  if (weighted) names[names.length - 1] = WEIGHT_COLUMN
  const defaultRoles = weighted && {
    class: names[names.length - 2],
    ignored: [],
    weight: WEIGHT_COLUMN,
  }
  const body = header ? cells.map((column) => takeRows(column, range(1, grid.lines.length))) : cells
  const columns = body.map((column, index) => typed({ ...column, name: names[index] }))
  const guessedData = chosen.header === undefined && FORMATS[format].hasHeader && !header
  return {
    sheet: { file, rows: lines.length, columns, lines, defaultRoles },
    reading: { ...grid.guesses, format, encoding, header },
    warnings: guessedData
      ? [located('the first row looks like data, so it is not a header.', { file })]
      : [],
  }
}

/** Reads a test file so that its columns can match those of the training file. */
export async function readTestSource(
  source: SourceFile,
  chosen: Partial<Reading>,
  training: Pick<ReadSource, 'reading'> & Partial<Pick<ReadSource, 'sheet'>>,
): Promise<ReadSource> {
  return readSource(
    source,
    { header: training.reading.header, ...chosen },
    training.sheet?.columns.length,
  )
}

function uniqueNames(given: readonly string[]): string[] {
  const taken = new Set<string>()
  return given.map((name, index) => {
    let unique = name || `column ${index + 1}`
    while (taken.has(unique)) unique = `${unique} (${index + 1})`
    taken.add(unique)
    return unique
  })
}

function typed(column: Column): Column {
  const isNumber = (value: string): boolean => !Number.isNaN(parseNumber(value))
  const { values } = column
  if (!values.every((value) => value === MISSING || isNumber(value)) || !values.some(isNumber))
    return column
  return {
    ...column,
    type: 'numeric',
    numbers: Float64Array.from(values, (value) => parseNumber(value)),
  }
}
