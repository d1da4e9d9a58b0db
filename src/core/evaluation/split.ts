import { MISSING, type Column } from '../../sdk'
import { appendTestRows } from '../data/append'
import { range } from '../data/column'
import { classesOf, labelledRows, type Dataset } from '../data/dataset'
import { placeOf, type Sheet } from '../data/sheet'
import { InputError } from '../errors'
import { seededRandom, shuffled, type Random } from '../random'
import type { Tagging } from '../tagging/set-up'
import { counted } from '../wording'
import { checkIntact, groupingColumn, keptTogether, linkedGroups } from './groups'

/**
 * How the user chose to hold rows out. With `groupBy`, rows that share its value stay together.
 * Without it, those of one word, lemma, sentence or document do.
 */
export type SplitPlan = { readonly seed: number } & (
  | { readonly kind: 'folds'; readonly folds: number; readonly groupBy?: string }
  | { readonly kind: 'leave-one-out'; readonly groupBy?: string }
  | { readonly kind: 'test-file' }
)

/** The rows of one job, each list in the order of the file. */
export interface Fold {
  readonly train: Int32Array
  readonly test: Int32Array
  /** Both lists are the same, and each row in turn is tested on all that are not kept together with it. */
  readonly leaveOneOut: boolean
}

export interface Split {
  /** What the folds point into: the study's dataset, followed by any test file's rows. */
  readonly dataset: Dataset
  readonly folds: readonly Fold[]
  readonly seed: number
  readonly tagging?: Tagging
}

/** Each fold lists nearly every row, so their number must be bounded. */
export const MOST_FOLDS = 1000

export function makeSplit(dataset: Dataset, plan: SplitPlan, test?: Sheet): Split {
  const { seed } = plan
  if (plan.kind !== 'test-file') return { dataset, seed, folds: crossValidation(dataset, plan) }

  if (!test) throw new InputError('Choose a test file.')
  const both = appendTestRows(dataset, test)
  if (labelledRows(both, dataset.rows).length === 0) {
    throw new InputError('no row has a class, so there is nothing to score.', test)
  }
  const fold = { train: labelledRows(dataset), test: range(dataset.rows, both.rows) }
  return { dataset: both, seed, folds: [{ ...fold, leaveOneOut: false }] }
}

function crossValidation(
  dataset: Dataset,
  plan: Exclude<SplitPlan, { kind: 'test-file' }>,
): Fold[] {
  const rows = labelledRows(dataset)
  const { groupBy } = plan
  const groups =
    groupBy === undefined ? linkedGroups(dataset, rows) : groupsOf(dataset, groupBy, rows)
  const units = groups ? groups.length : rows.length
  const available = groups
    ? `${counted(units, 'value')} of "${groupBy ?? keptTogether(dataset)[0]}"`
    : `${counted(units, 'row')} with a class`
  if (units < 2) throw new InputError(`nothing can be held out from ${available}.`, dataset)
  if (plan.kind === 'leave-one-out' && groupBy === undefined) {
    return [{ train: rows, test: rows, leaveOneOut: true }]
  }

  const count = plan.kind === 'folds' ? plan.folds : units
  if (count > units) {
    throw new InputError(`${counted(count, 'fold')} cannot be made from ${available}.`, dataset)
  }
  if (!Number.isInteger(count) || count < 2 || count > MOST_FOLDS) {
    throw new InputError(`A study has from 2 to ${counted(MOST_FOLDS, 'fold')}, not ${count}.`)
  }
  const random = seededRandom(plan.seed)
  const foldOf = new Int32Array(dataset.rows)
  if (groups) dealGroups(mixed(groups, classesOf(dataset), random), count, foldOf)
  else dealByClass(shuffled(rows, random), classesOf(dataset), count, foldOf)
  return Array.from({ length: count }, (_, fold) => holdOut(rows, foldOf, fold))
}

/** Stratifies: deals the rows out like cards, one class after another. */
function dealByClass(rows: Int32Array, classes: Column, folds: number, foldOf: Int32Array): void {
  let dealt = 0
  for (const members of rowsByValue(classes, rows)) {
    for (let at = 0; at < members.length; at++) foldOf[members[at]] = dealt++ % folds
  }
}

/** In random order, but a class at a time (a group's first row's), which stratifies small groups. */
function mixed(groups: number[][], { codes }: Column, random: Random): number[][] {
  const byClass = new Map<number, number[][]>()
  for (const group of shuffled(range(0, groups.length), random)) {
    const code = codes[groups[group][0]]
    if (!byClass.get(code)?.push(groups[group])) byClass.set(code, [groups[group]])
  }
  return [...byClass.values()].flat()
}

/** Gives each group, largest first, to the smallest fold so far. */
function dealGroups(groups: number[][], folds: number, foldOf: Int32Array): void {
  const sizes = new Array<number>(folds).fill(0)
  for (const members of groups.sort((a, b) => b.length - a.length)) {
    const smallest = sizes.indexOf(Math.min(...sizes))
    sizes[smallest] += members.length
    for (const row of members) foldOf[row] = smallest
  }
}

function groupsOf(dataset: Dataset, reference: string, rows: Int32Array): number[][] {
  const column = groupingColumn(dataset, reference)
  checkIntact(dataset, column)
  const groups = rowsByValue(column, rows)
  const ungrouped = groups[column.values.indexOf(MISSING)]?.[0]
  if (ungrouped !== undefined) {
    throw new InputError(
      `"${column.name}" is empty, so this row belongs to no group.`,
      placeOf(dataset, ungrouped),
    )
  }
  return groups.filter((members) => members.length > 0)
}

function rowsByValue({ codes, values }: Column, rows: Int32Array): number[][] {
  const members = values.map((): number[] => [])
  for (let at = 0; at < rows.length; at++) members[codes[rows[at]]].push(rows[at])
  return members
}

function holdOut(rows: Int32Array, foldOf: Int32Array, fold: number): Fold {
  const train = new Int32Array(rows.length)
  const test: number[] = []
  for (let at = 0; at < rows.length; at++) {
    if (foldOf[rows[at]] === fold) test.push(rows[at])
    else train[at - test.length] = rows[at]
  }
  return {
    train: train.subarray(0, rows.length - test.length),
    test: new Int32Array(test),
    leaveOneOut: false,
  }
}
