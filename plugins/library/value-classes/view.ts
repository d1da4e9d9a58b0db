import { membersOfNodes, type ValueClassesView } from '../../../src/sdk'
import { averageLinkage } from './linkage'
import type { Pool } from './pools'

/** How alike a pool's values are. */
export interface Likeness {
  readonly measure: string
  /** A sentence on what makes two values near. */
  readonly note: string
  /** In the order of the pool's values. */
  readonly distances: readonly (readonly number[])[]
  /** Counts where some of those values occur together, if that can be said. */
  readonly recurrence?: { readonly heading: string; of(members: readonly number[]): number }
}

const MOST_CLASSES = 8
const LEAST_RECURRENCE = 3
/** A smaller gap is an error of rounding. */
const LEAST_GAP = 1e-9
const MOST_NAMED = 3

/**
 * The tree of a pool's values, and its clearest groups: those whose size, times the gap between the
 * distance at which they form and that at which they join another, is greatest.
 */
export function valueClassesView(
  names: readonly string[],
  { features: own, values, all }: Pool,
  { measure, note, distances, recurrence }: Likeness,
): ValueClassesView {
  const joins = averageLinkage(distances)
  const members = membersOfNodes(values.length, joins)
  const classes = joins
    .flatMap(([first, second, outer]) =>
      [first, second]
        .filter((node) => node >= values.length && members[node].length <= values.length / 2)
        .map((node) => ({ group: members[node], inner: joins[node - values.length][2], outer })),
    )
    .map((one) => ({ ...one, clarity: one.group.length * (one.outer - one.inner) }))
    .filter(({ clarity }) => clarity > LEAST_GAP)
    .sort((a, b) => b.clarity - a.clarity)
    .map((one) => ({ ...one, count: recurrence?.of(one.group) }))
    .filter(({ count = Infinity }) => count >= LEAST_RECURRENCE)
    .slice(0, MOST_CLASSES)
  const features = own.map((at) => names[at])
  const named =
    features.length > MOST_NAMED
      ? `${features[0]} and ${features.length - 1} more`
      : features.join(', ')
  const cut =
    values.length < all ? ` These are the ${values.length} commonest of ${all} values.` : ''
  return {
    kind: 'value-classes',
    title: `Value classes: ${named}`,
    note: note + cut,
    features,
    measure,
    values,
    joins,
    columns: [...(recurrence ? [recurrence.heading] : []), 'Forms at', 'Joins others at'],
    classes: classes.map(({ group, inner, outer, count }) => ({
      values: group.toSorted((a, b) => a - b).map((at) => values[at]),
      figures: [...(count === undefined ? [] : [count]), inner, outer],
    })),
  }
}
