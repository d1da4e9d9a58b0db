import type { FeatureTable } from '../../../src/sdk'
import { Cached } from '../../library/metrics/cached'
import { Phonological } from '../../library/metrics/phonological'
import { NONE } from '../../library/metrics/value-metric'
import { FEW_CELLS, outlookOn, type Dimension, type Outlook } from './dimension'
import { sets } from './sides'

/**
 * Sounds, by their phonological features: the gap from a value to a set is its least distance from a
 * member. A query has one value. If there are more values than cells, they are dealt out among them.
 */
export class Sounds implements Dimension {
  readonly shape = sets
  readonly cellCount: number
  private readonly singles: number[][] = []
  private readonly outlooks: Outlook[] = []
  private readonly metric: Cached

  constructor(values: readonly string[], table?: FeatureTable) {
    this.metric = new Cached(new Phonological(values, values.length, table), 0)
    this.cellCount = Math.min(values.length, FEW_CELLS)
  }

  sideOf(value: number): readonly number[] {
    return (this.singles[value] ??= [value])
  }

  extentOf(side: readonly number[]): number {
    return side.length
  }

  cellsOf(side: readonly number[]): readonly number[] {
    return side.map((value) => value % this.cellCount)
  }

  aim([value]: readonly number[]): Outlook {
    this.metric.aim(value, NONE)
    return (this.outlooks[value] ??= outlookOn(this.gapsToCells()))
  }

  gapTo(side: readonly number[]): number {
    return side.reduce((least, value) => Math.min(least, this.metric.to(value)), 1)
  }

  private gapsToCells(): number[] {
    const gaps = Array<number>(this.cellCount).fill(1)
    for (let value = 0; value < this.metric.size; value++) {
      const cell = value % this.cellCount
      gaps[cell] = Math.min(gaps[cell], this.metric.to(value))
    }
    return gaps
  }
}
