// IGTREE's leave-one-out. Without a row, only its own path through the unpruned tree changes,
// unless the features or the classes change places. Rows that agree on those share one tree.
import type { LeaveOneOut, Prediction, Table } from '../../src/sdk'
import { groupsOf } from '../library/groups'
import { inRanges } from '../library/ranges'
import { firstNumbers } from '../library/splitter'
import { Tally } from '../library/votes'
import { featureOrders, unsureRows } from './held-out-order'
import { childWith, grow, recount, type Tree, type TreeNode } from './tree'

export const heldOutTree: LeaveOneOut<Table, Tree> = {
  predict(tree, given, context) {
    const data = inRanges(given, tree.cuts)
    const featuresWithout = featureOrders(tree, data)
    const precedence = new Precedence(tree.frequencies, data.classes.codes)
    const predictions = new Array<Prediction>(data.rows)
    const keyOf = (row: number): string =>
      `${featuresWithout(row).map(({ index }) => index)} ${precedence.keyOf(row)}`
    let done = 0
    for (const rows of groupsOf(firstNumbers(data.rows), keyOf)) {
      const features = featuresWithout(rows[0])
      const frequencies = precedence.without(rows[0])
      const root = grow(data, features, frequencies, false)
      const answerWithout = answering(root, new Tally(frequencies))
      for (const row of rows) {
        const values = features.map(({ index }) => data.features[index].codes[row])
        predictions[row] = answerWithout(values, data.classes.codes[row])
      }
      context.progress((done += rows.length) / data.rows)
    }
    return predictions
  },

  retrained: unsureRows,
}

/** Gives the answer of the pruned tree that lacks one instance, from the unpruned one that has it. */
function answering(
  root: TreeNode,
  tally: Tally,
): (values: readonly number[], label: number) => Prediction {
  const branching = new Map<TreeNode, boolean>()
  const survives = (node: TreeNode, parentLabel: number): boolean => {
    if (node.label !== parentLabel) return true
    if (node.children.length === 0) return false
    const keepsChild =
      branching.get(node) ?? node.children.some((child) => survives(child, node.label))
    branching.set(node, keepsChild)
    return keepsChild
  }

  return (values, label) => {
    const path = [root]
    for (const value of values) {
      const child = childWith(path[path.length - 1].children, value)
      if (!child) break
      path.push(child)
    }
    const labels = path.map((node) => recount(node, tally, label).winner())
    const isKept = (node: TreeNode, level: number): boolean =>
      labels[level] >= 0 &&
      (labels[level] !== labels[level - 1] ||
        node.children.some((child) => child !== path[level + 1] && survives(child, labels[level])))
    return recount(path.findLast(isKept) ?? root, tally, label).prediction()
  }
}

/** The classes' order in a tie: by how common they are, and then by which is seen first. */
class Precedence {
  private readonly firstRows: Int32Array
  private readonly usual: Int32Array
  private readonly isUsual = new Map<number, boolean>()

  constructor(
    private readonly frequencies: Int32Array,
    private readonly codes: Int32Array,
  ) {
    this.firstRows = frequencies.map((_, label) => codes.indexOf(label))
    this.usual = ranksBy(frequencies, this.firstRows)
  }

  /** Each class's rank without a row. The higher one wins. */
  without(row: number): Int32Array {
    const { frequencies, firstRows, codes } = this
    const own = codes[row]
    const first = firstRows[own] === row ? codes.indexOf(own, row + 1) : firstRows[own]
    return ranksBy(frequencies.with(own, frequencies[own] - 1), firstRows.with(own, first))
  }

  /** Rows with the same key leave the same ranks. */
  keyOf(row: number): number {
    const own = this.codes[row]
    const key = 2 * own + Number(this.firstRows[own] === row)
    if (!this.isUsual.has(key))
      this.isUsual.set(
        key,
        this.without(row).every((rank, label) => rank === this.usual[label]),
      )
    return this.isUsual.get(key) ? -1 : key
  }
}

function ranksBy(counts: Int32Array, firstRows: Int32Array): Int32Array {
  const ranks = new Int32Array(counts.length)
  firstNumbers(counts.length)
    .sort((a, b) => counts[a] - counts[b] || firstRows[b] - firstRows[a])
    .forEach((label, rank) => (ranks[label] = rank))
  return ranks
}
