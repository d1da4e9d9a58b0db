import type { Pessimism } from '../pessimism'
import { ROUNDING, type Training } from '../training'
import { allCases, Divider, leafFor, type Cases } from './cases'
import { childAt, withTest, type Branch, type Node } from './node'

/** The simpler tree wins unless it is expected to make this many more errors. */
const SIMPLICITY = 0.1

/**
 * From the bottom up, replaces each subtree by a leaf or by its heaviest branch where that is
 * expected to make no more errors (Quinlan 1993, chapter 4).
 */
export function pruneTree(
  training: Training,
  root: Node,
  pessimism: Pessimism,
  raises: boolean,
): Node {
  const divider = new Divider(training)
  /** Most of a raised branch gets no new cases, and then its estimate stands. */
  const estimates = new Map<Node, { cases: number; expected: number }>()

  /** A raised subtree may meet values for which it has no node. Each then gets a leaf. */
  function prune(node: Node | undefined, cases: Cases): { node: Node; expected: number } {
    const leaf = leafFor(training, cases, node?.label)
    const asLeaf = pessimism(leaf.weight, leaf.errors)
    if (!node?.test) return { node: leaf, expected: asLeaf }

    let asTree = 0
    const branches: Branch[] = []
    divider.divide(cases, node.test, (number, part) => {
      const pruned = prune(childAt(node, number), part)
      asTree += pruned.expected
      branches.push({ number, node: pruned.node })
    })
    const heaviest = branches.reduce((a, b) => (b.node.weight > a.node.weight - ROUNDING ? b : a))
    const asBranch = raises ? expectedErrors(heaviest.node, cases) : Infinity

    if (asLeaf <= Math.min(asTree, asBranch) + SIMPLICITY) return { node: leaf, expected: asLeaf }
    if (asBranch <= asTree + SIMPLICITY) return prune(heaviest.node, cases)
    const kept = withTest(leaf, node.test, branches)
    estimates.set(kept, { cases: cases.end - cases.start, expected: asTree })
    return { node: kept, expected: asTree }
  }

  function expectedErrors(node: Node | undefined, cases: Cases): number {
    const { weight, errors } = leafFor(training, cases)
    if (!node?.test) return pessimism(weight, errors)
    const earlier = estimates.get(node)
    if (earlier?.cases === cases.end - cases.start && Math.abs(weight - node.weight) < ROUNDING)
      return earlier.expected
    let expected = 0
    divider.divide(cases, node.test, (number, part) => {
      expected += expectedErrors(childAt(node, number), part)
    })
    return expected
  }

  return prune(root, allCases(training)).node
}
