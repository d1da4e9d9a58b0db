// A log-linear model of which candidate is right, learned by AdaGrad.
import { randomOrder } from '../library/shuffle'
import { softmax } from '../library/softmax'
import { MOST_CANDIDATES } from './candidates'
import type { Case } from './cases'
import type { Options } from './features'

type Setting = Pick<Case, 'clues' | 'support'>

export interface Example extends Setting {
  readonly options: Options
  /** The candidate that should come first. */
  readonly wanted: number
}

const POINTS = 4
const PASSES = 2
/** The first step of a candidate's own feature, and of a trait with a clue. */
const RATE = { own: 0.15, context: 0.06 }
/** Added to the squared gradients, so that slight evidence makes a small step. */
const DAMPING = 0.3
/** Candidates whose share is off by less than this teach too little to be worth the time. */
const SLIGHT = 0.02
/** What each kind of `support` is worth before anything is learned. Theirs are the first weights. */
export const SUPPORT = [1, 0, 0]

/** A clue and a trait are both hashes already, so their sum will do as the hash of the pair. */
export function inContext(weights: Float32Array, trait: number, clues: readonly number[]): number {
  const mask = weights.length - 1
  let sum = 0
  for (let at = 0; at < clues.length; at++) sum += weights[(trait + clues[at]) & mask]
  return sum
}

let ofTraits = new Float64Array(64)

/** Sets the score of each candidate: its own, and what the context and the translation add. */
export function setScores(
  scores: Float64Array,
  weights: Float32Array,
  { traits, priors, keys, starts, values }: Options,
  { clues, support }: Setting,
): void {
  const mask = weights.length - 1
  if (ofTraits.length < traits.length) ofTraits = new Float64Array(traits.length)
  for (let at = 0; at < traits.length; at++) ofTraits[at] = inContext(weights, traits[at], clues)
  for (let option = 0, key = 0, value = 0; option < priors.length; option++) {
    let score = priors[option]
    for (const end = starts[2 * option + 1]; key < end; key++)
      score += weights[keys[key] & mask] * values[value++]
    for (const end = starts[2 * option + 2]; key < end; key++) score += ofTraits[keys[key]]
    for (let at = 0; at < SUPPORT.length; at++)
      score += (SUPPORT[at] + weights[at]) * support[option * SUPPORT.length + at]
    scores[option] = score
  }
}

/** The mean of the weights at some points of the last pass, which is steadier than the last ones. */
export function learnWeights(examples: readonly Example[], random: () => number): Float32Array {
  const size = 2 ** Math.min(19, Math.max(12, 38 - Math.clz32(examples.length)))
  const descent = new Descent(size)
  const learn = (positions: Int32Array): void => {
    for (let at = 0; at < positions.length; at++) descent.learnFrom(examples[positions[at]])
  }
  for (let pass = 1; pass < PASSES; pass++) learn(randomOrder(examples.length, random))
  const order = randomOrder(examples.length, random)
  const mean = new Float32Array(size)
  for (let point = 0; point < POINTS; point++) {
    learn(order.subarray((order.length * point) / POINTS, (order.length * (point + 1)) / POINTS))
    for (let slot = 0; slot < size; slot++) mean[slot] += descent.weights[slot] / POINTS
  }
  return mean
}

class Descent {
  readonly weights: Float32Array
  /** For each weight, the sum of its squared gradients. */
  private readonly squares: Float32Array
  private readonly shares = new Float64Array(MOST_CANDIDATES)

  constructor(size: number) {
    this.weights = new Float32Array(size)
    this.squares = new Float32Array(size).fill(DAMPING)
  }

  learnFrom(example: Example): void {
    const { options, clues, support, wanted } = example
    const { traits, priors, keys, starts, values } = options
    const { shares } = this
    setScores(shares, this.weights, options, example)
    softmax(shares, priors.length)
    if (shares[wanted] > 1 - SLIGHT) return
    ofTraits.fill(0, 0, traits.length)
    for (let option = 0, valuesEnd = 0; option < priors.length; option++) {
      const error = Number(option === wanted) - shares[option]
      const middle = starts[2 * option + 1]
      valuesEnd += middle - starts[2 * option]
      if (Math.abs(error) < SLIGHT) continue
      for (let at = starts[2 * option]; at < middle; at++)
        this.step(keys[at], error * values[valuesEnd - middle + at], RATE.own)
      for (let at = middle; at < starts[2 * option + 2]; at++) ofTraits[keys[at]] += error
      for (let at = 0; at < SUPPORT.length; at++)
        this.step(at, error * support[option * SUPPORT.length + at], RATE.own)
    }
    for (let trait = 0; trait < traits.length; trait++) {
      const error = ofTraits[trait]
      if (Math.abs(error) < SLIGHT) continue
      for (let at = 0; at < clues.length; at++)
        this.step(traits[trait] + clues[at], error, RATE.context)
    }
  }

  private step(hash: number, gradient: number, rate: number): void {
    const slot = hash & (this.weights.length - 1)
    this.weights[slot] += (rate * gradient) / Math.sqrt((this.squares[slot] += gradient * gradient))
  }
}
