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

/** What the kernel gives in place of a class if matches were to vote, and there are none. */
const UNMATCHED = -1
/** The kernel's result starts with these, and then has three numbers for each class. */
const [WINNER, CLASSES, LEADERS, FIRST_VOTE, HEAD] = [0, 1, 2, 3, 4]

/** Takes the vote of one query after another, through `../library/kernels/poll.as.ts`. */
export class Poll {
  readonly matches: ExactMatches
  /** Whether several classes shared the most votes last time. */
  isTied = false
  private readonly resident: Resident<Record<'poll' | 'result' | 'distances', Address>>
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
      return { poll, result, distances: workspace.allocateFloats(exemplars.size) }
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

  /**
   * The vote of the k nearest rings, of the exact matches, or of those in place of the first ring.
   * There is none if matches are to vote and the query has none.
   */
  vote(
    query: number,
    byMatches: boolean,
    neighbourhood: Neighbourhood,
    k: number,
  ): Prediction | undefined {
    const lookup = byMatches ? this.lookup : NOWHERE
    const { kernel } = this.finder.neighbourhoods
    const label = kernel.vote(this.poll, query, lookup, neighbourhood, k, this.distances)
    this.isTied = false
    if (label >= 0) return (this.unanimous[label] ??= { label, distribution: [[label, 1]] })
    return label === UNMATCHED ? undefined : this.divided()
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
