import type { Column, Table } from '../../src/sdk'
import { interleave, mergeDuplicates } from '../library/exemplars'
import { heldOutWeigher } from '../library/weights/held-out'
import type { Memory } from './memory'

/** The distinct vectors to classify. */
export interface Queries {
  readonly size: number
  readonly vectors: Int32Array
  /** What the codes of each feature stand for. */
  readonly columns: readonly Pick<Column, 'values' | 'numbers'>[]
  /** The feature weights: one set, or a set for each query. */
  readonly weights: Float64Array
  /** Query n is exemplar n, with one of its instances left out of training. */
  readonly heldOut: boolean
}

/** The items' distinct vectors, and the query that each item became. */
export function queriesOf(
  { features }: Memory,
  items: Table,
): { queries: Queries; queryOf: Int32Array } {
  const columns = features.map(({ index }) => items.features[index])
  const { exemplars, exemplarOf } = mergeDuplicates(
    interleave(columns.map(({ codes }) => codes)),
    features.length,
  )
  const weights = Float64Array.from(features, ({ weight }) => weight)
  const { size, vectors } = exemplars
  return { queries: { size, vectors, columns, weights, heldOut: false }, queryOf: exemplarOf }
}

/** The exemplars themselves, as an incremental learner asks about them. */
export function ownQueries({ exemplars, features }: Memory): Queries {
  const weights = Float64Array.from(features, ({ weight }) => weight)
  return {
    size: exemplars.size,
    vectors: exemplars.vectors,
    columns: features,
    weights,
    heldOut: false,
  }
}

/** The exemplars, each with the feature weights that training would give without it. */
export function heldOutQueries(memory: Memory): Queries {
  const queries = { ...ownQueries(memory), heldOut: true }
  const { weighting, bins } = memory.weighting
  if (memory.differences.sloppy || weighting === 'none' || weighting === 'own') return queries

  const { size, width, vectors, labels } = memory.exemplars
  const weights = new Float64Array(size * width)
  memory.features.forEach((feature, offset) => {
    const weigh = heldOutWeigher(weighting, feature, memory.frequencies, bins)
    for (let exemplar = 0; exemplar < size; exemplar++) {
      const at = exemplar * width + offset
      weights[at] = weigh({ value: vectors[at], label: labels[exemplar] })
    }
  })
  return { ...queries, weights }
}
