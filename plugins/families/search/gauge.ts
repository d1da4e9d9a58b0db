import type { Dimension } from '../space/dimension'
import type { Box, Side } from '../space/sides'

/** The code of a side that admits anything, and of one that has no code of its own. */
const OPEN = 0
const UNCODED = 1
/** Values are numbered as they are first seen, so the first few tend to be the common ones. */
const CODES = 128
const UNKNOWN = -1

/**
 * Measures the distance from a query to boxes. Most sides hold one common symbol. Each of those is
 * kept as a byte, and the gap between two of them is worked out once.
 */
export class Gauge {
  private readonly width: number
  /** For each box, the code of each side. */
  private readonly codes: Uint8Array
  /** Rows with the gap from one side to each code. The first serves all uncoded sides. */
  private gaps = new Float64Array(CODES).fill(UNKNOWN, UNCODED)
  private rowCount = 1
  /** By feature and code: where its row starts. */
  private readonly rowOf: Int32Array
  /** For each feature that the query has a side for: the feature, its factor and its row. */
  private readonly features: Int32Array
  private readonly factors: Float64Array
  private readonly rows: Int32Array
  private size = 0

  constructor(
    private readonly dimensions: readonly Dimension[],
    private readonly boxes: readonly Box[],
    capacity: number,
  ) {
    const width = (this.width = dimensions.length)
    this.codes = new Uint8Array(capacity * width)
    this.rowOf = new Int32Array(width * CODES)
    this.features = new Int32Array(width)
    this.factors = new Float64Array(width)
    this.rows = new Int32Array(width)
  }

  put(place: number, feature: number, side: Side): void {
    this.codes[place * this.width + feature] = codeOf(side)
  }

  /** Whether the codes alone show that a box has the side of another wherever that has one. */
  isAlike(place: number, other: Box): boolean {
    const { codes, width } = this
    for (let feature = 0; feature < width; feature++) {
      const code = codeOf(other[feature])
      if (code === UNCODED || (code !== OPEN && code !== codes[place * width + feature]))
        return false
    }
    return true
  }

  startQuery(): void {
    this.size = 0
  }

  /** Adds a side to the query. Its dimension must be aimed at it. */
  include(feature: number, side: Side, factor: number): void {
    const code = codeOf(side)
    const cell = feature * CODES + code
    if (code !== UNCODED && this.rowOf[cell] === 0) this.rowOf[cell] = this.newRow()
    this.features[this.size] = feature
    this.factors[this.size] = factor
    this.rows[this.size++] = this.rowOf[cell]
  }

  /** It may stop adding when it has passed the limit. */
  distanceTo(place: number, limit: number): number {
    const { codes, gaps, features, factors, rows, size } = this
    const start = place * this.width
    let sum = 0
    for (let at = 0; at < size; at++) {
      const gap = gaps[rows[at] + codes[start + features[at]]]
      sum += factors[at] * (gap === UNKNOWN ? this.gapTo(place, at) : gap)
      if (sum > limit) break
    }
    return sum
  }

  private gapTo(place: number, at: number): number {
    const feature = this.features[at]
    const side = this.boxes[place][feature]
    const gap = side ? this.dimensions[feature].gapTo(side) : 0
    const code = this.codes[place * this.width + feature]
    if (this.rows[at] > 0 && code !== UNCODED) this.gaps[this.rows[at] + code] = gap
    return gap
  }

  private newRow(): number {
    const start = CODES * this.rowCount++
    if (start === this.gaps.length) {
      const larger = new Float64Array(2 * start)
      larger.set(this.gaps)
      this.gaps = larger
    }
    this.gaps.fill(UNKNOWN, start + UNCODED, start + CODES)
    return start
  }
}

/** A range of numbers has two ends or none, so a side of one number is a symbol. */
function codeOf(side: Side): number {
  if (!side) return OPEN
  return side.length === 1 && side[0] >= 0 && side[0] + 2 < CODES ? side[0] + 2 : UNCODED
}
