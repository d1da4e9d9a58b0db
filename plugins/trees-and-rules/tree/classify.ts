import type { Prediction, Table } from '../../../src/sdk'
import { keysOf, ROUNDING, UNKNOWN, type Scale } from '../training'
import { branchNumber, childAt, type Branch, type Node } from './node'

export interface Tree {
  readonly root: Node
  readonly scales: readonly Scale[]
  readonly classes: readonly string[]
  readonly classOrder: readonly number[]
  readonly confidence: number
  readonly grownSize: number
}

export function keysOfItems({ scales }: Tree, items: Table): Int32Array[] {
  return items.features.map((column, feature) => keysOf(column, scales[feature]))
}

/** All the branches if the item's value is missing, and none if no training instance there had it. */
export function branchesTaken(
  node: Node,
  keys: readonly Int32Array[],
  row: number,
): readonly Branch[] {
  if (!node.test) return []
  const key = keys[node.test.feature][row]
  if (key === UNKNOWN) return node.branches
  const number = branchNumber(node.test, key)
  const child = childAt(node, number)
  return child ? [{ number, node: child }] : []
}

/** The part of an item at a node that goes down one of the branches that it takes. */
export function shareOf(node: Node, branch: Branch, taken: readonly Branch[]): number {
  return taken.length === 1 ? 1 : branch.node.weight / node.weight
}

export function classify(tree: Tree, items: Table): Prediction[] {
  const keys = keysOfItems(tree, items)
  const atOneNode = new Map<Node, Prediction>()
  return Array.from({ length: items.rows }, (_, row) => {
    const ends = endsOf(tree.root, keys, row, 1, [])
    if (ends.length > 1) return blend(tree, ends)
    const node = ends[0][0]
    let prediction = atOneNode.get(node)
    if (!prediction)
      atOneNode.set(node, (prediction = { label: node.label, distribution: sharesAt(ends) }))
    return prediction
  })
}

type End = readonly [node: Node, share: number]

function endsOf(
  node: Node,
  keys: readonly Int32Array[],
  row: number,
  share: number,
  ends: End[],
): End[] {
  const taken = branchesTaken(node, keys, row)
  if (taken.length === 0) ends.push([node, share])
  for (const branch of taken)
    endsOf(branch.node, keys, row, share * shareOf(node, branch, taken), ends)
  return ends
}

/** A tie goes to the class of the root, then to the first class. */
function blend({ root, classOrder }: Tree, ends: readonly End[]): Prediction {
  const distribution = sharesAt(ends)
  const sums = new Float64Array(classOrder.length)
  for (const [label, sum] of distribution) sums[label] = sum
  const label = classOrder.reduce((a, b) => (sums[b] > sums[a] + ROUNDING ? b : a), root.label)
  return { label, distribution }
}

function sharesAt(ends: readonly End[]): Prediction['distribution'] {
  const sums = new Map<number, number>()
  for (const [{ counts, weight }, share] of ends)
    for (let at = 0; at < counts.length; at += 2)
      sums.set(counts[at], (sums.get(counts[at]) ?? 0) + (share * counts[at + 1]) / weight)
  return [...sums].filter((entry) => entry[1] > 0).sort((a, b) => a[0] - b[0])
}
