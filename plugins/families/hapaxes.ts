// A value that occurs once, a hapax, seems to predict its class perfectly, and keeps its instance
// apart from all others. New items have no such luck. So boxes are learned with a feature's hapaxes
// pooled into one value, and that value also stands for those that training never had.
import type { Labelled } from '../../src/sdk'
import type { Feature } from '../library/features'
import { tabulate } from '../library/weights/class-table'
import { Evidence } from './evidence'
import { hapaxesOf, type Geometry } from './space/box-space'
import type { Box } from './space/sides'

/** How one feature is recoded. */
interface Pool {
  /** The code that the hapaxes share, which is the last. */
  readonly code: number
  /** The new code of each value of training. */
  readonly codes: Int32Array
  /** The old code of each value that is no hapax. */
  readonly originals: readonly number[]
}

/** Some data with its hapaxes pooled, if the geometry asks for that, and the way there and back. */
export class Pooled {
  readonly data: Labelled
  /** Its weights are those of the values as they are, so that a hapax that does recur still counts. */
  readonly geometry: Geometry
  private readonly pools: readonly (Pool | undefined)[]
  private counted?: Evidence

  constructor(
    geometry: Geometry,
    private readonly original: Labelled,
  ) {
    const pools = (this.pools = geometry.features.map((feature) => poolOf(feature, geometry)))
    const columns = [...original.features]
    const features = geometry.features.map((feature, at) => {
      const pool = pools[at]
      if (!pool) return feature
      const values = [...pool.originals.map((code) => feature.values[code]), '(hapax)']
      const codes = columns[feature.index].codes.map((code) => pool.codes[code] ?? pool.code)
      const column = (columns[feature.index] = { ...columns[feature.index], values, codes })
      return { ...feature, values, table: tabulate(column, original.classes) }
    })
    this.data = { ...original, features: columns }
    this.geometry = { features, squared: geometry.squared, missingGap: geometry.missingGap }
  }

  get evidence(): Evidence {
    return (this.counted ??= new Evidence(this.geometry, this.data))
  }

  /** Whether a box in the pooled codes asks for a hapax, or allows one, on some feature. */
  namesHapax(box: Box): boolean {
    return this.pools.some((pool, at) => pool && box[at]?.at(-1) === pool.code)
  }

  /** A box over the values as they are, in the pooled codes. */
  pool(box: Box): Box {
    return box.map((side, at) => {
      const pool = this.pools[at]
      if (!pool || !side) return side
      return [...new Set(side.map((code) => pool.codes[code] ?? pool.code))].sort((a, b) => a - b)
    })
  }

  /** A pooled box over the values as they are. It names the hapaxes of its class that it covers. */
  restore(box: Box, label: number): Box {
    if (!this.pools.some(Boolean)) return box
    const rows = this.namesHapax(box) ? this.evidence.rowsIn(box, label) : []
    return box.map((side, at) => {
      const pool = this.pools[at]
      if (!pool || !side) return side
      const { codes } = this.original.features[this.geometry.features[at].index]
      const common = side.filter((code) => code !== pool.code).map((code) => pool.originals[code])
      if (common.length === side.length) return common
      const hapaxes = rows.map((row) => codes[row]).filter((code) => pool.codes[code] === pool.code)
      return [...common, ...hapaxes].sort((a, b) => a - b)
    })
  }
}

function poolOf(feature: Feature, geometry: Geometry): Pool | undefined {
  const isHapax = hapaxesOf(feature, geometry)
  if (!isHapax) return undefined
  const originals = [...isHapax.keys()].filter((code) => isHapax[code] === 0)
  const codes = new Int32Array(isHapax.length).fill(originals.length)
  originals.forEach((original, code) => (codes[original] = code))
  return { code: originals.length, codes, originals }
}
