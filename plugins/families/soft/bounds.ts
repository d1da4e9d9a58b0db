// The logarithm of a vote is a sum: a term for the family's size, and one for each of the item's
// values. With each term rounded up to a byte, a kernel quickly finds the few votes that may count.
import { startKernel, type Kernel } from '../../../src/sdk/kernel'
import code from './bounds.as.ts?kernel'
import type { Families } from './families'
import type { Postings } from './postings'
import { massNear, REACH, type Formula, type Weights } from './vote'

interface Functions {
  gather(rows: number, slack: number, skipped: number): number
}

interface Arrays {
  chosen: Uint32Array
  blockSums: Int16Array
  sums: Int16Array
  found: Int32Array
  foundSums: Int16Array
  bytes: Uint8Array
}

const BLOCK = 32
/** A value keeps a row of its own if one family in this many has it. Rarer ones borrow a row. */
const COMMON = 64
/** A sum has 16 bits, with a sign. */
const MOST_SUM = 32_000
export const MOST_FEATURES = 10_000

export class Bounds {
  private readonly kernel: Kernel<Functions, Arrays>
  private readonly bytes: Uint8Array
  private readonly blocks: number
  private readonly rowLength: number
  /** How many units of a byte make 1 in a logarithm. */
  private readonly units: number
  /** For each value, its own row, or 0. Row 0 has the sizes, and then each feature has one to lend. */
  private readonly rowOf: Int32Array
  /** For each row, the value that it now holds, or −1. */
  private readonly held: Int32Array
  /** For each feature, the row of the latest item's value, or −1 for a new value. */
  private readonly itemRows: Int32Array

  constructor(
    private readonly families: Families,
    private readonly postings: Postings,
    private readonly formula: Formula,
    weights: Weights,
  ) {
    const { features, masses } = families
    const { offsets, starts } = postings
    const blocks = (this.blocks = BLOCK * Math.ceil(masses.length / BLOCK ** 2))
    this.rowLength = (BLOCK + 1) * blocks
    this.rowOf = new Int32Array(starts.length - 1)
    let rows = 1 + features.length
    const greatest = features.map(({ scale }, feature) => {
      let strength = 0
      for (let value = offsets[feature]; value < offsets[feature + 1]; value++) {
        strength = Math.max(strength, formula.strengthOf(feature, value - offsets[feature]))
        const holders = starts[value + 1] - starts[value]
        if (scale || holders >= Math.max(BLOCK, masses.length / COMMON)) this.rowOf[value] = rows++
      }
      return scale ? strength : Math.log1p(strength)
    })
    const sizes = masses.map((mass) => weights.size * Math.log(mass))
    const least = sizes.reduce((a, b) => Math.min(a, b))
    greatest.push(sizes.reduce((a, b) => Math.max(a, b)) - least)
    this.units = Math.min(
      250 / greatest.reduce((a, b) => Math.max(a, b), 1),
      (MOST_SUM - 2 * greatest.length) / greatest.reduce((a, b) => a + b, 1),
    )

    this.kernel = startKernel<Functions, Arrays>(
      code,
      {
        chosen: [Uint32Array, 1 + features.length],
        blockSums: [Int16Array, blocks],
        sums: [Int16Array, BLOCK],
        found: [Int32Array, masses.length],
        foundSums: [Int16Array, masses.length],
        bytes: [Uint8Array, rows * this.rowLength],
      },
      { blocks },
    )
    this.bytes = this.kernel.arrays.bytes
    this.itemRows = new Int32Array(features.length)
    this.held = new Int32Array(rows).fill(-1)
    sizes.forEach((size, family) => this.write(0, family, size - least))
  }

  /**
   * Each family but `skipped` whose vote is within reach of the strongest of them, and a few more.
   * The list is valid until the next call.
   */
  candidates(item: Int32Array, skipped: number): Int32Array {
    const { functions, arrays, addresses } = this.kernel
    const { offsets } = this.postings
    let rows = 0
    arrays.chosen[rows++] = addresses.bytes
    for (let feature = 0; feature < item.length; feature++) {
      const value = offsets[feature] + item[feature]
      this.itemRows[feature] = -1
      if (value >= offsets[feature + 1]) continue
      const row = this.rowOf[value] || 1 + feature
      if (this.held[row] !== value) this.fill(row, feature, value)
      this.itemRows[feature] = row
      arrays.chosen[rows++] = addresses.bytes + row * this.rowLength
    }
    // Each term is up to one unit too high.
    const slack = Math.ceil(this.units * Math.log(REACH)) + rows
    return arrays.found.subarray(0, functions.gather(rows, slack, skipped))
  }

  /** Whether a family has the latest item's symbol. That is far quicker to tell than how often. */
  has(family: number, feature: number): boolean {
    const row = this.itemRows[feature]
    return row >= 0 && this.bytes[row * this.rowLength + family] > 0
  }

  private fill(row: number, feature: number, value: number): void {
    const { offsets, starts, families, shares } = this.postings
    const { features, masses } = this.families
    const [first, former] = [row * this.rowLength, this.held[row]]
    const code = value - offsets[feature]
    const strength = this.formula.strengthOf(feature, code)
    this.held[row] = value
    if (features[feature].scale) {
      for (let family = 0; family < masses.length; family++) {
        const near = massNear(this.families, family * features.length + feature, code)
        this.write(first, family, (strength * near) / masses[family])
      }
      return
    }
    if (former >= 0) {
      for (let at = starts[former]; at < starts[former + 1]; at++) {
        this.bytes[first + families[at]] = 0
        this.bytes[first + BLOCK * this.blocks + (families[at] >> 5)] = 0
      }
    }
    for (let at = starts[value]; at < starts[value + 1]; at++)
      this.write(first, families[at], Math.log(1 + shares[at] * strength))
  }

  /** No byte that is written is 0, which tells the families from the padding after them. */
  private write(first: number, family: number, term: number): void {
    const byte = Math.floor(term * this.units) + 1
    const ofBlock = first + BLOCK * this.blocks + (family >> 5)
    this.bytes[first + family] = byte
    if (byte > this.bytes[ofBlock]) this.bytes[ofBlock] = byte
  }
}
