// The groups of values that predict the same classes.
import type { ValueClassesView } from '../../../src/sdk'
import type { Feature } from '../../library/features'
import { poolsOf, withoutBoundaries } from '../../library/value-classes/pools'
import { valueClassesView } from '../../library/value-classes/view'

/** A feature whose values are compared by the classes that they occur with. */
export interface Differing {
  readonly feature: Feature
  readonly measure: string
  /** Of two codes. */
  between(first: number, second: number): number
}

/**
 * A view for each group of features that draw on the same values. Two values are as far apart as
 * they are on average in the features that have both, the heavier ones counting for more.
 */
export function valueClassViews(differing: readonly Differing[]): ValueClassesView[] {
  const names = differing.map(({ feature }) => feature.name)
  const tallies = differing.map(({ feature: { values, table } }) =>
    withoutBoundaries(values.map((value, code) => [value, table.totals[code]])),
  )
  return poolsOf(tallies)
    .map((pool) => {
      const own = pool.features.map((at) => {
        const { feature, between } = differing[at]
        const codes = pool.values.map((value) =>
          tallies[at].has(value) ? feature.values.indexOf(value) : -1,
        )
        return { weight: feature.weight, between, codes }
      })
      const distances = pool.values.map((_, one) =>
        pool.values.map((_, other) => {
          const both = own.filter(({ codes }) => codes[one] >= 0 && codes[other] >= 0)
          let [sum, weights] = [0, 0]
          for (const { weight, between, codes } of both) {
            sum += weight * between(codes[one], codes[other])
            weights += weight
          }
          return weights > 0 ? sum / weights : 1
        }),
      )
      const measures = new Set(pool.features.map((at) => differing[at].measure))
      const averaged = own.length > 1 ? ' The features are averaged by their weights.' : ''
      return valueClassesView(names, pool, {
        measure: measures.size === 1 ? [...measures][0] : 'Distance',
        note: `Values are near if they predict the same classes.${averaged}`,
        distances,
      })
    })
    .filter(({ classes }) => classes.length > 0)
}
