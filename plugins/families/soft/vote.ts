// The formula of a family's vote.
import { NO_LEVEL, TOP_LEVEL } from './coding'
import type { Families } from './families'

/** What training fits. */
export interface Weights {
  /** For each feature: the logarithm of what a match adds, for a value of usual rarity. */
  readonly matches: Float64Array
  /** For each feature: how much more a match adds if the value is rarer. */
  readonly rarities: Float64Array
  /** For each feature: the power of a class's affinity for the item's value. */
  readonly affinities: Float64Array
  /** A vote grows with this power of the family's size. */
  readonly size: number
  /** A class's probability grows with this power of its votes. */
  readonly sharpness: number
}

/** A vote counts unless the strongest is over this many times as strong. */
export const REACH = 500
/** Numbers are seldom as far apart as their whole range, so a weight counts for more with them. */
export const NUMBER_SCALE = 4

/** What a match on this value adds to a feature's factor of 1. */
export function boostOf(
  { rarities }: Families,
  weights: Weights,
  feature: number,
  code: number,
): number {
  const rarity = rarities[feature][code] ?? 0
  return Math.exp(weights.matches[feature] + weights.rarities[feature] * rarity)
}

/** A feature's weight: the logarithm of the factor that a full match gives to a vote. */
export function weightOf({ matches }: Weights, feature: number): number {
  return Math.log1p(Math.exp(matches[feature]))
}

/** The mass of a family's members that have a symbol. */
export function massWith(
  { starts, codes, cellMasses }: Families,
  side: number,
  code: number,
): number {
  let low = starts[side]
  let high = starts[side + 1]
  while (low < high) {
    const middle = (low + high) >> 1
    const found = codes[middle]
    if (found === code) return cellMasses[middle]
    if (found < code) low = middle + 1
    else high = middle
  }
  return 0
}

/** The mass of a family's members, each counted by how near its number is: from 0 to 1. */
export function massNear(
  { starts, codes, cellMasses }: Families,
  side: number,
  level: number,
): number {
  let mass = 0
  for (let cell = starts[side]; cell < starts[side + 1]; cell++) {
    const other = codes[cell]
    if (other === level) mass += cellMasses[cell]
    else if (other !== NO_LEVEL && level !== NO_LEVEL)
      mass += cellMasses[cell] * (1 - Math.abs(other - level) / TOP_LEVEL)
  }
  return mass
}

/** The formula for one item at a time. */
export class Formula {
  /** For a symbol its boost, and for a number the logarithm of its greatest factor. */
  readonly strengths: Float64Array
  readonly bySize: Uint8Array

  constructor(
    private readonly families: Families,
    private readonly weights: Weights,
  ) {
    this.strengths = new Float64Array(families.features.length)
    this.bySize = Uint8Array.from(families.features, ({ scale }) => (scale ? 1 : 0))
  }

  aim(item: Int32Array): void {
    for (let feature = 0; feature < item.length; feature++)
      this.strengths[feature] = this.strengthOf(feature, item[feature])
  }

  strengthOf(feature: number, code: number): number {
    return this.bySize[feature]
      ? NUMBER_SCALE * weightOf(this.weights, feature)
      : boostOf(this.families, this.weights, feature, code)
  }

  /** The logarithm of the vote of a family that agrees with the item by the shares from `first` on. */
  logVote(logMass: number, shares: Float64Array, first: number): number {
    const { strengths, bySize } = this
    let log = this.weights.size * logMass
    let product = 1
    for (let feature = 0; feature < strengths.length; feature++) {
      const gain = shares[first + feature] * strengths[feature]
      if (bySize[feature]) log += gain
      else product *= 1 + gain
      if (product < 1e200) continue
      log += Math.log(product)
      product = 1
    }
    return log + Math.log(product)
  }
}
