// The exemplars behind a decision. The search keeps only each ring's counts, so they are sought again.
import type { Context, Neighbour } from '../../src/sdk'
import type { Memory } from './memory'
import type { Decision, Recall } from './recall'
import { isInRing } from './rings'

export interface Voter extends Omit<Neighbour, 'row'> {
  readonly exemplar: number
}

export function votersByRing(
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

/** Some queries, and the exemplars among which they seek neighbours. */
export interface Search {
  readonly queries: Int32Array
  readonly exemplars: Int32Array
}

/** The neighbours of each row, which became the query `queryOf[row]`. One in no search has none. */
export function neighboursOf(
  recall: Recall,
  searches: readonly Search[],
  queryOf: Int32Array,
  context: Context,
): Neighbour[][] {
  const voters = new Map<number, Voter[]>()
  for (const { queries, exemplars } of searches) {
    for (const query of queries) {
      const decision = recall.explain(query, recall.finder.among(exemplars))
      voters.set(query, votersByRing(recall, query, decision, exemplars).flat())
      context.progress(voters.size / recall.queries.size)
    }
  }
  const firsts = firstRows(recall.memory, 2)
  return Array.from(queryOf, (query, row) =>
    (voters.get(query) ?? []).map(({ exemplar, ...figures }) => {
      const [first, second] = firsts[exemplar]
      // A row that is left out is no neighbour of itself.
      return { ...figures, row: recall.queries.heldOut && first === row ? second : first }
    }),
  )
}

/** For each exemplar, the first few of its training rows. */
export function firstRows(
  { exemplars, exemplarOf }: Pick<Memory, 'exemplars' | 'exemplarOf'>,
  most: number,
): number[][] {
  const rows = Array.from({ length: exemplars.size }, (): number[] => [])
  exemplarOf?.forEach((exemplar, row) => {
    if (exemplar >= 0 && rows[exemplar].length < most) rows[exemplar].push(row)
  })
  return rows
}
