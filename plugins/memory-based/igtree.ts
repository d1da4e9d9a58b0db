import type { Classifier, Labelled, Prediction, SettingsOf, Table } from '../../src/sdk'
import { byWeight, gatherStatistics, type Feature } from '../library/features'
import { areAmounts } from '../library/metrics/amount'
import { Tally } from '../library/votes'
import { tabulate } from '../library/weights/class-table'
import { cutsOf } from './cuts'
import { heldOutTree } from './igtree-held-out'
import { inRanges, valuesOf, type Cuts } from '../library/ranges'
import type { igtreeSettings } from './settings'
import { childWith, grow, recount, type Tree, type TreeNode } from './tree'
import { rangeViews, weightViews } from './views/model'
import { pathView } from './views/path'
import { treeView } from './views/tree'

type Settings = SettingsOf<typeof igtreeSettings>

/**
 * IGTREE (Daelemans, Van den Bosch and Weijters 1997): a tree that tests the features in one fixed
 * order, and keeps only the nodes that change an answer.
 */
export const igtree: Classifier<Tree, Settings> = {
  train(given, settings, context) {
    const cuts = cutAmounts(given, settings)
    const data = inRanges(given, cuts)
    const ranged = data.features
      .filter((_, index) => cuts[index])
      .map(({ name }) => [name, 'overlap'])
    const featureMetrics = { ...settings.featureMetrics, ...Object.fromEntries(ranged) }
    const statistics = gatherStatistics(
      data,
      { ...settings, metric: 'overlap', featureMetrics },
      context,
    )
    const features = inTestingOrder(statistics.features, settings.order)
    const root = grow(data, features, statistics.frequencies)
    const fixed = features.filter(({ name }) => settings.order.includes(name)).length
    return {
      ...statistics,
      features,
      root,
      weighting: settings.weighting,
      cuts,
      ...(fixed > 0 && { fixed }),
    }
  },

  predict(tree, items) {
    const columns = columnsOf(tree, items)
    const tally = new Tally(tree.frequencies)
    const known = new Map<TreeNode['counts'], Prediction>()
    const predictions: Prediction[] = []
    for (let row = 0; row < items.rows; row++) {
      const node = follow(tree.root, columns, row)
      let prediction = known.get(node.counts)
      if (!prediction) known.set(node.counts, (prediction = recount(node, tally).prediction()))
      predictions.push(prediction)
    }
    return predictions
  },

  summarise: ({ root }) => ({ size: descendants(root) }),
  views: (tree) => [
    ...weightViews(tree, tree.weighting),
    treeView(tree, tree.root, tree.cuts),
    ...rangeViews(tree, tree.cuts),
  ],

  explain(tree, item) {
    const path: TreeNode[] = []
    follow(tree.root, columnsOf(tree, item), 0, path)
    const values = valuesOf(item, tree.features, tree.cuts)
    return [pathView(tree, values, [tree.root, ...path], 'no branch: the answer above stands')]
  },

  leaveOneOut: heldOutTree,
}

/** A feature without a cut would be lost to the tree, so each gets at least its best one. */
function cutAmounts({ features, classes }: Labelled, { numbers, featureMetrics }: Settings): Cuts {
  return features.map((column) => {
    const isExcepted = ['overlap', 'ignore'].includes(featureMetrics[column.name])
    if (numbers === 'labels' || isExcepted || !areAmounts(column.numbers)) return null
    return cutsOf(tabulate(column, classes), column.numbers, classes.values.length, true)
  })
}

function inTestingOrder(features: readonly Feature[], first: readonly string[]): Feature[] {
  const rank = ({ name }: Feature): number =>
    first.includes(name) ? first.indexOf(name) : first.length
  return byWeight(features).sort((a, b) => rank(a) - rank(b))
}

function columnsOf({ features, cuts }: Tree, items: Table): Int32Array[] {
  const ranged = inRanges(items, cuts)
  return features.map(({ index }) => ranged.features[index].codes)
}

/** The deepest node that an item reaches. */
function follow(
  root: TreeNode,
  columns: readonly Int32Array[],
  row: number,
  path?: TreeNode[],
): TreeNode {
  let node = root
  for (let level = 0; node.children.length > 0; level++) {
    const child = childWith(node.children, columns[level][row])
    if (!child) break
    path?.push(child)
    node = child
  }
  return node
}

function descendants({ children }: TreeNode): number {
  let count = children.length
  for (let at = 0; at < children.length; at++) count += descendants(children[at])
  return count
}
