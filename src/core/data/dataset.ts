import { MISSING, type Column } from '../../sdk'
import { InputError, located } from '../errors'
import { LIMITS, pastLimit } from '../limits'
import { counted, numbered } from '../wording'
import { cellOf, range } from './column'
import { givesAway, SENTENCE, type Provenance } from './provenance'
import { findColumn, placeOf, type Roles, type Sheet } from './sheet'

/** A column that is no feature unless the user says so. One that holds an `answer` never is. */
export interface SwitchedOff {
  readonly column: string
  readonly kind:
    'answer' | 'identifier' | 'free-text' | 'words' | 'recoding' | 'means' | 'source' | 'computed'
  /** A sentence for the user. */
  readonly reason: string
}

/** A table of instances with a class. Its roles hold column names, never numbers. */
export interface Dataset extends Sheet {
  readonly roles: Roles
  /** Only where a recipe made the instances, or the class of a corpus is a form. */
  readonly provenance?: Provenance
  /** The ignored columns that would have been features, if they did not leak or mislead. */
  readonly leftOut?: readonly SwitchedOff[]
}

/** Gives a sheet's columns their roles, each by name or by number from 1. */
export function makeDataset(sheet: Omit<Dataset, 'roles'>, chosen: Roles): Dataset {
  const nameOf = (reference: string): string => findColumn(sheet, reference).name
  const className = nameOf(chosen.class)
  const settled = sheet.provenance?.class ?? className
  if (className !== settled) {
    throw new InputError(`the recipe makes "${settled}" the class, not "${className}".`, sheet)
  }
  const roles: Roles = {
    class: className,
    ignored: [...new Set([...chosen.ignored.map(nameOf), ...answerColumns(sheet, className)])],
    ...(chosen.weight !== undefined && { weight: nameOf(chosen.weight) }),
  }
  const dataset = { ...sheet, roles }
  if (roles.ignored.includes(roles.class) || roles.weight === roles.class) {
    throw new InputError(`"${roles.class}" is the class, so it can have no other role.`, sheet)
  }
  if (featuresOf(dataset).length === 0) {
    const reasons = (sheet.leftOut ?? []).map(
      ({ column, reason }) => ` "${column}" is left out unless you choose to use it. ${reason}`,
    )
    const cause = `no column is left to learn from, apart from the class.${reasons.join('')}`
    throw new InputError(cause, sheet)
  }
  if (classesOf(dataset).values.every((value) => value === MISSING)) {
    throw new InputError(`the class column "${roles.class}" is empty.`, sheet)
  }
  if (roles.weight !== undefined) checkWeights(sheet, findColumn(sheet, roles.weight))
  return dataset
}

/** The columns beside the class that its recipe knows to hold the answer. */
export function answerColumns(
  { columns, provenance }: Sheet & Pick<Dataset, 'provenance'>,
  className: string,
): string[] {
  if (!provenance) return []
  return columns
    .map(({ name }) => name)
    .filter((name) => name !== className)
    .filter((name) => provenance.answers.includes(name) || givesAway(provenance, name, className))
}

function checkWeights(sheet: Sheet, column: Column): void {
  const isWeight = (code: number): boolean => column.numbers[code] >= 0
  const text = column.values.findIndex((value) => Number.isNaN(Number(value.replace(',', '.'))))
  const row = column.codes.findIndex((code) => (text >= 0 ? code === text : !isWeight(code)))
  if (row < 0) return
  throw new InputError(
    `the exemplar weight "${cellOf(column, row)}" is not a number of 0 or more.`,
    placeOf(sheet, row),
  )
}

export function featuresOf({ columns, roles }: Dataset): Column[] {
  const others = new Set([roles.class, roles.weight, ...roles.ignored])
  return columns.filter(({ name }) => !others.has(name))
}

export function cellsOf({ rows, columns }: Sheet): number {
  return rows * columns.length
}

export function classesOf(dataset: Dataset): Column {
  return findColumn(dataset, dataset.roles.class)
}

/** Refuses to learn too many classes. */
export function checkClasses(dataset: Dataset): void {
  const { name, values } = classesOf(dataset)
  if (values.length - Number(values.includes(MISSING)) <= LIMITS.classes.most) return
  throw pastLimit(LIMITS.classes, `"${name}" has`, dataset, 'Is it the right column to predict?')
}

/** The rows from `start` up to `end` that have a class. Only these are learned from. */
export function labelledRows(dataset: Dataset, start = 0, end = dataset.rows): Int32Array {
  const { codes, values } = classesOf(dataset)
  const missing = values.indexOf(MISSING)
  const rows = range(start, end)
  return missing < 0 ? rows : rows.filter((row) => codes[row] !== missing)
}

/** Says which rows have no class, if any: they are neither learned from nor scored. */
export function unlabelledWarnings(
  sheet: Sheet & Pick<Dataset, 'provenance'>,
  className: string,
): string[] {
  const lacking = sheet.provenance?.outcome === 'number' ? 'number' : 'class'
  const { codes, values } = findColumn(sheet, className)
  const missing = values.indexOf(MISSING)
  if (missing < 0) return []
  const linesByFile = new Map<string, number[]>()
  for (const row of range(0, sheet.rows).filter((each) => codes[each] === missing)) {
    const { file } = placeOf(sheet, row)
    if (!linesByFile.has(file)) linesByFile.set(file, [])
    linesByFile.get(file)?.push(sheet.lines[row])
  }
  return [...linesByFile].map(([file, lineOfEach]) => {
    const where = numbered('line', [...new Set(lineOfEach)])
    const message = `left out of learning and scoring for lack of a ${lacking}: ${counted(lineOfEach.length, 'row')} (${where}).`
    return located(message, { file })
  })
}

/** Where a recipe made the instances from a list of words: the column with each row's word. */
export function wordColumn(dataset: Dataset): Column | undefined {
  const { provenance } = dataset
  if (!provenance?.answers.length || provenance.sequence?.column === SENTENCE) return undefined
  return findColumn(dataset, provenance.together[0])
}
