import type { Dimension, Outlook } from './dimension'
import { gained, placeOf, sets } from './sides'

/** Symbols under overlap: the gap is 0 between sets that share a value, and else 1. */
export class Symbols implements Dimension {
  readonly shape = sets
  private readonly singles: number[][] = []
  private readonly isAimed: Uint8Array
  private aimed: readonly number[] = []

  /** @param cellCount The number of values, each of which is a cell. */
  constructor(readonly cellCount: number) {
    this.isAimed = new Uint8Array(cellCount)
  }

  sideOf(value: number): readonly number[] {
    return (this.singles[value] ??= [value])
  }

  extentOf(side: readonly number[]): number {
    return side.length
  }

  cellsOf(side: readonly number[], before: readonly number[]): readonly number[] {
    return before.length === 0 ? side : gained(side, before)
  }

  aim(side: readonly number[]): Outlook {
    for (const value of this.aimed) this.isAimed[value] = 0
    for (const value of side) this.isAimed[value] = 1
    this.aimed = side
    return { cells: side, gaps: side.map(() => 0), rest: 1, isExact: true }
  }

  gapTo(side: readonly number[]): number {
    const { aimed, isAimed } = this
    if (side.length > 1 && aimed.length === 1) return placeOf(aimed[0], side) < 0 ? 1 : 0
    for (let at = 0; at < side.length; at++) if (isAimed[side[at]] === 1) return 0
    return 1
  }
}

/** As `Symbols`, but an unseen value also matches every set that has a hapax. A query has one value. */
export class PooledSymbols extends Symbols {
  /** The cell of the sets that have a hapax. */
  private readonly pool: number
  private isUnseen = false

  constructor(
    valueCount: number,
    private readonly isHapax: Uint8Array,
  ) {
    super(valueCount + 1)
    this.pool = valueCount
  }

  override cellsOf(side: readonly number[], before: readonly number[]): readonly number[] {
    const cells = super.cellsOf(side, before)
    return this.hasHapax(side) && !this.hasHapax(before) ? [...cells, this.pool] : cells
  }

  override aim(side: readonly number[]): Outlook {
    this.isUnseen = side[0] >= this.isHapax.length
    const outlook = super.aim(side)
    return this.isUnseen ? { ...outlook, cells: [side[0], this.pool], gaps: [0, 0] } : outlook
  }

  override gapTo(side: readonly number[]): number {
    return this.isUnseen && this.hasHapax(side) ? 0 : super.gapTo(side)
  }

  private hasHapax(side: readonly number[]): boolean {
    return side.some((value) => this.isHapax[value] === 1)
  }
}
