import { MISSING, type Cell, type Table, type View } from '../../../src/sdk'
import { shown } from '../../library/shown'
import { firstNumbers } from '../../library/splitter'
import { byRow, keyColumns, nextNode, type Compact, type Forest } from './model'
import { votes } from './votes'

const MOST_SHOWN = 20

/** The forest's answer for an item, and the training rows that most often share its leaf. */
export function companionViews(forest: Forest, items: Table, row: number): View[] {
  const { scales, classes, answers, trees } = forest
  const keys = byRow(keyColumns(scales, items)).subarray(row * scales.length)
  const own = items.features.map(({ values, codes }) => values[codes[row]])
  const shared = sharedLeaves(forest, keys)
  const cellsOf = (other: number): Cell[] =>
    scales.map(({ values, numbers }, feature) => {
      const value = (numbers ?? values)[forest.keys[other * scales.length + feature] - 1] ?? MISSING
      const column = items.features[feature]
      const isSame =
        value === (typeof value === 'number' ? column.numbers[column.codes[row]] : own[feature])
      return isSame ? shown(own[feature]) : { marked: shown(String(value)) }
    })

  const companions = new Map<string, { row: number; instances: number }>()
  const sharing = firstNumbers(shared.length).filter((other) => shared[other] > 0)
  for (const other of sharing.sort((a, b) => shared[b] - shared[a] || a - b)) {
    const cells = forest.keys.subarray(other * scales.length, (other + 1) * scales.length)
    const type = `${cells.join()} ${answers[other]}`
    const known = companions.get(type)
    if (known) known.instances++
    else if (companions.size < MOST_SHOWN) companions.set(type, { row: other, instances: 1 })
  }
  return [
    ...answerViews(forest, keys),
    {
      kind: 'table',
      title: 'Training instances that share its leaf',
      note: 'The more trees put an instance in the item’s leaf, the more alike the forest finds them. Values that differ from the item’s are marked.',
      columns: [
        'Share of trees',
        'Instances',
        forest.outcomeName,
        ...scales.map(({ name }) => name),
      ],
      rows: Array.from(companions.values(), ({ row: other, instances }) => [
        shared[other] / trees.length,
        instances,
        classes ? classes[answers[other]] : answers[other],
        ...cellsOf(other),
      ]),
    },
  ]
}

function answerViews(forest: Forest, keys: Compact): View[] {
  const [{ prediction }] = votes(forest, keys, [0, 1])
  const { classes = [] } = forest
  if ('value' in prediction) return []
  const bars = prediction.distribution
    .map(([label, value]) => ({ label: classes[label], value }))
    .sort((a, b) => b.value - a.value)
    .slice(0, MOST_SHOWN)
  return [
    {
      kind: 'bar-chart',
      title: 'The trees’ votes',
      along: 'Class',
      measure: 'Share of the votes',
      bars,
    },
  ]
}

/** For each training row, how many trees send it to the leaf of the first row of `keys`. */
function sharedLeaves(forest: Forest, keys: Compact): Int32Array {
  const { trees, placeStarts, answers } = forest
  const all = firstNumbers(answers.length)
  const [shared, rows] = [new Int32Array(all.length), new Int32Array(all.length)]
  for (const tree of trees) {
    rows.set(all)
    let count = rows.length
    for (let node = 0; tree.features[node] !== 0;) {
      const next = nextNode(tree, placeStarts, node, keys, 0)
      let kept = 0
      for (let at = 0; at < count; at++)
        if (nextNode(tree, placeStarts, node, forest.keys, rows[at]) === next)
          rows[kept++] = rows[at]
      ;[node, count] = [next, kept]
    }
    for (let at = 0; at < count; at++) shared[rows[at]]++
  }
  return shared
}
