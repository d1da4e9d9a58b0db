import type { Column, FeatureTable, Table } from '../../../src/sdk'
import type { Feature } from '../../library/features'
import { Differences } from './differences'
import type { Dimension } from './dimension'
import { Numbers } from './numbers'
import type { Box } from './sides'
import { Sounds } from './sounds'
import { PooledSymbols, Symbols } from './symbols'

/** What defines the distance between boxes: Σ weight × gap, or Σ (weight × gap)². */
export interface Geometry {
  readonly features: readonly Feature[]
  readonly squared: boolean
  /** The gap between a missing number and any other. */
  readonly missingGap: number
  /** Whether a symbol that training never had is taken for one of those that it had once. */
  readonly poolsHapaxes?: true
  readonly featureTable?: FeatureTable
}

/** What a search makes of each feature. */
export interface Scales {
  /** Multiplies the feature's gap. */
  readonly factors: Float64Array
  /** The features that count, heaviest first. */
  readonly order: readonly number[]
}

/** The features as dimensions, in which boxes are made, joined and compared. */
export class BoxSpace {
  readonly dimensions: readonly Dimension[]
  readonly scales: Scales

  /** @param table The training data, or items that are coded after it. */
  constructor(
    private readonly geometry: Geometry,
    table: Table,
  ) {
    const { features } = geometry
    this.dimensions = features.map((feature) =>
      dimensionOf(feature, table.features[feature.index], geometry),
    )
    this.scales = this.scalesFor(features.map(({ weight }) => weight))
  }

  scalesFor(weights: readonly number[]): Scales {
    const { features, squared } = this.geometry
    const order = [...weights.keys()]
      .filter((feature) => weights[feature] > 0)
      .sort((a, b) => weights[b] - weights[a] || features[b].gainRatio - features[a].gainRatio)
    const factors = new Float64Array(weights)
    return { factors: squared ? factors.map((weight) => weight * weight) : factors, order }
  }

  /** The box around one of several vectors of codes. */
  pointOf(vectors: Int32Array, row: number): Box {
    const start = row * this.dimensions.length
    return this.dimensions.map((dimension, feature) => dimension.sideOf(vectors[start + feature]))
  }

  holds(outer: Box, inner: Box): boolean {
    return this.dimensions.every(({ shape }, at) => shape.holds(outer[at], inner[at]))
  }

  /** For each feature, whether a box admits a point's value. */
  matches(box: Box, point: Box): boolean[] {
    return this.dimensions.map(({ shape }, at) => shape.holds(box[at], point[at]))
  }

  /** The smallest box that holds both. */
  join(first: Box, second: Box): Box {
    return this.dimensions.map(({ shape }, at) => shape.join(first[at], second[at]))
  }

  /** The number of combinations of training values that a box holds, in bits. */
  sizeOf(box: Box): number {
    let bits = 0
    box.forEach((side, at) => {
      const { values } = this.geometry.features[at]
      const extent = side ? this.dimensions[at].extentOf(side) : values.length
      if (extent > 1) bits += Math.log2(extent)
    })
    return Math.fround(bits)
  }
}

function dimensionOf(feature: Feature, column: Column, geometry: Geometry): Dimension {
  const { squared, missingGap } = geometry
  if (feature.metric === 'numeric')
    return new Numbers(feature.numbers, column.numbers, squared, missingGap)
  // Only FAMBL offers this metric, and it does not square its gaps.
  if (feature.metric === 'phonological') return new Sounds(column.values, geometry.featureTable)
  const isHapax = hapaxesOf(feature, geometry)
  if (feature.metric === 'mvdm')
    return new Differences(feature.table, column.values.length, squared, isHapax)
  return isHapax
    ? new PooledSymbols(column.values.length, isHapax)
    : new Symbols(column.values.length)
}

/** For each value of training, whether it occurs once, if there are several such to pool. */
export function hapaxesOf({ metric, table }: Feature, geometry: Geometry): Uint8Array | undefined {
  if (!geometry.poolsHapaxes || metric === 'numeric') return undefined
  const isHapax = Uint8Array.from(table.totals, (total) => Number(total === 1))
  return isHapax.indexOf(1) < isHapax.lastIndexOf(1) ? isHapax : undefined
}
