// Families as in Table 8 of Van den Bosch (1999): a column for each feature, and sets in braces.
import {
  MISSING,
  setText,
  type Cell,
  type Condition,
  type naturalClassesIn,
  type Rule,
  type RuleListView,
  type TableView,
} from '../../../src/sdk'
import type { Wording } from './wording'

/** Some values, in any order, and how often each occurs. */
export interface CountedValues {
  readonly values: readonly string[]
  readonly counts: ArrayLike<number>
}

/** What a family has of one feature: values, a range of numbers, or `null` for anything. */
export type ShownSide = CountedValues | { readonly low: number; readonly high: number } | null

export interface ShownFamily {
  readonly outcome: string
  /** One for each of the table's `features`. */
  readonly sides: readonly ShownSide[]
  /** One for each of the table's `columns`, such as its number of members. */
  readonly figures: readonly Cell[]
  /** A few of its members, as rows of the training data. Kindred shows their words or lines. */
  readonly examples?: readonly number[]
}

export interface Families<Family = ShownFamily> {
  readonly wording: Pick<Wording, 'id' | 'one' | 'many'>
  readonly note: string
  readonly features: readonly string[]
  /** The names of the figures. */
  readonly columns: readonly string[]
  readonly families: readonly Family[]
}

/** A family in the explanation of an item. */
export interface NearFamily extends ShownFamily {
  /** Its position in the model's list, from 0. */
  readonly place: number
  /** For each feature, whether it has the item's value. */
  readonly matches: readonly boolean[]
}

export interface Explained {
  readonly title: string
  /** The item's value of each feature. */
  readonly item: readonly string[]
  readonly classOf: ReturnType<typeof naturalClassesIn>
}

const MOST_VALUES = 8

/** A model's families. Kindred pages them, names their natural classes, and leads to their instances. */
export function familyTable(table: Families): RuleListView {
  const { wording, note, features, columns, families } = table
  return {
    kind: 'rule-list',
    id: wording.id,
    title: wording.many,
    note,
    wording: 'if-then',
    noun: { one: wording.one.toLowerCase(), many: wording.many.toLowerCase() },
    features,
    rules: families.map((family) => ruleOf(family, features)),
    columns,
    figures: families.map(({ figures }) => figures),
    ...(families.some(({ examples }) => examples) && {
      examples: { rows: families.map(({ examples = [] }) => examples) },
    }),
  }
}

/** An item above some families, in which the cells that it does not match are marked. */
export function nearFamilyTable(table: Families<NearFamily> & Explained): TableView {
  const { wording, title, note, features, columns, families, item, classOf } = table
  const rows = families.map(({ place, sides, matches, outcome, figures }): Cell[] => [
    place + 1,
    outcome,
    ...sides.map((side, at) => {
      const text = sideText(side, item[at], (values) => classOf(features[at], values))
      return matches[at] ? text : { marked: text }
    }),
    ...figures,
  ])
  const own = ['This item', '', ...item.map((value) => setText([value])), ...columns.map(() => '')]
  return {
    kind: 'table',
    title,
    note,
    columns: [wording.one, 'Class', ...features, ...columns],
    rows: [own, ...rows],
    ...(families.some(({ examples }) => examples) && {
      examples: {
        column: 1,
        rows: [[], ...families.map(({ examples = [] }) => examples)],
      },
    }),
  }
}

/** The conditions that an instance meets if a family covers it. */
export function ruleOf(
  { sides, outcome }: Pick<ShownFamily, 'sides' | 'outcome'>,
  features: readonly string[],
): Rule {
  const conditions = sides.flatMap((side, at): Condition[] => {
    if (!side) return []
    const subject = features[at]
    if ('values' in side) return [{ subject, oneOf: commonestFirst(side) }]
    return [{ subject, atLeast: side.low, atMost: side.high }]
  })
  return { conditions, outcome }
}

function commonestFirst({ values, counts }: CountedValues): string[] {
  if (values.length < 2) return [...values]
  return [...values.keys()]
    .sort((a, b) => counts[b] - counts[a] || (values[a] < values[b] ? -1 : 1))
    .map((at) => values[at])
}

/** The item's own value is never cut. */
function sideText(
  side: ShownSide,
  own: string,
  classOf: (values: readonly string[]) => string | undefined,
): string {
  if (!side) return '*'
  if (!('values' in side)) return rangeText(side.low, side.high)
  const all = commonestFirst(side)
  const at = all.indexOf(own)
  const values = at < MOST_VALUES ? all : all.toSpliced(at, 1).toSpliced(MOST_VALUES - 1, 0, own)
  return [classOf(all) ?? [], setText(values, MOST_VALUES)].flat().join(' ')
}

function rangeText(low: number, high: number): string {
  if (low === -Infinity) return `up to ${high}`
  const from = Number(low.toPrecision(15))
  return low === high ? `${low}` : high === Infinity ? `from ${from}` : `${from} to ${high}`
}

/** The side of a family whose members all lack a number. */
export const NO_NUMBER: ShownSide = { values: [MISSING], counts: [1] }
