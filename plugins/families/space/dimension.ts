import type { Shape } from './sides'

/** The least gap from a query's side to the sides in some cells, and to all others. */
export interface Outlook {
  /** Nearest first. */
  readonly cells: readonly number[]
  readonly gaps: readonly number[]
  readonly rest: number
  /** Whether the gap is just 0 to the sides in those cells, and just `rest` to all others. */
  readonly isExact: boolean
}

/**
 * One feature: how far apart its sides are, and the cells under which a search files them. Gaps
 * come raised to the space's power. A side that admits anything has no gap, and is never passed in.
 */
export interface Dimension {
  readonly shape: Shape
  readonly cellCount: number
  /** The side that holds just one value. */
  sideOf(value: number): readonly number[]
  /** How many of the values of training a side admits. */
  extentOf(side: readonly number[]): number
  /** The cells that a side reaches into. Those that it had `before` it grew may be left out. */
  cellsOf(side: readonly number[], before: readonly number[]): readonly number[]
  /** Chooses the side that `gapTo` measures from. */
  aim(side: readonly number[]): Outlook
  gapTo(side: readonly number[]): number
}

/** A dimension with more cells than this must give them all a gap of 0 or leave them to `rest`. */
export const FEW_CELLS = 64

/** The outlook on all cells, given the gap to each. */
export function outlookOn(gaps: readonly number[]): Outlook {
  const cells = gaps.map((_, cell) => cell).sort((a, b) => gaps[a] - gaps[b])
  return { cells, gaps: cells.map((cell) => gaps[cell]), rest: Infinity, isExact: false }
}
