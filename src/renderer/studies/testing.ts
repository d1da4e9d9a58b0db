import type { DatasetOverview, Forms } from '../../core/api'
import { unmetNumber } from '../../core/learners/expectations'
import { DEFAULT_SEED, SEEDS } from '../../core/random'
import {
  COPIES,
  DOCUMENT,
  MISSING_GROUPS,
  type Grouping,
  type MissingGroup,
} from '../../core/splits/groups'
import { MOST_FOLDS, type SplitPlan } from '../../core/splits/plan'

/** The fields of every way of testing, which keep their values while another way is chosen. */
export interface Testing {
  kind: SplitPlan['kind']
  folds: number
  repeats: number
  parts: number
  percent: number
  seed: number
  groupBy: string | undefined
  missingGroup: MissingGroup | undefined
  groupIsFeature: boolean
  copies: Grouping['copies']
  column: string | undefined
  tested: string
  testFileId: number | undefined
}

const KINDS: readonly Testing['kind'][] = [
  'folds',
  'leave-one-out',
  'test-file',
  'hold-out',
  'column',
  'disjoint-parts',
]

export const USUAL_TESTING: Testing = {
  kind: 'folds',
  folds: 10,
  repeats: 1,
  parts: 10,
  percent: 20,
  seed: DEFAULT_SEED,
  groupBy: undefined,
  missingGroup: undefined,
  groupIsFeature: false,
  copies: undefined,
  column: undefined,
  tested: '',
  testFileId: undefined,
}

export function testingOf(plan: SplitPlan): Testing {
  const percent = plan.kind === 'hold-out' && {
    percent: Number((100 * plan.share).toPrecision(12)),
  }
  return { ...USUAL_TESTING, ...plan, ...percent }
}

const COUNT = { type: 'integer', min: 2, max: MOST_FOLDS } as const
const NUMBERS = [
  { key: 'folds', label: 'Folds', kind: 'folds', ...COUNT },
  { key: 'repeats', label: 'Repeats', kind: 'folds', ...COUNT, min: 1 },
  { key: 'percent', label: 'Tested (%)', kind: 'hold-out', type: 'number', min: 0.1, max: 99.9 },
  { key: 'parts', label: 'Parts', kind: 'disjoint-parts', ...COUNT },
  { key: 'seed', label: 'Seed', kind: undefined, ...SEEDS },
] as const

/** The fields for numbers that the chosen way of testing has. */
export function numbersFor(testing: Testing): (typeof NUMBERS)[number][] {
  return NUMBERS.filter(({ kind = testing.kind }) => kind === testing.kind)
}

/** Nothing while a field that the plan needs is empty or out of bounds. */
export function planOf(testing: Testing): SplitPlan | undefined {
  if (numbersFor(testing).some((field) => unmetNumber(field, testing[field.key]))) return undefined
  const { kind, folds, repeats, parts, percent, seed, groupBy, missingGroup, column } = testing
  const grouping =
    groupBy === undefined
      ? testing.copies && { copies: testing.copies }
      : { groupBy, missingGroup, groupIsFeature: testing.groupIsFeature || undefined }
  switch (kind) {
    case 'folds': {
      const again = repeats !== 1 && { repeats }
      return { kind, seed, folds, ...again, ...grouping }
    }
    case 'hold-out':
      return { kind, seed, share: percent / 100, ...grouping }
    case 'disjoint-parts':
      return { kind, seed, parts, ...grouping }
    case 'leave-one-out':
      return { kind, seed, ...grouping }
    case 'test-file':
      return { kind, seed }
    case 'column': {
      const tested = testing.tested.trim() || undefined
      return column === undefined ? undefined : { kind, seed, column, tested, missingGroup }
    }
  }
}

/** A draft's fields, as far as they suit the form and the dataset. */
export function fittingTesting(
  given: Forms['study']['testing'],
  dataset?: DatasetOverview,
): Forms['study']['testing'] {
  const columns = dataset ? splittingColumns(dataset) : []
  const allowed: Partial<Record<string, readonly unknown[]>> = {
    ...{
      kind: KINDS,
      missingGroup: MISSING_GROUPS,
      copies: COPIES,
      groupBy: columns,
      column: columns,
    },
    testFileId: dataset?.testFiles.map(({ id }) => id),
  }
  const fields = Object.entries(USUAL_TESTING).map(([key, usual]) => {
    const value = given[key]
    const isEmptyNumber = typeof usual === 'number' && value === ''
    const isOfType = usual === undefined || typeof value === typeof usual || isEmptyNumber
    return [key, (allowed[key]?.includes(value) ?? isOfType) ? value : usual]
  })
  return Object.fromEntries(fields)
}

/** The column that gives the groups or the folds, even while other fields are empty. */
export function splittingColumn({ kind, column, groupBy }: Testing): string | undefined {
  if (kind === 'test-file') return undefined
  return kind === 'column' ? column : groupBy
}

/** What can give the groups or the folds. */
export function splittingColumns({ documents, columns, roles }: DatasetOverview): string[] {
  const names = [...(documents > 1 ? [DOCUMENT] : []), ...columns.map(({ name }) => name)]
  return [...new Set(names)].filter((name) => name !== roles.class)
}
