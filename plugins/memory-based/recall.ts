import type { Context, Prediction } from '../../src/sdk'
import { hashOf } from '../library/exemplars'
import { noteUnknownSegments } from '../library/metrics/phonological'
import { fillInParts } from '../library/parts'
import { firstNumbers } from '../library/splitter'
import { EPSILON } from '../library/votes'
import { NOWHERE } from '../library/workspace'
import { Finder, type Find, type Scope } from './finder'
import type { Memory, VoteRules } from './memory'
import { Poll } from './poll'
import type { Queries } from './queries'
import type { Ring } from './rings'

/** A prediction with its grounds. */
export interface Decision {
  readonly prediction: Prediction
  readonly rings: readonly Ring[]
  /** Exemplars that equal the item. If there are any, they stand in for the first ring. */
  readonly matches: readonly number[]
  /** If the rings were grouped in another way: the distance at which each moved exemplar counts. */
  readonly moved?: ReadonlyMap<number, number>
  /** What settled a tie, if there was one. */
  readonly tie?: 'next-ring' | 'commonest' | 'random'
}

/** The decisions on some queries, each at its query's place. */
interface Decisions {
  readonly predictions: Prediction[]
  /** The neighbourhood that voted, unless exact matches did so alone. */
  readonly voters: Int32Array
  readonly grounds: Uint8Array
}

/** The bits of `grounds`: exact matches voted, the first vote was tied, and one more ring settled it. */
const [MATCHED, TIED, WIDENED] = [1, 2, 4]
const EXACT_RING: readonly Ring[] = [{ distance: 0, vote: 1 }]
export const FADED =
  'Some votes decayed to nothing, so they count as ties, as in TiMBL. Lower the decay rate.'

/** Classifies queries by a memory's exemplars: IB1, with TiMBL's rules for exact matches and ties. */
export class Recall {
  readonly finder: Finder
  private readonly poll: Poll

  constructor(
    readonly memory: Memory,
    readonly queries: Queries,
    private readonly context: Context,
  ) {
    noteUnknownSegments(memory, queries.columns, context)
    this.finder = new Finder(memory, queries)
    this.poll = new Poll(memory, queries, this.finder)
  }

