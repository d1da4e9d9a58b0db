import type { Cell, View } from '../../../src/sdk'
import type { Memory } from '../memory'
import type { Queries } from '../queries'
import type { Decision, Recall } from '../recall'
import { firstRows, votersByRing, type Voter } from '../voters'
import { inDataOrder } from './model'
import { shown } from '../../library/shown'

/** A ring can hold thousands of exemplars. */
const MOST_IN_A_RING = 50
/** One more than Kindred shows, since in leave-one-out the item itself may be among them. */
const MOST_EXAMPLES = 4

const TIES = {
  'next-ring': 'The first vote was tied, so one more ring was called in.',
  commonest: 'The vote was tied, so the class that is commonest in training wins.',
  random: 'The vote was tied, so the class was drawn by lot.',
}

/** The votes for each class, and the neighbours that cast them, ring by ring. */
export function neighbourViews(
  recall: Recall,
  query: number,
  decision: Decision,
  among: Int32Array,
): View[] {
  const rings = votersByRing(recall, query, decision, among)
  const { classes, exemplars } = recall.memory
  const answer = { heading: 'Class', of: (one: number): Cell => classes[exemplars.labels[one]] }
  return [votesView(recall, decision, rings.flat()), neighboursView(recall, query, rings, answer)]
}

function votesView(
  { memory }: Recall,
  { prediction, matches, tie }: Decision,
  voters: readonly Voter[],
): View {
  const rows = prediction.distribution
    .toSorted(
      (a, b) => b[1] - a[1] || (a[0] === prediction.label ? -1 : b[0] === prediction.label ? 1 : 0),
    )
    .map(([label, share]): Cell[] => {
      const own = voters.filter(({ exemplar }) => memory.exemplars.labels[exemplar] === label)
      const total = (key: 'instances' | 'votes'): number =>
        own.reduce((sum, voter) => sum + voter[key], 0)
      return [memory.classes[label], total('instances'), total('votes'), share]
    })
  const exact = matches.length > 0 ? 'Instances with the same features as the item vote first.' : ''
  const note = [exact, tie ? TIES[tie] : 'The class with most votes wins.'].join(' ').trim()
  return {
    kind: 'table',
    title: 'Votes',
    note,
    columns: ['Class', 'Instances', 'Votes', 'Share'],
    rows,
  }
}

export function neighboursView(
  { memory, queries }: { memory: Omit<Memory, 'rules'>; queries: Queries },
  query: number,
  rings: readonly Voter[][],
  answer: { heading: string; of(exemplar: number): Cell },
): View {
  const { width, vectors } = memory.exemplars
  const features = inDataOrder(memory)
  const offsets = features.map((feature) => memory.features.indexOf(feature))
  const own = offsets.map(
    (offset) => queries.columns[offset].values[queries.vectors[query * width + offset]],
  )
  const rowOf = ({ exemplar, ring, distance, instances, votes }: Voter): Cell[] => [
    ring,
    distance,
    answer.of(exemplar),
    ...features.map(({ values }, at) => {
      const value = values[vectors[exemplar * width + offsets[at]]]
      return value === own[at] ? shown(value) : { marked: shown(value) }
    }),
    instances,
    votes,
  ]
  const listed = rings.flatMap((ring) => ring.slice(0, MOST_IN_A_RING))
  const firsts = firstRows(memory, MOST_EXAMPLES)
  const isCut = rings.some((ring) => ring.length > MOST_IN_A_RING)
  return {
    kind: 'table',
    title: 'Neighbours',
    note:
      'A ring is all training instances at one distance. Marked values differ from the item.' +
      (isCut
        ? ` Only ${MOST_IN_A_RING} rows of a ring are listed, but all its instances vote.`
        : ''),
    columns: [
      'Ring',
      'Distance',
      answer.heading,
      ...features.map(({ name }) => name),
      'Instances',
      'Votes',
    ],
    rows: [['Item', '', '', ...own.map(shown), '', ''], ...listed.map(rowOf)],
    ...(memory.exemplarOf && {
      examples: {
        heading: 'From',
        column: 2,
        rows: [[], ...listed.map(({ exemplar }) => firsts[exemplar])],
      },
    }),
  }
}
