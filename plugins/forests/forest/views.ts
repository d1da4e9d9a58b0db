import type { Cell, Estimate, IntervalChartView, TableView, View } from '../../../src/sdk'
import { ASSOCIATED, importances, MOST_CONDITIONED, type Importance } from './importance'
import type { Forest } from './model'
import { outOfBag } from './out-of-bag'

/** The table has them all. */
const MOST_CHARTED = 30

export function forestViews(forest: Forest, progress: (share: number) => void): View[] {
  const { trees, features } = importances(forest, progress)
  if (features.length === 0) return [outOfBagView(forest)]
  const isConditioned = features[0].conditional !== undefined
  const measure = forest.classes ? 'Loss of accuracy' : 'Rise in mean squared error'
  const chart = (title: string, kind: 'plain' | 'conditional', how: string): IntervalChartView => ({
    kind: 'interval-chart',
    title,
    along: 'Feature',
    note: [
      how,
      `The intervals show only how much the mean of ${trees} trees could vary, and test no effect.`,
      ...(features.length > MOST_CHARTED ? [`These are the first ${MOST_CHARTED} features.`] : []),
    ].join(' '),
    measure,
    estimates: features
      .map((one) => ({ label: forest.scales[one.feature].name, ...(one[kind] as Estimate) }))
      .sort((a, b) => b.value - a.value)
      .slice(0, MOST_CHARTED),
  })
  const plain =
    'How much worse a tree does on the instances that it never saw, once a feature is shuffled. Features that go together share the credit.'
  const conditional = `A feature is shuffled only among instances that are alike in the features associated with it (p < ${ASSOCIATED}), so this is what it adds to them.`
  return [
    chart('Permutation importance', 'plain', plain),
    ...(isConditioned ? [chart('Conditional importance', 'conditional', conditional)] : []),
    outOfBagView(forest),
    importanceTable(forest, features, measure),
  ]
}

function importanceTable({ scales }: Forest, features: Importance[], measure: string): TableView {
  const isConditioned = features[0].conditional !== undefined
  const remark = isConditioned
    ? 'The last column is the share of instances that had others like them to be shuffled with. Where it is low, conditional importance is near 0 whatever the feature does.'
    : `Conditional importance is worked out for up to ${MOST_CONDITIONED} features.`
  return {
    kind: 'table',
    title: 'Importance of each feature',
    note: `${measure}, averaged over the trees. ${remark}`,
    columns: ['Feature', 'Plain', ...(isConditioned ? ['Conditional', 'Share shuffled'] : [])],
    rows: features.map(({ feature, plain, conditional, shuffled }) => [
      scales[feature].name,
      plain.value,
      ...(conditional ? [conditional.value, shuffled] : []),
    ]),
  }
}

function outOfBagView(forest: Forest): TableView {
  const { rows, accuracy, baseline, c, rmse, r2 } = outOfBag(forest)
  const figures = Object.entries({
    Instances: rows,
    Accuracy: accuracy,
    'Commonest class': baseline,
    C: c,
    RMSE: rmse,
    'R²': r2,
  }).filter(([, figure]) => figure !== undefined)
  return {
    kind: 'table',
    title: 'Out-of-bag fit',
    note: 'Each instance is predicted by the trees that were grown without it. They may have seen its copies, its speaker or its word: for new ones, run a study that keeps those together.',
    columns: figures.map(([name]) => name),
    rows: [figures.map(([, figure]) => figure as Cell)],
  }
}
