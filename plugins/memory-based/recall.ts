import type { Context, Prediction } from '../../src/sdk'
import { exactMatches, hashOf } from '../library/exemplars'
import { noteUnknownSegments } from '../library/metrics/phonological'
import type { Neighbourhood } from '../library/search/neighbourhood'
import { EPSILON, Tally } from '../library/votes'
import { Finder, type Find, type Scope } from './finder'
import type { Memory, VoteRules } from './memory'
import type { Queries } from './queries'
import { castVotes, ringsOf, type Ring } from './rings'

/** A prediction with its grounds. */
export interface Decision {
  readonly prediction: Prediction
  readonly rings: readonly Ring[]
  /** Exemplars that equal the item. If there are any, they stand in for the first ring. */
  readonly matches: readonly number[]
  readonly moved: Neighbourhood['moved']
  /** What settled a tie, if there was one. */
  readonly tie?: 'next-ring' | 'commonest' | 'random'
}

const NOTHING: readonly never[] = []
const EXACT_RING: readonly Ring[] = [{ distance: 0, vote: 1 }]
export const FADED =
  'Some votes decayed to nothing, so they count as ties, as in TiMBL. Lower the decay rate.'

/** Classifies queries by a memory's exemplars: IB1, with TiMBL's rules for exact matches and ties. */
export class Recall {
  readonly finder: Finder
  private readonly frequencies: Int32Array
  private readonly tally: Tally

  constructor(
    readonly memory: Memory,
    readonly queries: Queries,
    private readonly context: Context,
  ) {
    noteUnknownSegments(memory, queries.columns, context)
    this.finder = new Finder(memory, queries)
    this.frequencies = memory.frequencies.slice()
    this.tally = new Tally(this.frequencies)
  }

  /** For each set of rules, the prediction for every query, from all exemplars. */
  predictAll(ruleSets = [this.memory.rules]): Prediction[][] {
    const { size } = this.queries
    const scope = this.finder.everywhere()
    const predictions = ruleSets.map(() => new Array<Prediction>(size))
    let [start, done] = [0, 0]
    for (const asked of this.finder.batches(widestOf(ruleSets))) {
      // The second search, for ties, starts from nought again.
      const report = (share: number): void =>
        this.context.progress((done = Math.max(done, (start + share * asked.length) / size)))
      this.predictInto(predictions, ruleSets, asked, scope, report)
      report(1)
      start += asked.length
    }
    return predictions
  }

  /** Fills in some queries' predictions for each set of rules. One search serves them all. */
  predictInto(
    predictions: readonly Prediction[][],
    ruleSets: readonly VoteRules[],
    queries: Int32Array,
    scope: Scope,
    progress?: Context['progress'],
  ): void {
    const widest = ruleSets.length > 1 ? widestOf(ruleSets) : undefined
    const find = this.finder.within(scope, widest, progress)
    ruleSets.forEach((rules, set) =>
      this.decide(queries, find, rules).forEach(
        ({ prediction }, at) => (predictions[set][queries[at]] = prediction),
      ),
    )
  }

  decide(queries: Int32Array, find: Find, rules = this.memory.rules): Decision[] {
    const decisions = new Array<Decision>(queries.length)
    const search = (places: number[], k: number): Neighbourhood[] =>
      find(
        new Int32Array(places).map((at) => queries[at]),
        k,
      )

    // Exact matches vote alone. For any other query the k nearest rings vote.
    const unmatched: number[] = []
    queries.forEach((query, at) => {
      const matches = rules.exact === 'in-ring' ? NOTHING : this.matchesOf(query)
      if (matches.length > 0) decisions[at] = this.vote(rules, query, EXACT_RING, matches)
      else unmatched.push(at)
    })
    search(unmatched, rules.k).forEach((nearest, index) => {
      const at = unmatched[index]
      decisions[at] = this.vote(
        rules,
        queries[at],
        ringsOf(nearest, rules.k, rules),
        NOTHING,
        nearest,
      )
    })
    if (rules.ties !== 'next-ring') return decisions

    // A tie is voted on again with one more ring. If that ties too, the first vote stands.
    const tied: number[] = []
    decisions.forEach(({ tie, matches }, at) => {
      if (tie && (matches.length === 0 || rules.exact === 'first')) tied.push(at)
    })
    search(tied, rules.k + 1).forEach((wider, index) => {
      const at = tied[index]
      const rings = ringsOf(wider, rules.k + 1, rules)
      const second = this.vote(rules, queries[at], rings, decisions[at].matches, wider)
      if (!second.tie) decisions[at] = { ...second, tie: 'next-ring' }
    })
    return decisions
  }

  /** How many of an exemplar's instances a query may see. */
  countOf(exemplar: number, query: number): number {
    return (
      this.memory.exemplars.counts[exemplar] - (this.queries.heldOut && exemplar === query ? 1 : 0)
    )
  }

  /** All that an exact match adds to its class. Its exemplar weight counts only while matches vote alone. */
  matchVote(exemplar: number, query: number, rings: readonly Ring[]): number {
    const weight = rings === EXACT_RING ? this.memory.exemplarWeights?.[exemplar] : undefined
    return weight ?? this.countOf(exemplar, query) * rings[0].vote
  }

  private matchesOf(query: number): readonly number[] {
    const matches = exactMatches(this.memory.exemplars, this.queries.vectors, query)
    return matches.length === 0
      ? NOTHING
      : matches.filter((exemplar) => this.countOf(exemplar, query) > 0)
  }

  private vote(
    rules: VoteRules,
    query: number,
    rings: readonly Ring[],
    matches: readonly number[],
    neighbourhood?: Neighbourhood,
  ): Decision {
    const { tally, frequencies } = this
    const { labels } = this.memory.exemplars
    const moved = neighbourhood?.moved
    tally.clear()
    for (const exemplar of matches) {
      tally.add(labels[exemplar], this.matchVote(exemplar, query, rings))
    }
    if (neighbourhood) castVotes(neighbourhood, matches.length > 0 ? rings.slice(1) : rings, tally)
    if (!tally.isTied())
      return { prediction: tally.prediction(), matches, rings, moved, tie: undefined }

    if (rings[0].vote < EPSILON) this.context.note(FADED)
    if (this.queries.heldOut) frequencies[labels[query]]--
    const prediction = tally.prediction()
    if (this.queries.heldOut) frequencies[labels[query]]++
    if (rules.ties !== 'random') return { prediction, matches, rings, moved, tie: 'commonest' }
    const label = this.drawLot(rules.seed, query, tally.leaders())
    return { prediction: { ...prediction, label }, matches, rings, moved, tie: 'random' }
  }

  /** The lot depends on the seed and the item alone, so an item gets one answer in any batch. */
  private drawLot(seed: number, query: number, leaders: number[]): number {
    const { features } = this.memory
    const known = features.map(({ values }, offset) =>
      Math.min(values.length, this.queries.vectors[query * features.length + offset]),
    )
    const hash = hashOf(Int32Array.from([seed, ...known]), 0, known.length + 1)
    return leaders.sort((a, b) => a - b)[(hash >>> 8) % leaders.length]
  }
}

function widestOf(ruleSets: readonly VoteRules[]): number {
  return Math.max(...ruleSets.map(({ k }) => k))
}
