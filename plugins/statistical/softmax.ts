import type { Prediction } from '../../src/sdk'
import { softmax } from '../library/softmax'

/** Probabilities this close are equal but for rounding. */
const TIE = 1e-9

/** The most probable class. A tie goes to the commonest in training, then to the first by name. */
export function mostProbable(
  scores: Float64Array,
  frequencies: ArrayLike<number>,
  names: readonly string[],
): Prediction {
  softmax(scores)
  const distribution: [number, number][] = []
  let best = 0
  scores.forEach((probability, label) => {
    if (probability > 0) distribution.push([label, probability])
    const gain = probability - scores[best]
    const lead = Math.abs(gain) > TIE ? gain : frequencies[label] - frequencies[best]
    if (lead > 0 || (lead === 0 && names[label] < names[best])) best = label
  })
  return { label: best, distribution }
}
