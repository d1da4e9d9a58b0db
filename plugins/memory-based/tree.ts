// The tree of IGTREE, and how it grows.
import type { Labelled } from '../../src/sdk'
import type { Feature, Statistics } from '../library/features'
import type { Cuts } from '../library/ranges'
import type { WeightSettings } from '../library/settings'
import type { Tally } from '../library/votes'
import { emptyWorkspace } from '../library/workspace'

export interface TreeNode {
  /** The value on the arc that leads here. */
  readonly value: number
  /** The majority class of the instances that come here. */
  readonly label: number
  /** Their classes and counts, in turn. */
  readonly counts: readonly number[]
  /** In the order of their values. */
  readonly children: readonly TreeNode[]
}

/** Level n of the tree tests feature n. */
export interface Tree extends Statistics {
  readonly root: TreeNode
  readonly weighting: WeightSettings['weighting']
  readonly cuts?: Cuts
  /** How many features the user has put at the top. */
  readonly fixed?: number
}

const NO_CHILDREN: readonly TreeNode[] = []

/** @param frequencies How often each class occurs in training, which settles ties. */
export function grow(
  data: Labelled,
  features: readonly Pick<Feature, 'index' | 'values'>[],
  frequencies: Int32Array,
  prunes = true,
): TreeNode {
  const workspace = emptyWorkspace()
  const columns = Int32Array.from(features, ({ index }) =>
    workspace.put(data.features[index].codes),
  )
  const list = workspace.kernel.growTree(
    workspace.put(columns),
    features.length,
    Math.max(...features.map(({ values }) => values.length)),
    workspace.put(data.classes.codes),
    data.rows,
    workspace.put(frequencies),
    frequencies.length,
    prunes,
  )
  return treeOf(workspace.ints(list, workspace.ints(list, 1)[0]))
}

/** Reads the list of nodes that `../library/kernels/igtree.as.ts` writes. */
function treeOf(numbers: Int32Array): TreeNode {
  const known: number[][][] = []
  let next = 1
  function read(): TreeNode {
    const start = next
    const counts = numbers[start + 3] === 1 ? pure(start + 4) : mixed(start + 4, numbers[start + 3])
    next += 4 + counts.length
    const childCount = numbers[start + 2]
    const children = childCount === 0 ? NO_CHILDREN : readMany(childCount)
    return { value: numbers[start], label: numbers[start + 1], counts, children }
  }
  function mixed(start: number, classes: number): number[] {
    const counts = new Array<number>(2 * classes)
    for (let at = 0; at < counts.length; at++) counts[at] = numbers[start + at]
    return counts
  }
  /** Most nodes have a few instances of one class, and those can share their counts. */
  function pure(start: number): number[] {
    const byCount = (known[numbers[start]] ??= [])
    return (byCount[numbers[start + 1]] ??= mixed(start, 1))
  }
  function readMany(count: number): TreeNode[] {
    const nodes = new Array<TreeNode>(count)
    for (let at = 0; at < count; at++) nodes[at] = read()
    return nodes
  }
  return read()
}

export function childWith(children: readonly TreeNode[], value: number): TreeNode | undefined {
  for (let low = 0, high = children.length; low < high;) {
    const middle = (low + high) >> 1
    if (children[middle].value === value) return children[middle]
    if (children[middle].value < value) low = middle + 1
    else high = middle
  }
  return undefined
}

/** Fills the tally with a node's instances, apart from one of any class that is held out. */
export function recount({ counts }: TreeNode, tally: Tally, heldOutLabel = -1): Tally {
  tally.clear()
  for (let at = 0; at < counts.length; at += 2) {
    const count = counts[at + 1] - (counts[at] === heldOutLabel ? 1 : 0)
    if (count > 0) tally.add(counts[at], count)
  }
  return tally
}