  /** For each set of rules, the prediction for every query, from all exemplars. */
  predictAll(ruleSets = [this.memory.rules]): Prediction[][] {
    const { size } = this.queries
    const scope = this.finder.everywhere()
    const predictions = ruleSets.map(() => new Array<Prediction>(size))
    const k = widestOf(ruleSets)
    const all = { places: firstNumbers(size), least: this.finder.leastBatch(k) }
    let done = 0
    fillInParts(predictions, all, this.context, (queries, start) => {
      for (const asked of this.finder.batches(queries, k)) {
        // The second search, for ties, starts from nought again.
        const report = (share: number): void =>
          this.context.progress((done = Math.max(done, (start + share * asked.length) / size)))
        this.predictInto(predictions, ruleSets, asked, scope, report)
        report(1)
        start += asked.length
      }
    })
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
      spread(this.decide(queries, find, rules).predictions, queries, predictions[set]),
    )
  }

  decide(queries: Int32Array, find: Find, rules = this.memory.rules): Decisions {
    const { length } = queries
    const decisions = {
      predictions: new Array<Prediction>(length),
      voters: new Int32Array(length),
      grounds: new Uint8Array(length),
    }
    const search = (places: Int32Array, k: number): Int32Array => {
      const found = find(picked(queries, places), k)
      this.finder.neighbourhoods.expectKept()
      return found
    }
    this.poll.open(rules, rules.exact !== 'in-ring')

    // Exact matches vote alone. For any other query the k nearest rings vote.
    const unmatched =
      rules.exact === 'in-ring' ? firstNumbers(length) : this.byMatches(queries, rules, decisions)
    this.byRings(queries, unmatched, search(unmatched, rules.k), rules, decisions)
    if (rules.ties !== 'next-ring') return decisions

    // A tie is voted on again with one more ring. If that ties too, the first vote stands.
    const tied = placesOfTies(decisions.grounds, rules.exact === 'first')
    this.byMoreRings(queries, tied, search(tied, rules.k + 1), rules, decisions)
    return decisions
  }

  /** The decision on one query, with its grounds. */
  explain(query: number, find: Find): Decision {
    const { rules } = this.memory
    const decisions = this.decide(Int32Array.of(query), find)
    const [[prediction], [voters], [grounds]] = [
      decisions.predictions,
      decisions.voters,
      decisions.grounds,
    ]
    const k = rules.k + (grounds & WIDENED ? 1 : 0)
    const lastResort = rules.ties === 'random' ? 'random' : 'commonest'
    const matches = grounds & MATCHED ? this.poll.matches.of(query) : []
    return {
      prediction,
      rings: voters === NOWHERE ? EXACT_RING : this.poll.ringsOf(voters, k, rules),
      matches: matches.filter((exemplar) => this.countOf(exemplar, query) > 0),
      moved: this.finder.moved.get(voters),
      tie: grounds & WIDENED ? 'next-ring' : grounds & TIED ? lastResort : undefined,
    }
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

  /** Gives the places of the queries that have no exact match. */
  private byMatches(queries: Int32Array, rules: VoteRules, decisions: Decisions): Int32Array {
    const unmatched = new Int32Array(queries.length)
    let count = 0
    for (let at = 0; at < queries.length; at++) {
      const prediction = this.poll.vote(queries[at], true, NOWHERE, 1)
      if (!prediction) unmatched[count++] = at
      else {
        decisions.grounds[at] = this.poll.isTied ? MATCHED | TIED : MATCHED
        decisions.predictions[at] = this.settled(prediction, queries[at], rules)
      }
    }
    return unmatched.subarray(0, count)
  }

  private byRings(
    queries: Int32Array,
    places: Int32Array,
    nearest: Int32Array,
    rules: VoteRules,
    { predictions, voters, grounds }: Decisions,
  ): void {
    for (let index = 0; index < places.length; index++) {
      const at = places[index]
      const prediction = this.poll.vote(queries[at], false, nearest[index], rules.k) as Prediction
      voters[at] = nearest[index]
      grounds[at] = this.poll.isTied ? TIED : 0
      predictions[at] = this.settled(prediction, queries[at], rules)
    }
  }

  private byMoreRings(
    queries: Int32Array,
    places: Int32Array,
    wider: Int32Array,
    rules: VoteRules,
    { predictions, voters, grounds }: Decisions,
  ): void {
    for (let index = 0; index < places.length; index++) {
      const at = places[index]
      const isMatched = (grounds[at] & MATCHED) !== 0
      const second = this.poll.vote(queries[at], isMatched, wider[index], rules.k + 1) as Prediction
      const prediction = this.settled(second, queries[at], rules)
      if (this.poll.isTied) continue
      voters[at] = wider[index]
      grounds[at] |= WIDENED
      predictions[at] = prediction
    }
  }

  /** Follows up the last vote, if it was tied. */
  private settled(prediction: Prediction, query: number, rules: VoteRules): Prediction {
    const { poll } = this
    if (!poll.isTied) return prediction
    if (poll.firstVote < EPSILON) this.context.note(FADED)
    if (rules.ties !== 'random') return prediction
    return { ...prediction, label: this.drawLot(rules.seed, query, poll.leaders()) }
  }

  /** The lot depends on the seed and the item alone, so an item gets one answer in any batch. */
  private drawLot(seed: number, query: number, leaders: number[]): number {
    const { features } = this.memory
    const known = features.map(({ values }, offset) =>
      Math.min(values.length, this.queries.vectors[query * features.length + offset]),
    )
    const hash = hashOf(Int32Array.from([seed, ...known]), 0, known.length + 1)
    return leaders[(hash >>> 8) % leaders.length]
  }
}

function placesOfTies(grounds: Uint8Array, withMatched: boolean): Int32Array {
  const counted = withMatched ? TIED : TIED | MATCHED
  const places: number[] = []
  for (let at = 0; at < grounds.length; at++) if ((grounds[at] & counted) === TIED) places.push(at)
  return new Int32Array(places)
}

function picked(queries: Int32Array, places: Int32Array): Int32Array {
  if (places.length === queries.length) return queries
  const some = new Int32Array(places.length)
  for (let at = 0; at < places.length; at++) some[at] = queries[places[at]]
  return some
}

function spread(own: readonly Prediction[], queries: Int32Array, all: Prediction[]): void {
  for (let at = 0; at < queries.length; at++) all[queries[at]] = own[at]
}

function widestOf(ruleSets: readonly VoteRules[]): number {
  return Math.max(...ruleSets.map(({ k }) => k))
}
