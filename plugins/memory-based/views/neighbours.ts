import type { Cell, View } from '../../../src/sdk'
import type { Memory } from '../memory'
import type { Queries } from '../queries'
import type { Decision, Recall } from '../recall'
import { isInRing } from '../rings'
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

export interface Voter {
  readonly exemplar: number
  readonly ring: number
  readonly distance: number
  readonly instances: number
  readonly votes: number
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

function votersByRing(
  recall: Recall,
  query: number,
  { matches, rings, moved }: Decision,
  among: Int32Array,
): Voter[][] {
  const { space, members } = recall.finder
  const voters = rings.map((): Voter[] => [])
  space.aim(query)
  for (const exemplar of among) {
    const distance =
      moved?.get(exemplar) ??
      space.distanceTo(exemplar, Infinity) / (members.divisors?.[exemplar] ?? 1)
    const at = rings.findIndex((ring) => isInRing(distance, ring))
    const instances = recall.countOf(exemplar, query)
    const isMatch = matches.includes(exemplar)
    if (at < 0 || instances === 0 || (at === 0 && matches.length > 0 && !isMatch)) continue
    const votes = isMatch ? recall.matchVote(exemplar, query, rings) : instances * rings[at].vote
    voters[at].push({ exemplar, ring: at + 1, distance, instances, votes })
  }
  return voters.map((ring) =>
    ring.sort((a, b) => b.instances - a.instances || a.exemplar - b.exemplar),
  )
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
    ...features.map(({ values }, at) => {
      const value = values[vectors[exemplar * width + offsets[at]]]
      return value === own[at] ? shown(value) : { marked: shown(value) }
    }),
    answer.of(exemplar),
    instances,
    votes,
  ]
  const listed = rings.flatMap((ring) => ring.slice(0, MOST_IN_A_RING))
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
      ...features.map(({ name }) => name),
      answer.heading,
      'Instances',
      'Votes',
    ],
    rows: [['Item', '', ...own.map(shown), '', '', ''], ...listed.map(rowOf)],
    ...(memory.exemplarOf && {
      examples: { heading: 'From', column: 2, rows: [[], ...firstRows(memory.exemplarOf, listed)] },
    }),
  }
}

function firstRows(exemplarOf: Int32Array, voters: readonly Voter[]): number[][] {
  const rows = new Map(voters.map(({ exemplar }) => [exemplar, [] as number[]]))
  exemplarOf.forEach((exemplar, row) => {
    const own = rows.get(exemplar)
    if (own && own.length < MOST_EXAMPLES) own.push(row)
  })
  return [...rows.values()]
}
