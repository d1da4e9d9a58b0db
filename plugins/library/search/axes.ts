// Chooses the levels of a trie. `../kernels/axis.as.ts` says what an axis is.
import type { Address } from '../../../src/sdk/kernel'
import { Amount } from '../metrics/amount'
import { Numeric } from '../metrics/numeric'
import { ascending } from '../weights/bins'
import { NARROW, type Space } from './space'

interface Axis {
  readonly address: Address
  /** The number of its cells. */
  readonly size: number
}

/** In a wide table small features share an axis, so that one look-up covers several. */
const MOST_SHARED_CELLS = 1024
const NUMERIC_CELLS = 32

/** Makes the axes in the kernel, from the root down. */
export function makeAxes(space: Space): Int32Array {
  const { leastWeights, metrics, width, workspace } = space
  const singles = metrics.map((metric, feature): Axis =>
    metric instanceof Numeric || metric instanceof Amount
      ? intervalAxis(space, feature, metric.numbers.subarray(0, metric.size))
      : { address: workspace.kernel.makeValueAxis(space.address, feature), size: metric.size },
  )
  const worth = (feature: number): number =>
    leastWeights[feature] / Math.log2(1 + singles[feature].size)
  const ordered = [...singles.keys()]
    .sort((a, b) => worth(b) - worth(a))
    .map((feature) => singles[feature])
  if (width <= NARROW) return addressesOf(ordered)

  const most = Math.min(MOST_SHARED_CELLS, space.stored.length / width / 8)
  const groups: Axis[][] = []
  let cells = Infinity
  for (const axis of ordered) {
    cells *= axis.size
    if (cells <= most) groups[groups.length - 1].push(axis)
    else {
      groups.push([axis])
      cells = axis.size
    }
  }
  return Int32Array.from(groups, (group) =>
    group.length === 1
      ? group[0].address
      : workspace.kernel.makeSharedAxis(workspace.put(addressesOf(group)), group.length),
  )
}

function addressesOf(axes: readonly Axis[]): Int32Array {
  return Int32Array.from(axes, ({ address }) => address)
}

/** A cell for each range of numbers, and one for the missing value if there is one. */
function intervalAxis(space: Space, feature: number, numbers: Float64Array): Axis {
  const { workspace } = space
  const sorted = ascending(numbers, workspace)
  const count = Math.min(NUMERIC_CELLS, sorted.length)
  const cells = new Int32Array(numbers.length).fill(count)
  const lows = new Int32Array(count).fill(-1)
  const highs = new Int32Array(count)
  sorted.forEach((value, rank) => {
    const cell = (cells[value] = Math.floor((rank * count) / sorted.length))
    if (lows[cell] < 0) lows[cell] = value
    highs[cell] = value
  })
  const size = count + (sorted.length < numbers.length ? 1 : 0)
  const arrays = [workspace.put(cells), workspace.put(lows), workspace.put(highs)] as const
  const address = workspace.kernel.makeIntervalAxis(space.address, feature, size, ...arrays, count)
  return { address, size }
}
