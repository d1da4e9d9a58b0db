import { Affinities } from './affinities'
import { Bounds } from './bounds'
import { LEAST_MASS } from './coding'
import type { Families, LeftOut } from './families'
import { postingsOf } from './postings'
import { Formula, massNear, massWith, REACH, type Weights } from './vote'

/** The votes that count for one item. */
export interface Ballot {
  readonly count: number
  readonly voters: Int32Array
  readonly logMasses: Float64Array
  /** For one voter after another, how far its members agree with the item in each feature. */
  readonly shares: Float64Array
  /** As a share of the strongest. */
  readonly votes: Float64Array
  /** The classes that have a vote. */
  readonly classes: readonly number[]
  /** The place of each voter's class among those. */
  readonly sides: Int32Array
  /** For one of those classes after another, the logarithm of its affinity for each of the item's values. */
  readonly affinities: Float64Array
}

/** Takes the families' votes on one item at a time. */
export class Poll {
  private readonly formula: Formula
  private readonly bounds: Bounds
  private readonly affinities: Affinities
  private readonly logMasses: Float64Array
  private readonly ballot: Omit<Ballot, 'count' | 'classes' | 'affinities'>

  constructor(
    private readonly families: Families,
    weights: Weights,
  ) {
    const { length } = families.labels
    this.formula = new Formula(families, weights)
    const postings = postingsOf(families)
    this.affinities = new Affinities(families, postings)
    this.bounds = new Bounds(families, postings, this.formula, weights)
    this.logMasses = families.masses.map(Math.log)
    this.ballot = {
      voters: new Int32Array(length),
      logMasses: new Float64Array(length),
      shares: new Float64Array(length * families.features.length),
      votes: new Float64Array(length),
      sides: new Int32Array(length),
    }
  }

  /** The ballot's arrays are valid until the next call. */
  take(item: Int32Array, leftOut?: LeftOut): Ballot {
    const { voters, logMasses, shares, votes, sides } = this.ballot
    const candidates = this.bounds.candidates(item, leftOut?.family ?? -1)
    this.formula.aim(item)
    let heard = 0
    for (; heard < candidates.length; heard++) this.hear(heard, candidates[heard], item, 0)
    if (leftOut && this.families.members[leftOut.family] > 1)
      this.hear(heard++, leftOut.family, item, leftOut.mass)

    let strongest = -Infinity
    for (let at = 0; at < heard; at++) strongest = Math.max(strongest, votes[at])
    const least = strongest - Math.log(REACH)
    const width = item.length
    const classes: number[] = []
    let count = 0
    for (let at = 0; at < heard; at++) {
      if (votes[at] < least) continue
      const label = this.families.labels[voters[at]]
      const side = classes.indexOf(label)
      sides[count] = side < 0 ? classes.push(label) - 1 : side
      voters[count] = voters[at]
      logMasses[count] = logMasses[at]
      for (let feature = 0; feature < width; feature++)
        shares[count * width + feature] = shares[at * width + feature]
      votes[count++] = Math.exp(votes[at] - strongest)
    }
    const affinities = this.affinities.of(item, classes, leftOut)
    return { count, voters, logMasses, shares, votes, classes, sides, affinities }
  }

  /** Notes the logarithm of a family's vote, with the item's own mass taken from its counts. */
  private hear(at: number, family: number, item: Int32Array, own: number): void {
    const { families, formula } = this
    const { voters, logMasses, shares, votes } = this.ballot
    const width = item.length
    const mass =
      own === 0 ? families.masses[family] : Math.max(families.masses[family] - own, LEAST_MASS)
    for (let feature = 0; feature < width; feature++) {
      const side = family * width + feature
      const agreeing = formula.bySize[feature]
        ? massNear(families, side, item[feature])
        : this.bounds.has(family, feature)
          ? massWith(families, side, item[feature])
          : 0
      shares[at * width + feature] = agreeing > own ? Math.min(1, (agreeing - own) / mass) : 0
    }
    voters[at] = family
    logMasses[at] = own === 0 ? this.logMasses[family] : Math.log(mass)
    votes[at] = formula.logVote(logMasses[at], shares, at * width)
  }
}
