// The tree of IGTREE, and how it grows.
import type { Labelled } from '../../src/sdk'
import type { Feature, Statistics } from '../library/features'
import type { Cuts } from '../library/ranges'
import type { WeightSettings } from '../library/settings'
import { firstNumbers, Splitter } from '../library/splitter'
import type { Tally } from '../library/votes'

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

export function grow(
  data: Labelled,
  features: readonly Pick<Feature, 'index' | 'values'>[],
  tally: Tally,
  prunes = true,
): TreeNode {
  const classes = data.classes.codes
  const splitter = new Splitter(
    firstNumbers(data.rows),
    Math.max(...features.map(({ values }) => values.length)),
  )
  const keys = features.map(({ index }) => ({
    codes: data.features[index].codes,
    stride: 1,
    offset: 0,
  }))

  function nodeFor(value: number, start: number, end: number, level: number): TreeNode {
    tally.clear()
    tally.addEach(classes, splitter.rows, start, end)
    const label = tally.winner()
    const counts = tally.entries()
    if (counts.length === 2 || level === features.length)
      return { value, label, counts, children: NO_CHILDREN }

    // A subset that is all of this node's class would be pruned, so no node is made for it.
    const children: TreeNode[] = []
    for (const group of splitter.split(start, end, keys[level])) {
      if (prunes && allAre(label, classes, splitter.rows, group.start, group.end)) continue
      const child = nodeFor(group.key, group.start, group.end, level + 1)
      if (!prunes || child.label !== label || child.children.length > 0) children.push(child)
    }
    return { value, label, counts, children }
  }
  return nodeFor(-1, 0, data.rows, 0)
}

function allAre(
  label: number,
  classes: Int32Array,
  rows: Int32Array,
  start: number,
  end: number,
): boolean {
  for (let at = start; at < end; at++) if (classes[rows[at]] !== label) return false
  return true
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
