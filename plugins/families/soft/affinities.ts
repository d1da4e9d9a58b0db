// A family that lacks the item's value says nothing of it, but the other families of its class may.
import { LEAST_MASS } from './coding'
import type { Families, LeftOut } from './families'
import type { Postings } from './postings'

/** Added to each count, so that a value that was seen once or twice says little. */
const SMOOTHING = 2
/** The counts of a value are kept if this many families have it. */
const WORTH_KEEPING = 32

/** A class's affinity for a symbol: 2 + the count of the two together, over the class's share of the rows. */
export class Affinities {
  private readonly classMasses: Float64Array
  private readonly total: number
  private readonly kept = new Map<number, Float64Array>()
  private readonly spare: Float64Array
  private readonly logs: Float64Array

  constructor(
    private readonly families: Families,
    private readonly postings: Postings,
  ) {
    const { labels, masses, features } = families
    const classCount = labels.reduce((most, label) => Math.max(most, label + 1), 0)
    this.classMasses = new Float64Array(classCount)
    labels.forEach((label, family) => (this.classMasses[label] += masses[family]))
    this.total = this.classMasses.reduce((sum, mass) => sum + mass, 0)
    this.spare = new Float64Array(classCount)
    this.logs = new Float64Array(classCount * features.length)
  }

  /** The logarithms, for one class after another. They are 0 where they would tell no classes apart. */
  of(item: Int32Array, classes: readonly number[], leftOut?: LeftOut): Float64Array {
    const { logs, classMasses } = this
    const { offsets } = this.postings
    const { features, labels } = this.families
    const total = this.total - (leftOut?.mass ?? 0)
    logs.fill(0, 0, classes.length * item.length)
    if (classes.length < 2) return logs
    for (let feature = 0; feature < item.length; feature++) {
      const value = offsets[feature] + item[feature]
      if (features[feature].scale || value >= offsets[feature + 1]) continue
      const masses = this.massesOf(value)
      for (let side = 0; side < classes.length; side++) {
        const label = classes[side]
        const own = leftOut && labels[leftOut.family] === label ? leftOut.mass : 0
        const share =
          Math.max(0, masses[label] - own) / Math.max(LEAST_MASS, classMasses[label] - own)
        logs[side * item.length + feature] = Math.log(SMOOTHING + total * share)
      }
    }
    return logs
  }

  /** A value's mass in each class. */
  private massesOf(value: number): Float64Array {
    const { starts, families, shares } = this.postings
    const { labels, masses } = this.families
    const isKept = starts[value + 1] - starts[value] >= WORTH_KEEPING
    const known = isKept && this.kept.get(value)
    if (known) return known
    const sums = isKept ? new Float64Array(this.spare.length) : this.spare.fill(0)
    for (let at = starts[value]; at < starts[value + 1]; at++)
      sums[labels[families[at]]] += shares[at] * masses[families[at]]
    if (isKept) this.kept.set(value, sums)
    return sums
  }
}
