import type { Context, Prediction } from '../../src/sdk'
import { hashOf } from '../library/exemplars'
import { noteUnknownSegments } from '../library/metrics/phonological'
import { fillInParts } from '../library/parts'
import type { Neighbourhood } from '../library/search/neighbourhoods'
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

/** Which queries came to each step of a decision, and the neighbourhoods that voted there. */
interface Steps {
  readonly tiedMatches: readonly number[]
  readonly nearest: Int32Array
  readonly tiedRings: readonly number[]
  /** One for each tie that one more ring settled. */
  readonly wider: readonly Neighbourhood[]
}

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
    const all = {
      places: this.finder.space.workspace.firstNumbers(size),
      least: this.finder.leastBatch(k),
    }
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
    ruleSets.forEach((rules, set) => this.decide(predictions[set], queries, find, rules))
  }

  /** Fills in some queries' predictions. */
  decide(
    predictions: Prediction[],
    queries: Int32Array,
    find: Find,
    rules = this.memory.rules,
  ): Steps {
    const { poll } = this
    const search: Find = (some, k) => {
      const found = find(some, k)
      this.finder.neighbourhoods.expectKept()
      return found
    }
    poll.open(rules, rules.exact !== 'in-ring')

    // Exact matches vote alone. For any other query the k nearest rings vote.
    const matched = rules.exact === 'in-ring' ? undefined : poll.siftMatches(queries)
    const tiedMatches = matched ? this.vote(predictions, queries, matched.sifted, rules) : []
    const unmatched = matched?.unmatched ?? queries
    const nearest = search(unmatched, rules.k)
    const sifted = poll.siftNeighbourhoods(nearest)
    const tiedRings = this.vote(predictions, unmatched, sifted, rules, nearest)
    const wider: Neighbourhood[] = []
    const steps = { tiedMatches, nearest, tiedRings, wider }
    if (rules.ties !== 'next-ring') return steps

    // A tie is voted on again with one more ring. If that ties too, the first vote stands.
    const tied = new Int32Array(rules.exact === 'first' ? tiedRings.concat(tiedMatches) : tiedRings)
    search(tied, rules.k + 1).forEach((neighbourhood, at) => {
      const second = poll.vote(tied[at], at >= tiedRings.length, neighbourhood, rules.k + 1)
      if (poll.isTied) return this.noteFading()
      predictions[tied[at]] = second
      wider.push(neighbourhood)
    })
    return steps
  }

  /** The decision on one query, with its grounds. */
  explain(query: number, find: Find): Decision {
    const { rules } = this.memory
    const predictions: Prediction[] = []
    const steps = this.decide(predictions, Int32Array.of(query), find)
    const { tiedMatches, nearest, tiedRings, wider } = steps
    const voters = wider.at(0) ?? nearest.at(0) ?? NOWHERE
    const isTied = tiedMatches.length + tiedRings.length > 0
    const lastResort = rules.ties === 'random' ? 'random' : 'commonest'
    const matches = nearest.length === 0 ? this.poll.matches.of(query) : []
    return {
      prediction: predictions[query],
      rings:
        voters === NOWHERE ? EXACT_RING : this.poll.ringsOf(voters, rules.k + wider.length, rules),
      matches: matches.filter((exemplar) => this.countOf(exemplar, query) > 0),
      moved: this.finder.moved.get(voters),
      tie: wider.length > 0 ? 'next-ring' : isTied ? lastResort : undefined,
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

  /** Lets the nearest rings vote, or without them the exact matches. It gives the queries that tied. */
  private vote(
    predictions: Prediction[],
    queries: Int32Array,
    sifted: Int32Array,
    rules: VoteRules,
    nearest?: Int32Array,
  ): number[] {
    const { poll } = this
    const divided = poll.settle(queries, sifted, predictions)
    const tied: number[] = []
    for (let index = 0; index < divided.length; index++) {
      const at = divided[index]
      const query = queries[at]
      predictions[query] = poll.vote(query, !nearest, nearest ? nearest[at] : NOWHERE, rules.k)
      if (!poll.isTied) continue
      tied.push(query)
      this.noteFading()
      if (rules.ties !== 'random') continue
      const label = this.drawLot(rules.seed, query, poll.leaders())
      predictions[query] = { ...predictions[query], label }
    }
    return tied
  }

  private noteFading(): void {
    if (this.poll.firstVote < EPSILON) this.context.note(FADED)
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

function widestOf(ruleSets: readonly VoteRules[]): number {
  return Math.max(...ruleSets.map(({ k }) => k))
}
