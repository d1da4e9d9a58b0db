import { groupBy as groupedBy, looksMissing, MISSING, type Column } from '../../sdk'
import { mapValues, range } from '../data/column'
import type { Dataset } from '../data/dataset'
import { documentColumn } from '../data/documents'
import { findColumn, placeOf } from '../data/sheet'
import { InputError } from '../errors'
import { originalsOf } from './copies'

export const DOCUMENT = 'document'

/** Rows whose group is missing are unrelated, or one group, or neither trained nor tested on. */
export const MISSING_GROUPS = ['apart', 'together', 'left-out'] as const
export type MissingGroup = (typeof MISSING_GROUPS)[number]

/** Whether copies of a row, word or sentence are kept in one fold, or dealt out like any others. */
export const COPIES = ['together', 'apart'] as const

/** Which rows stay on one side of each fold. */
export interface Grouping {
  /** Rows that share its value do. Without it, those of one word, lemma, sentence or document do. */
  readonly groupBy?: string
  /** Without it, an empty cell is refused, and a marker such as `NA` is a group like any other. */
  readonly missingGroup?: MissingGroup
  /** Keeps the grouping column among the features, from which it is otherwise taken. */
  readonly groupIsFeature?: boolean
  /** Without it, the data decides: copies stay together, and repeats that are separate tokens do not. */
  readonly copies?: (typeof COPIES)[number]
}

/** The groups among some rows, or nothing if each row stands alone. Rows that are left out are in none. */
export function groupsOf(
  dataset: Dataset,
  { groupBy, missingGroup }: Grouping,
  rows: Int32Array,
): number[][] | undefined {
  if (groupBy === undefined) return linkedGroups(dataset, rows)
  const column = splittingColumn(dataset, groupBy, missingGroup)
  checkIntact(dataset, column)
  const groups = rowsByValue(column, rows)
  const missing = column.values.indexOf(MISSING)
  const ungrouped = groups[missing] ?? []
  if (ungrouped.length > 0 && missingGroup === undefined) {
    throw new InputError(
      `"${column.name}" is empty, so this row belongs to no group. Say what a missing group means: ${MISSING_GROUPS.join(', ')}.`,
      placeOf(dataset, ungrouped[0]),
    )
  }
  const kept = groups.filter(
    (members, code) => members.length > 0 && (code !== missing || missingGroup === 'together'),
  )
  if (missingGroup !== 'apart') return kept
  const apart = linkedGroups(dataset, Int32Array.from(ungrouped)) ?? ungrouped.map((row) => [row])
  return [...kept, ...apart]
}

/** Markers such as `NA` count as missing only once the user has said what a missing value means. */
export function splittingColumn(
  dataset: Dataset,
  reference: string,
  meaning?: MissingGroup,
): Column {
  const column = groupingColumn(dataset, reference)
  return meaning ? mapValues(column, (value) => (looksMissing(value) ? MISSING : value)) : column
}

function rowsByValue({ codes, values }: Column, rows: Int32Array): number[][] {
  const members = values.map((): number[] => [])
  for (let at = 0; at < rows.length; at++) members[codes[rows[at]]].push(rows[at])
  return members
}

/** What rows must share to stay in one fold by default: columns' names, or a corpus's "sentence". */
export function keptTogether({
  provenance,
  sentenceStarts,
}: Pick<Dataset, 'provenance' | 'sentenceStarts'>): readonly string[] {
  return [...(provenance?.together ?? []), ...(sentenceStarts ? ['sentence'] : [])]
}

/** What to call a group of rows that stay together by default. Copies share their original. */
export function linkName(dataset: Dataset): string {
  return keptTogether(dataset).at(0) ?? 'original'
}

/**
 * The groups of rows that stay together by default, if any do. Links chain: a form that belongs
 * to two lemmas joins both.
 */
export function linkedGroups(dataset: Dataset, rows: Int32Array): number[][] | undefined {
  const { copies } = dataset.roles
  if (keptTogether(dataset).length === 0 && !copies) return undefined
  const { together = [], sequence } = dataset.provenance ?? {}
  const parents = range(0, dataset.rows)
  dataset.sentenceStarts?.forEach((start, at, starts) => parents.fill(start, start, starts[at + 1]))
  const rootOf = (row: number): number => {
    while (parents[row] !== row) row = parents[row] = parents[parents[row]]
    return row
  }
  const links = [...together, ...(sequence ? [sequence.column] : [])].map((name) => {
    const { codes, values } = findColumn(dataset, name)
    return { codes, missing: values.indexOf(MISSING) }
  })
  if (copies) links.push({ codes: originalsOf(dataset, copies), missing: -1 })
  for (const { codes, missing } of links) {
    const firstRows = new Int32Array(dataset.rows).fill(-1)
    for (const row of rows) {
      const code = codes[row]
      if (firstRows[code] < 0) firstRows[code] = row
      else if (code !== missing) parents[rootOf(row)] = rootOf(firstRows[code])
    }
  }
  return [...groupedBy(rows, rootOf).values()]
}

/** The column to group by. Where rows come from several documents, "document" stands for them. */
export function groupingColumn(dataset: Dataset, reference: string): Column {
  const { columns, documents } = dataset
  if (reference !== DOCUMENT || !documents || columns.some(({ name }) => name === DOCUMENT))
    return findColumn(dataset, reference)
  return documentColumn(dataset)
}

/** Refuses a grouping that would put parts of one word or sentence in different folds. */
function checkIntact(dataset: Dataset, grouping: Column): void {
  const { provenance } = dataset
  if (!provenance?.intact || !provenance.sequence) return
  const { name, codes } = findColumn(dataset, provenance.sequence.column)
  for (let row = 1; row < dataset.rows; row++) {
    if (codes[row] !== codes[row - 1] || grouping.codes[row] === grouping.codes[row - 1]) continue
    throw new InputError(
      `grouping by "${grouping.name}" would part this ${name}, which the recipe needs whole.`,
      placeOf(dataset, row),
    )
  }
}
