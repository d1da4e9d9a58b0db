// The groups of values that keep recurring in families (Van den Bosch 1999, section 5.1).
import type { ValueClassesView } from '../../../src/sdk'
import { poolsOf, withoutBoundaries, type Pool } from '../../library/value-classes/pools'
import { valueClassesView, type Likeness } from '../../library/value-classes/view'
import type { CountedValues, Families, ShownFamily } from './family-table'

type Sided = Pick<ShownFamily, 'sides'>
/** One set of a family: positions among a pool's values, with their counts. */
type Members = { readonly family: number; readonly counts: ReadonlyMap<number, number> }

/** A view for each group of features that draw on the same values. */
export function valueClassViews({
  wording,
  features,
  families,
}: Pick<Families<Sided>, 'wording' | 'features' | 'families'>): ValueClassesView[] {
  const tallies = features.map((_, feature) => {
    const tally = new Map<string, number>()
    for (const { values, counts } of families.flatMap((family) => valuesAt(family, feature)))
      values.forEach((value, at) => tally.set(value, (tally.get(value) ?? 0) + counts[at]))
    return withoutBoundaries(tally)
  })
  return poolsOf(tallies)
    .map((pool) => {
      const sets = setsOf(families, pool)
      return valueClassesView(features, pool, likenessIn(sets, pool.values.length, wording.many))
    })
    .filter(({ classes }) => classes.length > 0)
}

function valuesAt({ sides }: Sided, feature: number): CountedValues[] {
  const side = sides[feature]
  return side && 'values' in side ? [side] : []
}

function setsOf(families: readonly Sided[], pool: Pool): Members[] {
  const placeOf = new Map(pool.values.map((value, place) => [value, place]))
  return families.flatMap((own, family) =>
    pool.features
      .flatMap((feature) => valuesAt(own, feature))
      .filter(({ values }) => values.length > 1)
      .map(({ values, counts }) => {
        const known = values.flatMap((value, at): [number, number][] => {
          const place = placeOf.get(value)
          return place === undefined ? [] : [[place, counts[at]]]
        })
        return { family, counts: new Map(known) }
      }),
  )
}

/** One less the Bhattacharyya coefficient of two values' distributions over the sets. */
function likenessIn(sets: readonly Members[], size: number, many: string): Likeness {
  const shared = Array.from({ length: size }, () => new Float64Array(size))
  for (const { counts } of sets)
    for (const [one, first] of counts)
      for (const [other, second] of counts) shared[one][other] += Math.sqrt(first * second)
  const distances = shared.map((row, one) =>
    Array.from(row, (both, other) =>
      both > 0 ? Math.max(0, 1 - both / Math.sqrt(row[one] * shared[other][other])) : 1,
    ),
  )
  const name = many.toLowerCase()
  return {
    measure: 'Distance',
    note: `Values are near if the same ${name} merge them: 0 is always together, and 1 never. “${many}” counts those with two or more of a group in one set.`,
    distances,
    recurrence: {
      heading: many,
      of: (group) =>
        new Set(
          sets
            .filter(({ counts }) => group.filter((value) => counts.has(value)).length > 1)
            .map(({ family }) => family),
        ).size,
    },
  }
}
