import type { Context, Labelled, Rule } from '../../src/sdk'
import { gatherStatistics, numericMetrics, type Statistics } from '../library/features'
import type { WeightSettings } from '../library/settings'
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
  /** In an edited copy the user's rules take the place of `boxes`, since they may name any value. */
  readonly written?: readonly Rule[]
}

/** A model whose list is in order of precedence: of equally near boxes the first decides. */
export interface OrderedModel extends Model {
  /** How strong a claim each box has. Training sorts the list by it. */
  readonly merits: Float64Array
}

/** The statistics for a learner that compares all numbers by size, and symbols by `metric`. */
export function statisticsWithNumbers(
  data: Labelled,
  metric: 'overlap' | 'mvdm',
  weights: WeightSettings,
  context: Context,
): Statistics {
  const featureMetrics = numericMetrics(data)
  return gatherStatistics(data, { ...weights, metric, featureMetrics }, context)
}

/** A box as training leaves it. */
export interface Entry {
  readonly box: Box
  readonly label: number
  readonly merit: number
}

/** Lists boxes by merit. Of equals, those of a commoner class come first; the rest keep their order. */
export function inPrecedence<Kind extends Entry>(
  entries: readonly Kind[],
  { frequencies }: Statistics,
): Kind[] {
  return entries.toSorted(
    (a, b) => b.merit - a.merit || frequencies[b.label] - frequencies[a.label],
  )
}

export function columnsOf(
  entries: readonly Entry[],
): Pick<OrderedModel, 'boxes' | 'labels' | 'merits'> {
  return {
    boxes: entries.map(({ box }) => box),
    labels: new Int32Array(entries.map(({ label }) => label)),
    merits: figure(entries, ({ merit }) => merit),
  }
}

export function figure<Kind>(entries: readonly Kind[], of: (entry: Kind) => number): Float64Array {
  return new Float64Array(entries.map(of))
}

/** The smaller a box, the stronger its claim. @param size In bits. */
export function meritOfSize(size: number): number {
  return 1 / (1 + size)
}
