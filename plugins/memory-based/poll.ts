import type { Prediction } from '../../src/sdk'
import type { Address } from '../../src/sdk/kernel'
import { ExactMatches } from '../library/exemplars'
import type { Neighbourhood } from '../library/search/neighbourhoods'
import type { VoteSettings } from '../library/settings'
import { NOWHERE, Resident } from '../library/workspace'
import type { Finder } from './finder'
import type { Memory } from './memory'
import type { Queries } from './queries'
import { voteAt, type Ring } from './rings'

/** What the kernel writes in place of a class if a vote must be counted. */
const DIVIDED = -2
/** So many queries' exact matches fit in the processor's cache. */
const QUERIES_AT_ONCE = 1024
/** The kernel's result starts with these, and then has three numbers for each class. */
const [WINNER, CLASSES, LEADERS, FIRST_VOTE, HEAD] = [0, 1, 2, 3, 4]

/** For each query the one class that could have votes, or else a negative number. */
type Sifted = Int32Array

/** Takes the vote of one query after another, through `../library/kernels/poll.as.ts`. */
export class Poll {
  readonly matches: ExactMatches
  /** Whether several classes shared the most votes last time. */
  isTied = false
  private readonly resident: Resident<Record<'poll' | 'result' | 'distances' | 'lists', Address>>
  private readonly unanimous: (Prediction | undefined)[]
  private result: Float64Array = new Float64Array(0)
  private poll = NOWHERE
  private lookup = NOWHERE
  private distances = NOWHERE

  constructor(
    private readonly memory: Memory,
    queries: Queries,
    private readonly finder: Finder,
  ) {
    const { exemplars, exemplarWeights, frequencies } = memory
    this.matches = new ExactMatches(exemplars, queries.vectors)
    this.unanimous = new Array<undefined>(frequencies.length).fill(undefined)
    this.resident = new Resident((workspace) => {
      const result = workspace.allocateFloats(HEAD + 3 * frequencies.length)
      const poll = workspace.kernel.makePoll(
        finder.neighbourhoods.addressOf(finder.members),
        workspace.put(exemplarWeights),
        workspace.put(frequencies),
        frequencies.length,
        queries.heldOut,
        result,
      )
      const distances = workspace.allocateFloats(exemplars.size)
      return { poll, result, distances, lists: workspace.kernel.makeRoom() }
    })
  }

  /** Prepares for votes by some settings, which last until the workspace is emptied. */
  open(settings: VoteSettings, hasMatches: boolean): void {
    const { poll, distances } = this.resident.get()
    this.poll = poll
    this.lookup = hasMatches ? this.matches.address : NOWHERE
    this.distances = settings.vote === 'equal' ? NOWHERE : distances
    this.resident.workspace.host.voteAt = (distance, nearest, furthest) =>
      voteAt(distance, nearest, furthest, settings)
    this.viewResult()
  }

  /** Sifts queries by their exact matches, and lists those that have none. */
  siftMatches(queries: Int32Array): { sifted: Sifted; unmatched: Int32Array } {
    const { workspace } = this.resident
    const { length } = queries
    const [asked, labels, unmatched] = this.listsFor(queries)
    let count = 0
    for (let first = 0; first < length; first += QUERIES_AT_ONCE) {
      const some = [asked + 4 * first, Math.min(QUERIES_AT_ONCE, length - first)] as const
      const lists = [labels + 4 * first, unmatched + 4 * count] as const
      count += workspace.kernel.siftMatches(this.poll, this.lookup, ...some, ...lists)
    }
    const sifted = workspace.ints(labels, length).slice()
    return { sifted, unmatched: workspace.ints(unmatched, count).slice() }
  }

  siftNeighbourhoods(neighbourhoods: Int32Array): Sifted {
    const { workspace } = this.resident
    const [list, labels] = this.listsFor(neighbourhoods)
    workspace.kernel.siftNeighbourhoods(list, neighbourhoods.length, labels)
    return workspace.ints(labels, neighbourhoods.length).slice()
  }

  /** Fills in the predictions that need no count, and gives the places of the queries that do. */
  settle(queries: Int32Array, sifted: Sifted, predictions: Prediction[]): number[] {
    const divided: number[] = []
    for (let at = 0; at < sifted.length; at++) {
      const label = sifted[at]
      if (label >= 0) predictions[queries[at]] = this.unanimous[label] ?? this.certain(label)
      else if (label === DIVIDED) divided.push(at)
    }
    return divided
  }

  /** The vote of the k nearest rings, of the exact matches, or of those in place of the first ring. */
  vote(query: number, byMatches: boolean, neighbourhood: Neighbourhood, k: number): Prediction {
    const lookup = byMatches ? this.lookup : NOWHERE
    const { kernel } = this.finder.neighbourhoods
    const label = kernel.vote(this.poll, query, lookup, neighbourhood, k, this.distances)
    this.isTied = false
    return label === DIVIDED ? this.divided() : this.certain(label)
  }

  /** After a tie: the vote of an instance in the first ring. */
  get firstVote(): number {
    return this.result[FIRST_VOTE]
  }

  /** After a tie: the classes that share the most votes, in order. */
  leaders(): number[] {
    const { result } = this
    return Array.from({ length: result[CLASSES] }, (_, at) => HEAD + 3 * at)
      .filter((entry) => result[entry + 2] === 1)
      .map((entry) => result[entry] | 0)
  }

  /** The k nearest rings, or as many as there are. */
  ringsOf(neighbourhood: Neighbourhood, k: number, settings: VoteSettings): Ring[] {
    const { workspace } = this.resident
    const room = this.resident.get().distances
    const all = [...workspace.floats(room, workspace.kernel.findRings(neighbourhood, k, room))]
    const furthest = all.at(k - 1) ?? NaN
    return all.map((distance) => ({ distance, vote: voteAt(distance, all[0], furthest, settings) }))
  }

  /** Copies a list into the kernel, before two more of its length. */
  private listsFor(list: Int32Array): Address[] {
    const { workspace } = this.resident
    const first = workspace.kernel.fit(this.resident.get().lists, 3 * list.byteLength) >>> 0
    workspace.ints(first, list.length).set(list)
    return [first, first + list.byteLength, first + 2 * list.byteLength]
  }

  private certain(label: number): Prediction {
    return (this.unanimous[label] ??= { label, distribution: [[label, 1]] })
  }

  private divided(): Prediction {
    // A view has no length once the kernel's memory has grown.
    if (this.result.length === 0) this.viewResult()
    const { result } = this
    const distribution = new Array<[number, number]>(result[CLASSES] | 0)
    for (let at = 0, entry = HEAD; at < distribution.length; at++, entry += 3)
      distribution[at] = [result[entry] | 0, result[entry + 1]]
    this.isTied = result[LEADERS] > 1
    return { label: result[WINNER] | 0, distribution }
  }

  private viewResult(): void {
    const length = HEAD + 3 * this.memory.frequencies.length
    this.result = this.resident.workspace.floats(this.resident.get().result, length)
  }
}
