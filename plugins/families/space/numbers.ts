import { countBelow } from '../../library/count-below'
import { ascending } from '../../library/weights/bins'
import { outlookOn, type Dimension, type Outlook } from './dimension'
import { ranges, type Side } from './sides'

const MOST_RANGES = 12
/** This many ranges outside its own, a number begins to drown the other features in single precision. */
const FAR = 10

/** Numbers: the gap is from face to face, as a share of the range of training. */
export class Numbers implements Dimension {
  readonly shape = ranges
  readonly cellCount: number
  private readonly singles: number[][] = []
  private readonly sorted: number[]
  private readonly range: number
  /** Cell n reaches from above edge n − 1 up to edge n. The last cell is the missing number's. */
  private readonly edges: number[]
  private readonly spans: number[][]
  private aimed: readonly number[] = []

  /**
   * @param trained The numbers of training.
   * @param numbers The number for each code that `sideOf` may be given.
   * @param missingGap The gap between a missing number and any other.
   */
  constructor(
    trained: Float64Array,
    private readonly numbers: Float64Array,
    private readonly squared: boolean,
    private readonly missingGap: number,
  ) {
    const sorted = (this.sorted = ascending(trained).map((value) => trained[value]))
    this.range = sorted[sorted.length - 1] - sorted[0]
    const count = Math.min(MOST_RANGES, sorted.length)
    const edges = (this.edges = Array.from(
      { length: count - 1 },
      (_, cell) => sorted[Math.floor(((cell + 1) * sorted.length) / count) - 1],
    ))
    this.spans = [...[-Infinity, ...edges].map((low, cell) => [low, edges[cell] ?? Infinity]), []]
    this.cellCount = this.spans.length
  }

  sideOf(value: number): readonly number[] {
    const number = this.numbers[value] ?? NaN
    return (this.singles[value] ??= Number.isNaN(number) ? [] : [number, number])
  }

  extentOf(side: readonly number[]): number {
    if (side.length === 0) return 1
    return countBelow(side[1], this.sorted) - countBelow(side[0], this.sorted) + 1
  }

  cellsOf(side: readonly number[]): readonly number[] {
    if (side.length === 0) return [this.cellCount - 1]
    const cells = [countBelow(side[0], this.edges)]
    const last = countBelow(side[1], this.edges)
    for (let cell = cells[0] + 1; cell <= last; cell++) cells.push(cell)
    return cells
  }

  aim(side: readonly number[]): Outlook {
    this.aimed = side
    return outlookOn(this.spans.map((span) => this.gapTo(span)))
  }

  gapTo(side: readonly number[]): number {
    const { aimed } = this
    if (side.length === 0 || aimed.length === 0)
      return side.length === aimed.length ? 0 : this.missingGap
    const gap = Math.max(0, side[0] - aimed[1], aimed[0] - side[1]) / this.range
    return this.squared ? gap * gap : gap
  }

  isFar(side: Side): boolean {
    const { sorted, range } = this
    if (!side?.length) return false
    return Math.max(sorted[0] - side[0], side[0] - sorted[sorted.length - 1]) > FAR * range
  }

  /** A gap from the aimed number that all these sides have, and by how much each one's exceeds it. */
  gapsFromAfar(sides: readonly Side[]): { least: number; beyond: number[] } {
    const { aimed, range, squared } = this
    const sign = Math.sign(aimed[0] - this.sorted[0])
    const faces = sides.map((side) => sign * (side?.[sign > 0 ? 1 : 0] ?? sign * Infinity))
    const foremost = faces.reduce((a, b) => Math.max(a, b), -Infinity)
    // A side that is open, missing or written by the user need not lie on this side of the number.
    if (foremost >= sign * aimed[0])
      return { least: 0, beyond: sides.map((side) => (side ? this.gapTo(side) : 0)) }
    const shared = (sign * aimed[0] - foremost) / range
    const beyond = faces.map((face) => {
      const further = (foremost - face) / range
      return squared && further > 0 ? further * (2 * shared + further) : further
    })
    return { least: squared ? shared * shared : shared, beyond }
  }
}
