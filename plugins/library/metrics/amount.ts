import { countBelow } from '../count-below'
import { KernelMetric } from './kernel-metric'
import type { DifferenceOptions } from './value-metric'

/** What holding out an instance does to its number. */
const [STAYS, VANISHES, LEAVES_LABELS] = [0, 1, 2]

/** Whether numbers can be compared by size. One alone cannot, and 0 and 1 say only no and yes. */
export function areAmounts(numbers: Float64Array): boolean {
  const first = numbers.find((number) => !Number.isNaN(number)) ?? NaN
  return (
    numbers.some((number) => number < first || number > first) &&
    numbers.some((number) => number !== 0 && number !== 1 && !Number.isNaN(number))
  )
}

/**
 * δ is the mean of two shares: of training's range, and of its distinct numbers, that lie between
 * x and y. By the range alone, one outlier or a long tail would make all other numbers alike; by
 * rank alone, a wide gap would count for no more than a narrow one. What is no number differs by 1.
 */
export class Amount extends KernelMetric {
  /**
   * @param numbers The number for each value of training, and then for the items' unseen ones.
   * @param totals How often each value occurs in training.
   */
  constructor(
    readonly numbers: Float64Array,
    totals: Int32Array,
    { sloppy }: Pick<DifferenceOptions, 'sloppy'>,
  ) {
    const size = totals.length
    const stored = numbers.subarray(0, size)
    const sorted = stored
      .toSorted()
      .filter((number, at, all) => !Number.isNaN(number) && number !== all[at - 1])
    const rankOf = Int32Array.from(stored, (number) =>
      Number.isNaN(number) ? -1 : countBelow(number, sorted),
    )
    const instancesAt = new Int32Array(sorted.length)
    rankOf.forEach((rank, value) => rank >= 0 && (instancesAt[rank] += totals[value]))
    const losses = instancesAt.map((instances, rank) => {
      if (sloppy || instances !== 1) return STAYS
      // Training without it might have taken the rest for labels, among which this one is unseen.
      return sorted.length < 4 && !areAmounts(sorted.with(rank, NaN)) ? LEAVES_LABELS : VANISHES
    })
    super(size, (workspace) =>
      workspace.kernel.makeAmount(
        size,
        workspace.put(numbers),
        numbers.length,
        workspace.put(sorted),
        sorted.length,
        workspace.put(rankOf),
        workspace.put(losses),
      ),
    )
  }
}
