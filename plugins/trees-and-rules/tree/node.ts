import type { Term } from '../terms'
import type { Scale } from '../training'

/** Without `cut` or `groupOf`, a test has a branch for each symbol. */
export interface Test {
  readonly feature: number
  /** Keys up to this take branch 0, and the others branch 1. */
  readonly cut?: number
  /** The branch for each key. Symbols that it lacks take the branch `OTHERS`. */
  readonly groupOf?: Readonly<Record<number, number>>
}

export const OTHERS = 0

export interface Node {
  readonly label: number
  /** Of the training instances that come here, all and those of other classes. */
  readonly weight: number
  readonly errors: number
  /** Their classes and weights, in turn. */
  readonly counts: readonly number[]
  readonly test?: Test
  /** In the order of their numbers. A branch that no instance takes is not stored. */
  readonly branches: readonly Branch[]
}

export interface Branch {
  readonly number: number
  readonly node: Node
}

export function withTest(leaf: Node, test: Test, branches: readonly Branch[]): Node {
  const { label, weight, errors, counts } = leaf
  return { label, weight, errors, counts, branches, test }
}

/** The number of the branch that a known value takes. */
export function branchNumber({ cut, groupOf }: Test, key: number): number {
  if (cut !== undefined) return key <= cut ? 0 : 1
  return groupOf ? (groupOf[key] ?? OTHERS) : key
}

export function childAt({ branches }: Node, number: number): Node | undefined {
  for (let low = 0, high = branches.length; low < high;) {
    const middle = (low + high) >> 1
    if (branches[middle].number === number) return branches[middle].node
    if (branches[middle].number < number) low = middle + 1
    else high = middle
  }
  return undefined
}

/** What holds of the instances that take a branch, other than that of the ungrouped symbols. */
export function termFor(scales: readonly Scale[], test: Test, number: number): Term {
  const { feature, cut, groupOf } = test
  const last = scales[feature].size - 1
  if (cut !== undefined)
    return number === 0 ? { feature, low: 0, high: cut } : { feature, low: cut + 1, high: last }
  if (!groupOf) return { feature, low: number, high: number }
  const members = groupedKeys(test).filter((key) => groupOf[key] === number)
  return { feature, low: members[0], high: members[members.length - 1], members: new Set(members) }
}

/** In ascending order. */
export function groupedKeys({ groupOf = {} }: Test): number[] {
  return Object.keys(groupOf).map(Number)
}

/** How many of a node's branches no training instance takes. */
export function emptyBranches(scales: readonly Scale[], node: Node): number {
  const { test, branches } = node
  if (!test || test.cut !== undefined) return 0
  const { size } = scales[test.feature]
  if (!test.groupOf) return size - branches.length
  return groupedKeys(test).length < size && !childAt(node, OTHERS) ? 1 : 0
}

/** As C4.5 counts nodes: with the root, and with a leaf on each empty branch. */
export function sizeOf(scales: readonly Scale[], node: Node): number {
  return node.branches.reduce(
    (size, branch) => size + sizeOf(scales, branch.node),
    1 + emptyBranches(scales, node),
  )
}
