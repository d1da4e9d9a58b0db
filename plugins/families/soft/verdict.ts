// From the families' votes to the classes' probabilities.
import type { Prediction } from '../../../src/sdk'
import { softmax } from '../../library/softmax'
import type { Tally } from '../../library/votes'
import type { Ballot } from './poll'
import type { Weights } from './vote'

/** The summed votes of each class that has any. */
export function classVotes({ count, classes, sides, votes }: Ballot): number[] {
  const sums = classes.map(() => 0)
  for (let at = 0; at < count; at++) sums[sides[at]] += votes[at]
  return sums
}

/** The logarithm of the product of a class's affinities, each to its power. */
export function logAffinity(affinities: Float64Array, side: number, weights: Weights): number {
  const width = weights.affinities.length
  let log = 0
  for (let feature = 0; feature < width; feature++)
    log += weights.affinities[feature] * affinities[side * width + feature]
  return log
}

/** The logarithm of a class's probability, but for a constant. */
export function scoreOf(
  votes: number,
  affinities: Float64Array,
  side: number,
  weights: Weights,
): number {
  return weights.sharpness * Math.log(votes) + logAffinity(affinities, side, weights)
}

export function predictionFrom(ballot: Ballot, weights: Weights, tally: Tally): Prediction {
  const scores = classVotes(ballot).map((sum, side) =>
    scoreOf(sum, ballot.affinities, side, weights),
  )
  softmax(scores)
  tally.clear()
  ballot.classes.forEach((label, side) => tally.add(label, scores[side]))
  return tally.prediction()
}
