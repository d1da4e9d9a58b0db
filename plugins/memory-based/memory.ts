import type { Column, Context, Labelled, ModelSummary } from '../../src/sdk'
import { mergeColumns, withCounts, type Exemplars, type Merged } from '../library/exemplars'
import {
  byWeight,
  gatherStatistics,
  type Feature,
  type FeatureSettings,
  type Statistics,
} from '../library/features'
import { areAmounts } from '../library/metrics/amount'
import type { DifferenceOptions } from '../library/metrics/value-metric'
import type {
  MetricSettings,
  NumberSettings,
  VoteSettings,
  WeightSettings,
} from '../library/settings'
import { tabulate, type ClassTable } from '../library/weights/class-table'

export type NeighbourSettings = WeightSettings & MetricSettings & NumberSettings & VoteSettings

export interface VoteRules extends VoteSettings {
  /**
   * What training instances that equal the item do. They vote with the rest of their ring, or
   * alone, or alone but with the second ring called in on a tie.
   */
  readonly exact: 'in-ring' | 'alone' | 'first'
  /** Whether distances that differ only by rounding are grouped as TiMBL's search groups them. */
  readonly groupsAsMet: boolean
  /** Settles random ties. */
  readonly seed: number
}

/** Those that follow from the settings alone. */
export type OwnRules = Omit<VoteRules, 'groupsAsMet'>

/** The model of every nearest-neighbour learner. Its features are in the order of the vectors. */
export interface Memory extends Statistics {
  readonly exemplars: Exemplars
  /** The exemplar of each training row, or −1 if it was not kept. Early models have none. */
  readonly exemplarOf?: Int32Array
  /** The distance to each exemplar is divided by its weight. */
  readonly exemplarWeights?: Float64Array
  readonly weighting: Pick<WeightSettings, 'weighting' | 'bins'>
  readonly differences: DifferenceOptions
  /** A missing value differs from every value, even another missing one. */
  readonly missingDiffers?: boolean
  readonly rules: VoteRules
}

export interface Memorised extends Pick<Merged, 'exemplarOf'> {
  readonly memory: Memory
}

export type FeatureOrder = (features: readonly Feature[], settings: FeatureSettings) => Feature[]

/** The order in which TiMBL's IB1 adds up a distance, which decides its last digit. */
function summationOrder(features: readonly Feature[], { weighting }: FeatureSettings): Feature[] {
  if (weighting === 'own') return byWeight(features)
  return features.toSorted((a, b) => b.gainRatio / b.values.length - a.gainRatio / a.values.length)
}

/** What has been counted in some data, which all the memories of it can share. */
export class Counts {
  private readonly tables = new Map<Column, ClassTable>()
  private readonly rare = new Map<number, number>()
  private last?: { readonly order: string; readonly merged: Merged }

  constructor(private readonly data: Labelled) {}

  readonly tableOf = (column: Column): ClassTable => {
    const table = this.tables.get(column) ?? tabulate(column, this.data.classes)
    this.tables.set(column, table)
    return table
  }

  /** How many of all the features' values occur less often than this. */
  readonly rareValues = (threshold: number): number => {
    const count =
      this.rare.get(threshold) ??
      this.data.features.reduce(
        (sum, column) =>
          sum + this.tableOf(column).totals.filter((total) => total < threshold).length,
        0,
      )
    this.rare.set(threshold, count)
    return count
  }

  exemplarsBy(features: readonly Feature[]): Merged {
    const order = features.map(({ index }) => index).join()
    if (this.last?.order !== order) this.last = { order, merged: exemplarsOf(this.data, features) }
    return this.last.merged
  }
}

/** Stores every instance, with the statistics that the metrics need. */
export function memorise(
  data: Labelled,
  settings: NeighbourSettings,
  context: Context,
  counts = new Counts(data),
  order: FeatureOrder = summationOrder,
): Memorised {
  const { weighting, bins, threshold } = settings
  const statistics = gatherStatistics(data, withAmounts(data, settings), context, counts.tableOf)
  const features = order(statistics.features, settings)
  const { exemplars, exemplarOf } = counts.exemplarsBy(features)
  // TiMBL has no amounts, so with them there is no order of its own to follow.
  const groupsAsMet = features.every(({ metric }) => metric !== 'amount')
  const memory: Memory = {
    ...statistics,
    features,
    exemplars,
    exemplarOf,
    weighting: { weighting, bins },
    differences: { threshold, squared: false, sloppy: false },
    rules: { ...rulesOf(settings, context), groupsAsMet },
  }
  return { memory, exemplarOf }
}

export function rulesOf(settings: VoteSettings, context: Context): OwnRules {
  const { k, vote, decayRate, decayPower, ties, exactMatch } = settings
  const exact = exactMatch ? 'alone' : k === 1 ? 'first' : 'in-ring'
  const seed = ties === 'random' ? Math.floor(context.random() * 2 ** 31) : 0
  return { k, vote, decayRate, decayPower, ties, exactMatch, exact, seed }
}

/** Gives the metric for amounts to each column of them that has none of its own. */
export function withAmounts({ features }: Labelled, settings: NeighbourSettings): FeatureSettings {
  const { numbers, metric, featureMetrics } = settings
  if (numbers === 'labels' || metric === 'numeric' || metric === 'ignore') return settings
  const amounts = features
    .filter((column) => areAmounts(column.numbers))
    .map(({ name }) => [name, 'amount'])
  return { ...settings, featureMetrics: { ...Object.fromEntries(amounts), ...featureMetrics } }
}

export function exemplarsOf(data: Labelled, features: readonly Feature[]): Merged {
  const columns = features.map(({ index }) => data.features[index].codes)
  return mergeColumns(columns, data.classes.codes)
}

/** The settings of the learners that take the single nearest ring under fixed metrics. */
export function plainSettings(
  metrics: Pick<MetricSettings, 'metric' | 'featureMetrics'>,
): NeighbourSettings {
  return {
    ...metrics,
    numbers: 'labels',
    k: 1,
    weighting: 'none',
    featureWeights: {},
    bins: 20,
    threshold: 1,
    vote: 'equal',
    decayRate: 1,
    decayPower: 1,
    ties: 'commonest',
    exactMatch: false,
  }
}

/** Makes a memory's distance a sum of squares, in which an exact match is just a near one. */
export function euclidean(memory: Memory, squared = true): Memory {
  return {
    ...memory,
    differences: { ...memory.differences, squared },
    rules: { ...memory.rules, exact: 'in-ring', groupsAsMet: false },
  }
}

/** The memory with only those exemplars that have a count, and with that count. */
export function keeping(memory: Memory, counts: Int32Array): Memory {
  let kept = 0
  const places = counts.map((count) => (count > 0 ? kept++ : -1))
  return {
    ...memory,
    exemplars: withCounts(memory.exemplars, counts),
    exemplarOf: memory.exemplarOf?.map((exemplar) => places[exemplar]),
  }
}

export function summariseMemory({ exemplars }: Memory): ModelSummary {
  return { size: exemplars.size }
}
