import type { Context, Labelled, Rule, SettingsOf } from '../../src/sdk'
import { gatherStatistics, numericMetrics, type Statistics } from '../library/features'
import type { WeightSettings } from '../library/settings'
import type { valueSettings } from './settings'
import type { Geometry } from './space/box-space'
import type { Box } from './space/sides'

/** What all four learners keep: a list of boxes, of which the nearest decides. */
export interface Model extends Statistics, Geometry {
  readonly boxes: readonly Box[]
  readonly labels: Int32Array
  /** The distance to each box is multiplied by this, which is at least 1. */
  readonly penalties?: Float64Array
  /** What is shown beside the boxes: a number for each, under the name of its column. */
  readonly figures: Readonly<Record<string, Float64Array>>
  /** For each box and side, how often each value occurs among its members, if that was counted. */
  readonly occurrences?: readonly (readonly (readonly number[] | null)[] | null)[]
  /** A few training rows of each box: see `packedExamples`. Early models have none. */
  readonly examples?: Int32Array
  /** In an edited copy the user's rules take the place of `boxes`, since they may name any value. */
  readonly written?: readonly Rule[]
}

/** A model whose list is in order of precedence: of equally near boxes the first decides. */
export interface OrderedModel extends Model {
  /** How strong a claim each box has. Training sorts the list by it. */
  readonly merits: Float64Array
}

/** What a learner knows of the data before it makes any box. */
export type Basis = Statistics & Geometry

/** The basis of NGE, BNGE and RISE, which compare symbols by `metric` and square their gaps. */
export function basisOf(
  data: Labelled,
  metric: 'overlap' | 'mvdm',
  settings: WeightSettings & SettingsOf<typeof valueSettings>,
  context: Context,
): Omit<Basis, 'missingGap'> {
  const featureMetrics = settings.numbers === 'amounts' ? numericMetrics(data) : {}
  return {
    ...gatherStatistics(data, { ...settings, metric, featureMetrics }, context),
    squared: true,
    ...(settings.hapaxes === 'pooled' && { poolsHapaxes: true }),
  }
}

/** A box as training leaves it. */
export interface Entry {
  readonly box: Box
  readonly label: number
  readonly merit: number
  /** The training row that it grew from. */
  readonly seed?: number
}

export function figure<Kind>(entries: readonly Kind[], of: (entry: Kind) => number): Float64Array {
  return new Float64Array(entries.map(of))
}
