import {
  MISSING,
  type Cell,
  type Condition,
  type Table,
  type TreeNode,
  type View,
} from '../../../src/sdk'
import { shown } from '../../library/shown'
import { tenths } from '../figures'
import { pessimismAt } from '../pessimism'
import { conditionOf } from '../terms'
import { branchesTaken, keysOfItems, shareOf, type Tree } from './classify'
import { emptyBranches, groupedKeys, OTHERS, sizeOf, termFor, type Node, type Test } from './node'

export function treeView(tree: Tree): View {
  const pessimism = pessimismAt(tree.confidence)
  const nodes: TreeNode[] = []

  function add(node: Node, parent: number, condition?: Condition): void {
    const { test, weight, errors } = node
    const outcome = tree.classes[node.label]
    const figures = [weight, errors, pessimism(weight, errors)].map(tenths)
    const place = nodes.push({ parent, ...(condition && { condition }), outcome, figures }) - 1
    if (!test) return
    const branches = node.branches.toSorted(
      (a, b) => Number(isOthers(test, a.number)) - Number(isOthers(test, b.number)),
    )
    for (const branch of branches)
      add(branch.node, place, conditionFor(tree, node, test, branch.number))
    if (emptyBranches(tree.scales, node) > 0) {
      const others = otherValues(tree, node, test)
      nodes.push({ parent: place, condition: others, outcome, figures: [0, 0, 0] })
    }
  }
  add(tree.root, -1)
  const [size, lines] = [sizeOf(tree.scales, tree.root), nodes.length].map((count) =>
    count.toLocaleString('en'),
  )
  const merged =
    size === lines
      ? ''
      : ` Its ${size} nodes take ${lines} lines, since the values that no instance has at a node share one.`
  return {
    kind: 'tree',
    title: 'Decision tree',
    note: `Errors are those that a node makes, or would make, as a leaf. An instance with an unknown value is shared among the branches.${merged}`,
    columns: ['Instances', 'Errors', 'Pessimistic errors'],
    nodes,
  }
}

/** The part of the tree that the only row of `item` passes through. */
export function pathView(tree: Tree, item: Table): View {
  const keys = keysOfItems(tree, item)
  const nodes: TreeNode[] = []

  function add(node: Node, share: number, parent: number, condition?: Condition): void {
    const { test } = node
    const outcome = tree.classes[node.label]
    const figures = [tenths(node.weight), tenths(node.errors), share, valueTested(item, test)]
    const place = nodes.push({ parent, ...(condition && { condition }), outcome, figures }) - 1
    if (!test) return
    const taken = branchesTaken(node, keys, 0)
    for (const branch of taken) {
      const next = conditionFor(tree, node, test, branch.number)
      add(branch.node, share * shareOf(node, branch, taken), place, next)
    }
    if (taken.length === 0) {
      const others = otherValues(tree, node, test)
      nodes.push({ parent: place, condition: others, outcome, figures: [0, 0, share, ''] })
    }
  }
  add(tree.root, 1, -1)
  return {
    kind: 'tree',
    title: 'Path through the tree',
    note: 'Where its value is unknown, the item is shared among the branches. On a branch with no instances, the class above stands.',
    columns: ['Instances', 'Errors', 'Share of the item', 'Value tested next'],
    nodes,
  }
}

function valueTested({ features }: Table, test: Test | undefined): Cell {
  if (!test) return ''
  const { name, values, codes } = features[test.feature]
  const value = values[codes[0]]
  const text = `${name}: ${shown(value)}`
  return value === MISSING ? { marked: text } : text
}

function isOthers({ groupOf }: Test, number: number): boolean {
  return groupOf !== undefined && number === OTHERS
}

function conditionFor(tree: Tree, node: Node, test: Test, number: number): Condition {
  return isOthers(test, number)
    ? otherValues(tree, node, test)
    : conditionOf(tree.scales, termFor(tree.scales, test, number))
}

/** An unknown value is shared among the other branches, so it is none of these. */
function otherValues({ scales }: Tree, { branches }: Node, test: Test): Condition {
  const { name, symbols } = scales[test.feature]
  const keys = test.groupOf ? groupedKeys(test) : branches.map(({ number }) => number)
  const unknown = symbols.includes(MISSING) ? [] : [MISSING]
  return { subject: name, noneOf: [...keys.map((key) => symbols[key]), ...unknown] }
}
