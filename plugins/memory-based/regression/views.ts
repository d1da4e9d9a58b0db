import type { Cell, View } from '../../../src/sdk'
import { memoryViews } from '../views/model'
import { neighboursView } from '../views/neighbours'
import type { Voter } from '../voters'
import type { ChosenK } from './choose-k'
import { edgeOf } from './nearest-rings'
import { meanOf, votesOf, type Neighbours } from './neighbours'
import type { NumberMemory } from './store'

export function numberViews(model: NumberMemory & ChosenK): View[] {
  const { k, errors, classes, frequencies } = model
  const choice: View = {
    kind: 'line-chart',
    title: 'The choice of k',
    note: `k is ${k}: the largest that did about as well as the best, within the training part.`,
    along: 'Nearest distances (k)',
    measure: 'RMSE in leave-one-out',
    lines: [{ label: 'Training part', points: errors }],
  }
  const ranges: View = {
    kind: 'table',
    title: 'Ranges of the answer',
    note: 'These quarters of the training part stand for classes in weights and value differences.',
    columns: ['Range', 'Instances'],
    rows: classes.map((name, range) => [name, frequencies[range]]),
  }
  return [...memoryViews(model), ...(errors.length > 0 ? [choice] : []), ranges]
}

/** How each ring adds to the mean of the first query, and the neighbours in it with their answers. */
export function meanViews(neighbours: Neighbours, k: number): View[] {
  const { memory, queries, space } = neighbours
  const [rings] = neighbours.rings(k)
  const votes = votesOf(rings, k, memory)
  const matches = neighbours.matchesOf(0)
  const voters = rings.map((): Voter[] => [])
  space.aim(0)
  for (const exemplar of matches.length > 0 ? matches : memory.sums.keys()) {
    const divisor = neighbours.divisorOf(exemplar)
    const distance = matches.length > 0 ? 0 : space.distanceTo(exemplar, Infinity) / divisor
    const at = rings.findIndex((ring) => distance <= edgeOf(ring.distance))
    const instances = neighbours.countOf(exemplar, 0)
    if (at < 0 || instances === 0) continue
    const vote = matches.length > 0 ? divisor : votes[at]
    voters[at].push({ exemplar, ring: at + 1, distance, instances, votes: instances * vote })
  }

  const total = rings.reduce((sum, { instances }, at) => sum + instances * votes[at], 0)
  const counts = voters.map((ring) => ring.reduce((sum, { instances }) => sum + instances, 0))
  const rows = rings.map(({ distance, instances, sum }, at): Cell[] => [
    ...[at + 1, distance, counts[at]],
    ...[sum / instances, (instances * votes[at]) / total],
  ])
  const all = counts.reduce((sum, count) => sum + count)
  const who = matches.length > 0 ? 'instances with the same features as the item' : 'neighbours'
  return [
    {
      kind: 'table',
      title: 'The mean of the neighbours',
      note: `The answer is the mean of the ${who}, each counted by its vote.`,
      columns: ['Ring', 'Distance', 'Instances', 'Mean', 'Share'],
      rows: [['All', '', all, meanOf(rings, k, memory), 1], ...rows],
    },
    neighboursView({ memory, queries }, 0, voters, {
      heading: 'Mean answer',
      of: (exemplar) => neighbours.sumOf(exemplar, 0) / neighbours.countOf(exemplar, 0),
    }),
  ]
}
