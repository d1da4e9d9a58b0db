import { looksMissing, type Column } from '../../sdk'
import { cellOf, takeRows } from '../data/column'
import { classesOf, featuresOf, labelledRows, type Dataset } from '../data/dataset'
import { rangesGiveClass } from '../data/leaks'
import { summariseColumn } from '../data/sheet'
import { counted, whole } from '../wording'
import { groupingColumn, groupsOf, keptTogether, linkName } from './groups'
import { describeShare, roughPercent, sharesOfParts, sizesOf } from './held-out'
import { likelyGroups, looksLikeGroups } from './likely-groups'
import { splittingName, type SplitPlan } from './plan'
import type { Split } from './split'

/** What the user should see of one dataset's split before it is used. */
export interface SplitPreview {
  /** The column that gives the groups or folds. */
  readonly column?: string
  /** The rows that have a class, and nothing or `NA` in that column. */
  readonly ungrouped: number
  readonly hasCopies: boolean
  /** For each fold. There are none if the split cannot be made, or is leave-one-out. */
  readonly testSizes: readonly number[]
  /** A sentence on how many rows are tested, if there are any `testSizes`. */
  readonly tested?: string
  readonly features: readonly string[]
  readonly notes: readonly string[]
}

const FEWEST_EXACT_ROWS = 50
/** A group dominates if it has more than this share of the rows, and over twice the mean. */
const LARGE_SHARE = 0.1

/** `split` is what `makeSplit` gave for the dataset, unless it refused. */
export function previewSplit(dataset: Dataset, plan: SplitPlan, split?: Split): SplitPreview {
  const folds = split?.folds.filter(({ leaveOneOut }) => !leaveOneOut) ?? []
  return {
    column: splittingName(plan),
    ungrouped: countUngrouped(dataset, plan),
    hasCopies: split?.dataset.roles.copies !== undefined,
    testSizes: folds.map(({ test }) => test.length),
    tested: folds.length > 0 ? describeTested(plan, folds) : undefined,
    features: featuresOf(split?.dataset ?? dataset).map(({ name }) => name),
    // The form offers groups by a button.
    notes: split ? describeSplitting(dataset, plan, split) : [],
  }
}

function describeTested(plan: SplitPlan, folds: Split['folds']): string {
  const sizes = folds.map(sizesOf)
  if (plan.kind === 'hold-out') return `It tests ${describeShare(sizes[0], plan.share, 'rows')}.`
  const tested = sizes.map(({ testSize }) => testSize)
  const [least, most] = [Math.min(...tested), Math.max(...tested)]
  const rows = `${least === most ? '' : `${whole(least)} to `}${counted(most, 'row')}`
  if (plan.kind === 'disjoint-parts') return `Each part tests ${rows} (${sharesOfParts(sizes)}).`
  return `${folds.length === 1 ? 'It' : 'Each fold'} tests ${rows}.`
}

/** What a reader of the results must know about how the rows were split. */
export function splitNotes(dataset: Dataset, plan: SplitPlan, split: Split): string[] {
  return [
    ...describeSplitting(dataset, plan, split),
    ...offerGroups(dataset, plan),
    ...describeExact(dataset),
  ]
}

function describeSplitting(dataset: Dataset, plan: SplitPlan, split: Split): string[] {
  const reference = splittingName(plan)
  const dominant = [...describeCopies(split.dataset), ...describeDominant(split.dataset, plan)]
  if (reference === undefined) return dominant
  const { name } = groupingColumn(dataset, reference)
  const isFeature = (one: Dataset): boolean => featuresOf(one).some((own) => own.name === name)
  const role = `“${name}” gives the ${plan.kind === 'column' ? 'folds' : 'groups'}`
  const roleNote = isFeature(split.dataset)
    ? `${role} and is also a feature, although training never sees the values that are tested.`
    : `${role}, so it is not used as a feature.`
  const ungrouped = countUngrouped(dataset, plan)
  const fate = {
    apart: plan.kind === 'column' ? 'always trained on' : 'each held out alone',
    together: 'held out together',
    'left-out': 'left out',
  }
  const { missingGroup = 'together' } = plan.kind === 'test-file' ? {} : plan
  const missingNote = `Without a value for “${name}”, and ${fate[missingGroup]}: ${counted(ungrouped, 'row')}.`
  return [
    ...dominant,
    ...(ungrouped > 0 ? [missingNote] : []),
    ...(isFeature(dataset) ? [roleNote] : []),
  ]
}

function describeCopies({ roles: { copies }, sentenceStarts }: Dataset): string[] {
  if (!copies) return []
  const rows = counted(copies.rows, sentenceStarts ? 'token' : 'row')
  const what = {
    rows: `Copies of other rows: ${rows}.`,
    words: `Words that differ from another in letter case alone: ${rows}.`,
    sentences: `In copies of other sentences: ${rows}.`,
  }[copies.of]
  return [`${what} Each is held out with its original, unless you set copies to “apart”.`]
}

/** Formants may part two vowels as cleanly as a threshold does, so only the user can tell. */
function describeExact(dataset: Dataset): string[] {
  const numeric = featuresOf(dataset).filter(({ type }) => type === 'numeric')
  if (numeric.length === 0 || dataset.rows < FEWEST_EXACT_ROWS) return []
  const rows = labelledRows(dataset)
  const labelled = (column: Column): Column =>
    rows.length === dataset.rows ? column : takeRows(column, rows)
  const classes = labelled(classesOf(dataset))
  return numeric
    .filter((column) => rangesGiveClass(labelled(column), classes))
    .map(
      ({ name }) =>
        `The size of “${name}” gives the class in every row. If the class was made from it, ignore it.`,
    )
}

function offerGroups(dataset: Dataset, plan: SplitPlan): string[] {
  if (plan.kind === 'test-file' || splittingName(plan) !== undefined) return []
  const { rows, roles } = dataset
  const columns = dataset.columns.filter(({ name }) => looksLikeGroups(name)).map(summariseColumn)
  return likelyGroups({ rows, roles, columns, together: keptTogether(dataset) }).map(
    ({ column, things }) =>
      `“${column}” seems to name ${things}, and their rows are on both sides of the split. To test on new ${things}, group by it.`,
  )
}

export function countUngrouped(dataset: Dataset, plan: SplitPlan): number {
  const reference = splittingName(plan)
  if (reference === undefined) return 0
  const { codes, values } = groupingColumn(dataset, reference)
  const isMissing = values.map(looksMissing)
  return labelledRows(dataset).filter((row) => isMissing[codes[row]]).length
}

function describeDominant(dataset: Dataset, plan: SplitPlan): string[] {
  if (plan.kind === 'test-file' || plan.kind === 'column') return []
  const groups = groupsOf(dataset, plan, labelledRows(dataset))
  if (!groups) return []
  const rows = groups.reduce((soFar, { length }) => soFar + length, 0)
  const largest = groups.reduce((a, b) => (b.length > a.length ? b : a))
  const share = largest.length / rows
  if (share <= Math.max(LARGE_SHARE, 2 / groups.length) && share <= 2 / 3) return []

  const reference = plan.groupBy ?? dataset.provenance?.together[0]
  const value = reference && cellOf(groupingColumn(dataset, reference), largest[0])
  const which = value ? `“${value}”` : `One ${plan.groupBy ? 'group' : linkName(dataset)}`
  return [
    `${which} has ${whole(largest.length)} of the ${counted(rows, 'row')} (${roughPercent(share)}), so it weighs heavily in the scores.`,
  ]
}
