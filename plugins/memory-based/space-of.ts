import { MISSING } from '../../src/sdk'
import { makeMetric } from '../library/metrics'
import { collapse, isDivergence } from '../library/metrics/value-difference'
import { Space } from '../library/search/space'
import { firstNumbers } from '../library/splitter'
import type { Memory } from './memory'
import type { Queries } from './queries'

/**
 * The space in which a memory's exemplars are compared with some queries. Values that a
 * divergence cannot tell apart share a code there, except in leave-one-out, where it can.
 * @param mergesRare So do the rare values that no query has, which pays if exemplars are then merged.
 */
export function spaceOf(
  { features, exemplars, differences, missingDiffers, featureTable }: Omit<Memory, 'rules'>,
  queries: Queries,
  mergesRare = false,
): Space {
  const collapsed = features.map(({ metric, table, own }, offset) => {
    if (!isDivergence(metric) || own || queries.heldOut) return undefined
    const { threshold } = differences
    const isAsked = mergesRare && threshold > 1 ? askedValues(queries, offset) : undefined
    const merged = collapse(table, threshold, isAsked)
    return merged.table.totals.length < table.totals.length ? merged : undefined
  })
  const collapses = collapsed.some(Boolean)
  const stored = collapses ? exemplars.vectors.slice() : exemplars.vectors
  const asked = collapses || missingDiffers ? queries.vectors.slice() : queries.vectors

  const metrics = features.map((feature, offset) => {
    const column = queries.columns[offset]
    const missing = missingDiffers ? column.values.indexOf(MISSING) : -1
    if (missing >= 0) {
      const unseen = column.values.length
      recode(asked, offset, features.length, firstNumbers(unseen).with(missing, unseen), unseen)
    }
    const merged = collapsed[offset]
    if (!merged) return makeMetric(feature, column, differences, featureTable)

    const { table, codes } = merged
    for (const vectors of [stored, asked])
      recode(vectors, offset, features.length, codes, table.totals.length)
    return makeMetric({ ...feature, table }, column, differences)
  })
  const heldOutLabels = queries.heldOut ? queries.labels : undefined
  return new Space({ metrics, stored, queries: asked, weights: queries.weights, heldOutLabels })
}

function askedValues({ vectors, columns }: Queries, offset: number): Uint8Array {
  const isAsked = new Uint8Array(columns[offset].values.length)
  for (let at = offset; at < vectors.length; at += columns.length) isAsked[vectors[at]] = 1
  return isAsked
}

function recode(
  vectors: Int32Array,
  offset: number,
  width: number,
  codes: Int32Array,
  unseen: number,
): void {
  for (let at = offset; at < vectors.length; at += width)
    vectors[at] = vectors[at] < codes.length ? codes[vectors[at]] : unseen
}
