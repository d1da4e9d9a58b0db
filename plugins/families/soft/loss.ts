// How badly some weights do on rows that were left out, and how that changes with each weight.
import { softmax } from '../../library/softmax'
import type { Families } from './families'
import type { Trial } from './trials'
import { scoreOf } from './verdict'
import { Formula, NUMBER_SCALE, type Weights } from './vote'

/** Added to each probability, so that a row with a wrong label cannot outweigh many others. */
const DOUBT = 0.01
/** A row that is this sure of its class has no slope to speak of. */
const SETTLED = 0.999
/** The logarithm of a vote that is as good as none, but whose sum still has a logarithm. */
const FAINTEST = -200

/** The weights as one vector: matches, rarities, affinities, the size, and the sharpness's logarithm. */
export function vectorOf({
  matches,
  rarities,
  affinities,
  size,
  sharpness,
}: Weights): Float64Array {
  return Float64Array.from([...matches, ...rarities, ...affinities, size, Math.log(sharpness)])
}

export function weightsOf(vector: Float64Array): Weights {
  const width = (vector.length - 2) / 3
  return {
    matches: vector.slice(0, width),
    rarities: vector.slice(width, 2 * width),
    affinities: vector.slice(2 * width, 3 * width),
    size: vector[3 * width],
    sharpness: Math.exp(vector[3 * width + 1]),
  }
}

export class Loss {
  private readonly votes: Float64Array
  /** For each class that has a vote: the sum of those, its probability, and the loss's slope in that sum. */
  private readonly sums: Float64Array
  private readonly probabilities: Float64Array
  private readonly slopes: Float64Array
  private readonly pulls: Float64Array

  constructor(private readonly families: Families) {
    const { length } = families.labels
    this.votes = new Float64Array(length)
    this.sums = new Float64Array(length)
    this.probabilities = new Float64Array(length)
    this.slopes = new Float64Array(length)
    this.pulls = new Float64Array(families.features.length)
  }

  /** The loss of each trial, times its mass. Their slopes are added to `gradient`, if there is one. */
  of(trials: readonly Trial[], weights: Weights, gradient?: Float64Array): number[] {
    const formula = new Formula(this.families, weights)
    return trials.map((trial) => {
      const probability = this.probabilityOf(trial, formula, weights)
      if (gradient && probability > 0 && probability < SETTLED)
        this.addSlopes(trial, formula, weights, gradient)
      return trial.mass * Math.log((1 + DOUBT) / (probability + DOUBT))
    })
  }

  private probabilityOf(trial: Trial, formula: Formula, weights: Weights): number {
    const { item, side, classCount, sides, affinities, logMasses, shares } = trial
    if (side < 0) return 0
    if (classCount === 1) return 1
    const { votes, sums, probabilities } = this
    formula.aim(item)
    let strongest = -Infinity
    for (let at = 0; at < sides.length; at++) {
      votes[at] = formula.logVote(logMasses[at], shares, at * item.length)
      if (votes[at] > strongest) strongest = votes[at]
    }
    sums.fill(0, 0, classCount)
    for (let at = 0; at < sides.length; at++)
      sums[sides[at]] += votes[at] = Math.exp(Math.max(FAINTEST, votes[at] - strongest))
    for (let at = 0; at < classCount; at++)
      probabilities[at] = scoreOf(sums[at], affinities, at, weights)
    softmax(probabilities, classCount)
    return probabilities[side]
  }

  private addSlopes(
    { item, side, mass, classCount, sides, affinities, logMasses, shares }: Trial,
    { strengths, bySize }: Formula,
    weights: Weights,
    gradient: Float64Array,
  ): void {
    const { votes, sums, probabilities, slopes, pulls } = this
    const width = item.length
    const scale = (mass * probabilities[side]) / (probabilities[side] + DOUBT)
    for (let at = 0; at < classCount; at++) {
      const excess = scale * (probabilities[at] - (at === side ? 1 : 0))
      for (let feature = 0; feature < width; feature++)
        gradient[2 * width + feature] += excess * affinities[at * width + feature]
      gradient[3 * width + 1] += excess * weights.sharpness * Math.log(sums[at])
      slopes[at] = (excess * weights.sharpness) / sums[at]
    }
    pulls.fill(0)
    for (let at = 0; at < sides.length; at++) {
      const slope = slopes[sides[at]] * votes[at]
      gradient[3 * width] += slope * logMasses[at]
      for (let feature = 0; feature < width; feature++) {
        const share = shares[at * width + feature]
        if (share === 0) continue
        const gain = share * strengths[feature]
        pulls[feature] += slope * (bySize[feature] ? share : gain / (1 + gain))
      }
    }
    for (let feature = 0; feature < width; feature++) {
      if (bySize[feature]) {
        gradient[feature] +=
          (pulls[feature] * NUMBER_SCALE) / (1 + Math.exp(-weights.matches[feature]))
      } else {
        gradient[feature] += pulls[feature]
        gradient[width + feature] += pulls[feature] * this.families.rarities[feature][item[feature]]
      }
    }
  }
}
