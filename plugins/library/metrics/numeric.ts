import { extent } from '../features'
import { KernelMetric } from './kernel-metric'
import type { DifferenceOptions } from './value-metric'

/** δ = |x − y| / (max − min), with the range of training. What is no number differs by 1. */
export class Numeric extends KernelMetric {
  /**
   * @param numbers The number for each value of training, and then for the items' unseen ones.
   * @param totals How often each value occurs in training.
   */
  constructor(
    readonly numbers: Float64Array,
    totals: Int32Array,
    { squared, sloppy }: Pick<DifferenceOptions, 'squared' | 'sloppy'>,
  ) {
    const size = totals.length
    const stored = numbers.subarray(0, size)
    const [low, high] = extent(stored)
    /** An extreme's value, and the range when an instance of it is held out. */
    const without = (extreme: number): [number, number] => {
      const value = stored.indexOf(extreme)
      const [newLow, newHigh] = extent(stored.with(value, NaN))
      return [value, totals[value] === 1 && !sloppy ? newHigh - newLow : high - low]
    }
    const ranges = [high - low, ...without(low), ...without(high)] as const
    super(size, (workspace) =>
      workspace.kernel.makeNumeric(
        size,
        workspace.put(numbers),
        numbers.length,
        squared,
        ...ranges,
      ),
    )
  }
}
