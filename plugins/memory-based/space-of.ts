import { MISSING } from '../../src/sdk'
import { recoded } from '../library/exemplars'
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
  const kinds = collapsed.map((own) => own && { ...own, unseen: own.table.totals.length })
  const unknown = queries.columns.map(({ values }) => {
    const [missing, unseen] = [missingDiffers ? values.indexOf(MISSING) : -1, values.length]
    return missing < 0 ? undefined : { codes: firstNumbers(unseen).with(missing, unseen), unseen }
  })
  const stored = recoded(exemplars.vectors, kinds)
  const asked = recoded(recoded(queries.vectors, unknown), kinds)

  const metrics = features.map((feature, offset) => {
    const table = collapsed[offset]?.table ?? feature.table
    return makeMetric({ ...feature, table }, queries.columns[offset], differences, featureTable)
  })
  const heldOutLabels = queries.heldOut ? queries.labels : undefined
  return new Space({ metrics, stored, queries: asked, weights: queries.weights, heldOutLabels })
}

function askedValues({ vectors, columns }: Queries, offset: number): Int32Array {
  const isAsked = new Int32Array(columns[offset].values.length)
  for (let at = offset; at < vectors.length; at += columns.length) isAsked[vectors[at]] = 1
  return isAsked
}
