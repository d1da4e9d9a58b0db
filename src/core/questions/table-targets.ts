// Which columns of a table may be the choice or the measurement that a study is about.
import type { Column } from '../../sdk'
import { isIdentifier, MOST_SCALE_POINTS } from '../data/leaks'
import { summariseColumn, type Sheet } from '../data/sheet'
import { MOST_LEVELS } from '../learners/ranking'
import { holdsMeasurements } from '../recipes/numeric'
import { looksLikeGroups } from '../splits/likely-groups'

const CHOICE_NAME = /\b(reali[sz]ation|variant|choice|construction|response|outcome|answer|dv)\b/
const CLASS_NAME = /^(class|label|target|category)$/
const MEASUREMENT_NAME =
  /\b((log)?rt|latency|(reaction|response|reading) time|duration|dur|rating|score|acceptability|f[0-3]|vot|pitch)\b/
/** What describes the speakers is seldom what they chose. */
const BACKGROUND_NAME = /\b(sex|gender|age|country|city|region|education|language|genre)\b/

/** How strongly a column suggests itself. A name that says so outweighs any place in the table. */
export const LIKELIHOOD = { named: 4, classLike: 3, first: 2, last: 1, other: 0, background: -1 }

export interface Candidate {
  readonly column: Column
  readonly likelihood: number
}

/** "RealizationOfRecipient" and "mean_rating" as words in lower case. */
export function wordsOfName(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[_.-]+/g, ' ')
    .toLowerCase()
}

/** Whether a column has a few values, which recur. */
export function hasLevels(column: Column, most = MOST_LEVELS): boolean {
  const { length } = column.values
  if (length > most + 1 || (column.type === 'numeric' && length > MOST_SCALE_POINTS + 1))
    return false
  const { values, missing } = summariseColumn(column)
  return values >= 2 && values <= most && values < column.codes.length - missing
}

/** The likeliest first. */
export function choicesIn(sheet: Sheet): Candidate[] {
  const { columns, rows, defaultRoles } = sheet
  const last = columns.find(({ name }) => name === defaultRoles?.class) ?? columns.at(-1)
  const likelihoodOf = (column: Column): number => {
    const name = wordsOfName(column.name)
    if (CHOICE_NAME.test(name)) return LIKELIHOOD.named
    if (CLASS_NAME.test(name)) return LIKELIHOOD.classLike
    if (BACKGROUND_NAME.test(name)) return LIKELIHOOD.background
    // Columns that are only numbered come from a file with its class last.
    const leads = column === columns[0] && column.values.length <= 3 && !/\d$/.test(name)
    if (leads) return LIKELIHOOD.first
    return column === last ? LIKELIHOOD.last : LIKELIHOOD.other
  }
  const isChoice = (column: Column): boolean =>
    hasLevels(column, column === last ? Math.max(MOST_LEVELS, rows / 10) : MOST_LEVELS) &&
    !holdsMeasurements(column)
  return ranked(columns.filter(isChoice), likelihoodOf)
}

/** The likeliest first. A short scale counts only if its name says that it holds ratings. */
export function measurementsIn({ columns }: Sheet): Candidate[] {
  const isNamed = ({ name }: Column): boolean => MEASUREMENT_NAME.test(wordsOfName(name))
  const isMeasurement = (column: Column): boolean =>
    (column.type === 'numeric' || holdsMeasurements(column)) &&
    column.values.length > (isNamed(column) ? 2 : MOST_SCALE_POINTS) &&
    !isIdentifier(column)
  return ranked(columns.filter(isMeasurement), (column) => {
    if (isNamed(column)) return LIKELIHOOD.named
    if (BACKGROUND_NAME.test(wordsOfName(column.name))) return LIKELIHOOD.background
    return column === columns.at(-1) ? LIKELIHOOD.last : LIKELIHOOD.other
  })
}

function ranked(columns: readonly Column[], likelihoodOf: (column: Column) => number): Candidate[] {
  return columns
    .filter(({ name }) => !looksLikeGroups(name))
    .map((column) => ({ column, likelihood: likelihoodOf(column) }))
    .sort((a, b) => b.likelihood - a.likelihood)
}
