// Fits the weights of the vote, so that training rows get their own class when they are left out.
import type { Families } from './families'
import { Loss, vectorOf, weightsOf } from './loss'
import type { Trial } from './trials'
import type { Weights } from './vote'

const STEPS = 100
const SMALLEST_BATCH = 50
/** How far a feature's weight moves in the first step. The powers move less. */
const RATE = 0.15
const RATE_OF_POWERS = RATE / 5
/** How much of its running means of the slopes, and of their squares, Adam keeps at each step. */
const MOMENTUM = 0.7
const MEMORY = 0.98
/** The precisions of the normal priors around the first guess, which matter where rows are few. */
const PRIOR = { match: 1, allMatches: 0.1, rarity: 10, affinity: 10, size: 4, sharpness: 1 }

/** Weights that follow the gain ratios, with a mean of about 2.5. */
export function firstGuess(gainRatios: readonly number[]): Weights {
  const mean = gainRatios.reduce((sum, ratio) => sum + ratio, 0) / gainRatios.length
  const weights = gainRatios.map((ratio) => Math.min(20, 0.5 + 2 * (mean > 0 ? ratio / mean : 1)))
  return {
    matches: Float64Array.from(weights, (weight) => Math.log(Math.expm1(weight))),
    rarities: new Float64Array(weights.length),
    affinities: new Float64Array(weights.length),
    size: 1,
    sharpness: 1,
  }
}

/** Adam (Kingma and Ba 2015) over the trials in their order. Gives each trial's loss at the end, too. */
export function fitWeights(
  families: Families,
  trials: readonly Trial[],
  from: Weights,
  guess: Weights,
): { weights: Weights; losses: number[] } {
  const width = families.features.length
  const loss = new Loss(families)
  const [vector, centre] = [vectorOf(from), vectorOf(guess)]
  const [means, squares] = [vector.map(() => 0), vector.map(() => 0)]
  const size = Math.min(trials.length, Math.max(SMALLEST_BATCH, Math.ceil(trials.length / STEPS)))
  for (let step = 0, early = 1, faded = 1; step < STEPS; step++) {
    const batch = Array.from(
      { length: size },
      (_, at) => trials[(step * size + at) % trials.length],
    )
    const gradient = priorSlopes(vector, centre).map((slope) => (slope * size) / trials.length)
    loss.of(batch, weightsOf(vector), gradient)
    early *= MOMENTUM
    faded *= MEMORY
    gradient.forEach((slope, at) => {
      means[at] += (1 - MOMENTUM) * (slope - means[at])
      squares[at] += (1 - MEMORY) * (slope * slope - squares[at])
      const rate = (at < width ? RATE : RATE_OF_POWERS) * (1 - step / STEPS)
      vector[at] -= (rate * means[at]) / (1 - early) / (Math.sqrt(squares[at] / (1 - faded)) + 1e-9)
    })
    // A family never loses by having more members.
    vector[3 * width] = Math.max(0, vector[3 * width])
  }
  const weights = weightsOf(vector)
  return { weights, losses: loss.of(trials, weights) }
}

/** The matches may rise or fall together more freely than one may leave the others. */
function priorSlopes(vector: Float64Array, centre: Float64Array): Float64Array {
  const width = (vector.length - 2) / 3
  const gaps = vector.map((weight, at) => weight - centre[at])
  const shift = gaps.subarray(0, width).reduce((sum, gap) => sum + gap, 0) / width
  return gaps.map((gap, at) => {
    if (at < width) return PRIOR.match * (gap - shift) + PRIOR.allMatches * shift
    if (at < 3 * width) return gap * (at < 2 * width ? PRIOR.rarity : PRIOR.affinity)
    return gap * (at === 3 * width ? PRIOR.size : PRIOR.sharpness)
  })
}
