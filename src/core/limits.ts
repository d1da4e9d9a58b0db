// How much Kindred takes. docs/limits.md states each figure, and a test keeps the two alike.
import { InputError, type Place } from './errors'
import { whole } from './wording'

export interface Limit {
  readonly most: number
  /** What is counted, in the words that follow the figure. */
  readonly of: string
}

const MB = 1e6
const bytes = (megabytes: number): Limit => ({ most: megabytes * MB, of: 'bytes' })

export const LIMITS = {
  /** A JavaScript string holds little more than this. */
  file: bytes(500),
  files: { most: 100_000, of: 'files' },
  /** A `Map` holds little more than this, and a column may have a value for each row. */
  rows: { most: 15_000_000, of: 'rows' },
  columns: { most: 20_000, of: 'columns' },
  /** Four bytes each. */
  cells: { most: 200_000_000, of: 'cells' },
  /** More than this is a stray cell, since a workbook within `file` has no room for so many. */
  workbookCells: { most: 25_000_000, of: 'cells' },
  cell: { most: 100_000, of: 'characters' },
  line: { most: 10_000_000, of: 'characters' },
  nesting: { most: 100, of: 'levels' },
  tiers: { most: 1000, of: 'tiers' },
  classes: { most: 50_000, of: 'classes' },
  /** Of a user's table, which every dataset and model that uses it holds. */
  segments: { most: 20_000, of: 'segments' },
  phonologicalFeatures: { most: 200, of: 'features' },
  /** Every job's settings hold its distances. */
  matrixFile: bytes(5),
  recipeFile: bytes(10),
  steps: { most: 1000, of: 'steps' },
  /** It may hold a dictionary, and a model to start from. */
  studyFile: bytes(100),
  datasets: { most: 100, of: 'datasets' },
  listed: { most: 1000, of: 'entries' },
  folds: { most: 1000, of: 'folds' },
  /** Each fold lists nearly every row, in four bytes. */
  foldRows: { most: 250_000_000, of: 'rows' },
  jobs: { most: 10_000, of: 'jobs' },
  grid: { most: 2000, of: 'combinations' },
  trials: { most: 2_000_000, of: 'trials' },
  /** Twelve bytes each. */
  probabilities: { most: 100_000_000, of: 'probabilities' },
  wugGroups: { most: 100, of: 'groups' },
  /** It has room for the most probabilities, and for the largest dataset. */
  jobFile: bytes(2000),
  unpackedModel: bytes(2000),
  pluginArchive: bytes(20),
  unpackedPlugin: bytes(50),
  pluginEntries: { most: 2000, of: 'files and folders' },
  manifest: bytes(1),
} as const satisfies Record<string, Limit>

/** "500 MB", "20,000 columns". */
export function stated({ most, of }: Limit): string {
  return of === 'bytes' ? `${whole(most / MB)} MB` : `${whole(most)} ${of}`
}

/** @param subject What the figure follows, as in "this row has". */
export function pastLimit(limit: Limit, subject: string, place?: Place, advice = ''): InputError {
  const cause = `${subject} more than ${stated(limit)}, which is the most that Kindred takes.`
  return new InputError(`${cause} ${advice}`.trim(), place)
}

export function checkSize(size: number, file: string, limit: Limit = LIMITS.file): void {
  if (size > limit.most) throw pastLimit(limit, 'it holds', { file })
}

/** Refuses a table of this shape. Call it before the table is made. */
export function checkShape(rows: number, columns: number, place: Place, subject = 'it has'): void {
  const refusal = (limit: Limit, advice: string): Error => pastLimit(limit, subject, place, advice)
  if (columns > LIMITS.columns.most) throw refusal(LIMITS.columns, 'Use fewer columns.')
  if (rows > LIMITS.rows.most) throw refusal(LIMITS.rows, 'Use a sample.')
  if (rows * columns > LIMITS.cells.most) throw refusal(LIMITS.cells, 'Use fewer rows or columns.')
}

/** Refuses JSON that nests so deep that walking it could exhaust the stack. */
export function checkNesting(json: string, place?: Place): void {
  let depth = 0
  let isQuoted = false
  for (let at = 0; at < json.length; at++) {
    const sign = json[at]
    if (sign === '"') isQuoted = !isQuoted
    else if (isQuoted) at += Number(sign === '\\')
    else if (sign === ']' || sign === '}') depth--
    else if ((sign === '[' || sign === '{') && ++depth > LIMITS.nesting.most)
      throw pastLimit(LIMITS.nesting, 'its brackets nest', place)
  }
}

/** How often a global pattern matches. Counting stops once it is past `most`. */
export function countOf(pattern: RegExp, text: string, most = Infinity): number {
  let count = 0
  for (pattern.lastIndex = 0; count <= most && pattern.test(text);) count++
  return count
}

export function longCell(file: string, line: number): Error {
  return pastLimit(LIMITS.cell, 'a cell or word here has', { file, line }, 'Is the format right?')
}
