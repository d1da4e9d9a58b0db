// The order in which a tree would test its features, if its training had lacked a row.
import type { Labelled } from '../../src/sdk'
import { byWeight, isBySize, type Feature } from '../library/features'
import { heldOutWeigher } from '../library/held-out-weights'
import { firstNumbers } from '../library/splitter'
import type { Tree } from './tree'

type Ordered = Omit<Tree, 'root'>

/** Weights nearer than this, relatively, may change places if their terms are added in another order. */
const ROUNDING = 1e-9

/** The rows without which more than the order of the features may change. */
export function unsureRows(tree: Ordered, data: Labelled): Int32Array {
  const rows = firstNumbers(data.rows)
  // Any row may move a cut or a bin.
  if (tree.cuts?.some(Boolean) || tree.features.some(({ metric }) => isBySize(metric))) return rows

  const featuresWithout = featureOrders(tree, data)
  const columns = [data.classes, ...tree.features.map(({ index }) => data.features[index])]
  const seen = columns.map(() => 0)
  return rows.filter((row) => {
    // Values are numbered as they first appear, so without such a row they have other codes.
    const firsts = columns.filter(({ codes }, at) => codes[row] === seen[at] && ++seen[at])
    if (firsts.some((column) => column !== data.classes && column.type === 'numeric')) return true
    return firsts.length > 0 && isMeasured(tree) && hasNearTie(featuresWithout(row))
  })
}

function isMeasured({ weighting }: Ordered): boolean {
  return weighting !== 'none' && weighting !== 'own'
}

type Weighed = Pick<Feature, 'index' | 'weight' | 'values'>

/** Gives the features in the order in which a tree without a row tests them. */
export function featureOrders(tree: Ordered, data: Labelled): (row: number) => readonly Weighed[] {
  const { features, frequencies, weighting, fixed = 0 } = tree
  if (weighting === 'none' || weighting === 'own') return () => features
  const free = features.slice(fixed).sort((a, b) => a.index - b.index)
  const weighers = free.map((feature) =>
    isBySize(feature.metric)
      ? () => feature.weight
      : heldOutWeigher(weighting, feature, frequencies, 0),
  )
  return (row) => {
    const label = data.classes.codes[row]
    const weighed = free.map(({ index, values }, at) => {
      const weight = weighers[at]({ value: data.features[index].codes[row], label })
      return { index, values, weight }
    })
    return [...features.slice(0, fixed), ...byWeight(weighed)]
  }
}

function hasNearTie(features: readonly Weighed[]): boolean {
  return features.some(
    ({ weight }, at) =>
      at > 0 && Math.abs(features[at - 1].weight - weight) <= ROUNDING * Math.max(1, weight),
  )
}

/** Without one of these rows, its class may lose its place in a tie. */
export function firstOfEachClass({ classes }: Labelled): number[] {
  return classes.values.map((_, label) => classes.codes.indexOf(label))
}
