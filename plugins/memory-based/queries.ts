import type { Column, Table } from '../../src/sdk'
import { mergeColumns } from '../library/exemplars'
import { heldOutWeigher } from '../library/held-out-weights'
import type { Memory } from './memory'

/** The distinct vectors to classify. */
export interface Queries {
  readonly size: number
  readonly vectors: Int32Array
  /** What the codes of each feature stand for. */
  readonly columns: readonly Pick<Column, 'values' | 'numbers'>[]
  /** The feature weights: one set, or a set for each query. */
  readonly weights: Float64Array
  /** Each query is an instance that is left out of training. With classes, query n is of exemplar n. */
  readonly heldOut: boolean
  /** The class of each of those instances. */
  readonly labels?: Int32Array
}

/** The items' distinct vectors, and the query that each item became. */
export function queriesOf(
  { features }: Pick<Memory, 'features'>,
  items: Table,
): { queries: Queries; queryOf: Int32Array } {
  const columns = features.map(({ index }) => items.features[index])
  const { exemplars, exemplarOf } = mergeColumns(columns.map(({ codes }) => codes))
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
  const { vectors, labels } = memory.exemplars
  const weights = heldOutWeights(memory, vectors, labels)
  return { ...ownQueries(memory), weights, heldOut: true, labels }
}

/** The feature weights without each of some training instances: one set if all are the same. */
export function heldOutWeights(
  memory: Omit<Memory, 'rules'>,
  vectors: Int32Array,
  labels: Int32Array,
): Float64Array {
  const { weighting, bins } = memory.weighting
  if (memory.differences.sloppy || weighting === 'none' || weighting === 'own')
    return Float64Array.from(memory.features, ({ weight }) => weight)

  const { width } = memory.exemplars
  const weights = new Float64Array(labels.length * width)
  memory.features.forEach((feature, offset) => {
    const weigh = heldOutWeigher(weighting, feature, memory.frequencies, bins)
    for (let instance = 0; instance < labels.length; instance++) {
      const at = instance * width + offset
      weights[at] = weigh({ value: vectors[at], label: labels[instance] })
    }
  })
  return weights
}
