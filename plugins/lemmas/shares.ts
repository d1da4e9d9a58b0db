import { softmax } from '../library/softmax'

/** The probabilities of alternatives in a log-linear model, from the score of each. */
export function sharesOf<One>(all: readonly One[], scoreOf: (one: One) => number): Float64Array {
  const scores = new Float64Array(all.length)
  for (let at = 0; at < all.length; at++) scores[at] = scoreOf(all[at])
  softmax(scores)
  return scores
}
