// Which features say more of the class together than apart, by counts alone and with no learner.
import type { Column } from '../../../../sdk'
import { range } from '../../../data/column'
import { typeSizes, typesOf } from '../../../data/types'

/** Some features, by their positions, in ascending order. */
type Members = readonly number[]

export interface Candidate {
  readonly features: readonly string[]
  /** How much better their combinations foretell a row's class than their parts do, in bits a row. */
  readonly bits: number
}

/** A wider table has only its most telling features paired. */
const MOST_FEATURES = 24
/** The rarer classes count as one. */
const MOST_CLASSES = 24
/** So many of the best pairs are tried with each third feature. */
const EXTENDED_PAIRS = 4
/** What a combination's parts foretell counts as this many of its rows. */
const PRIOR_ROWS = 4

/** The pairs, and if `largest` is 3 the triples, that gain anything, the best first. */
export function candidatesAmong(
  features: readonly Column[],
  classes: Column,
  largest: number,
): Candidate[] {
  const estimates = new Estimates(features, classes)
  const ranked = (sets: readonly Members[]): { members: Members; bits: number }[] =>
    sets
      .map((members) => ({ members, bits: estimates.gainOf(members) }))
      .sort((a, b) => b.bits - a.bits)
  const ascending = (members: Members): Members => members.toSorted((a, b) => a - b)

  const varying = [...features.keys()].filter((at) => features[at].values.length > 1)
  const singles = ranked(varying.map((at) => [at])).slice(0, MOST_FEATURES)
  const used = ascending(singles.flatMap(({ members }) => members))
  const pairs = ranked(used.flatMap((one, at) => used.slice(at + 1).map((other) => [one, other])))
  const extended = pairs
    .slice(0, largest > 2 ? EXTENDED_PAIRS : 0)
    .flatMap(({ members }) =>
      used.filter((at) => !members.includes(at)).map((at) => ascending([...members, at])),
    )
  const triples = ranked([...new Map(extended.map((one) => [one.join(), one])).values()])
  return [...pairs, ...triples]
    .filter(({ bits }) => bits > 0)
    .sort((a, b) => b.bits - a.bits)
    .map(({ members, bits }) => ({ features: members.map((at) => features[at].name), bits }))
}

/** For each row, the probability of each class, from the other rows that agree with it in some features. */
class Estimates {
  private readonly labels: Int32Array
  private readonly width: number
  /** Those of no feature and of single ones, which every larger set needs. */
  private readonly kept = new Map<string, Float32Array>()

  constructor(
    private readonly features: readonly Column[],
    classes: Column,
  ) {
    const types = typesOf([classes], classes.codes.length)
    const sizes = typeSizes(types)
    const ranks = new Int32Array(sizes.length)
    range(0, sizes.length)
      .sort((a, b) => sizes[b] - sizes[a] || a - b)
      .forEach((type, rank) => (ranks[type] = Math.min(rank, MOST_CLASSES - 1)))
    this.labels = types.typeOf.map((type) => ranks[type])
    this.width = Math.min(sizes.length, MOST_CLASSES)
  }

  gainOf(members: Members): number {
    const { labels, width } = this
    const prior = this.fromParts(members)
    const own = this.fromRows(members, prior)
    let bits = 0
    for (let row = 0; row < labels.length; row++) {
      const at = row * width + labels[row]
      bits += Math.log2(own[at] / prior[at])
    }
    return bits / labels.length
  }

  private of(members: Members): Float32Array {
    const known = this.kept.get(members.join())
    if (known) return known
    const made = this.fromRows(members, this.fromParts(members))
    if (members.length < 2) this.kept.set(members.join(), made)
    return made
  }

  /**
   * What the features would foretell if they did not interact: P(c|a) P(c|b) / P(c) for a pair, and
   * for a triple the same of its pairs (Kirkwood's approximation).
   */
  private fromParts(members: Members): Float32Array {
    const { width } = this
    const product = new Float32Array(this.labels.length * width).fill(1)
    for (let subset = 0; subset < 2 ** members.length - 1; subset++) {
      const part = members.filter((_, at) => subset & (1 << at))
      const factor = this.of(part)
      if ((members.length - part.length) % 2 === 1)
        for (let at = 0; at < product.length; at++) product[at] *= factor[at]
      else for (let at = 0; at < product.length; at++) product[at] /= factor[at]
    }
    for (let start = 0; start < product.length; start += width) {
      let sum = 0
      for (let at = start; at < start + width; at++) sum += product[at]
      for (let at = start; at < start + width; at++) product[at] /= sum
    }
    return product
  }

  private fromRows(members: Members, prior: Float32Array): Float32Array {
    const { labels, width, features } = this
    const columns = members.map((at) => features[at])
    const types = typesOf(columns, labels.length)
    const sizes = typeSizes(types)
    const counts = new Int32Array(sizes.length * width)
    for (let row = 0; row < labels.length; row++) counts[types.typeOf[row] * width + labels[row]]++
    const shares = new Float32Array(prior.length)
    for (let row = 0; row < labels.length; row++) {
      const type = types.typeOf[row]
      const scale = 1 / (sizes[type] - 1 + PRIOR_ROWS)
      for (let label = 0, at = row * width; label < width; label++, at++) {
        const others = counts[type * width + label] - (label === labels[row] ? 1 : 0)
        shares[at] = (others + PRIOR_ROWS * prior[at]) * scale
      }
    }
    return shares
  }
}
