// A log-linear model of which candidate is right, learned by AdaGrad.
import { randomOrder } from '../library/shuffle'
import { softmax } from '../library/softmax'
import type { Case } from './cases'

export interface Example extends Case {
  /** The candidate that should come first, or -1 if none should. */
  readonly wanted: number
}

const PASSES = 3
/** The first step of a candidate's own feature, and of a trait with a clue. */
const RATE = { own: 0.15, context: 0.08 }
/** Added to the squared gradients, so that slight evidence makes a small step. */
const DAMPING = 0.3
/** Candidates whose share is off by less than this teach too little to be worth the time. */
const SLIGHT = 0.005
/** What the translation's support is worth before anything is learned, and where its weight is kept. */
const SUPPORT = { prior: 1, slot: 0 }

/** Cheaper than `mix`, and enough for two hashes. */
function pairOf(trait: number, clue: number): number {
  return trait + clue
}

/** The parts of each candidate's score: its own, and what the context and the translation add. */
export function scoresOf(
  weights: Float32Array,
  { choice: { options, traits }, clues, support }: Case,
): Float64Array {
  const mask = weights.length - 1
  const scores = new Float64Array(options.length)
  const inContext: number[] = []
  for (const trait of traits) {
    let sum = 0
    for (let at = 0; at < clues.length; at++) sum += weights[pairOf(trait, clues[at]) & mask]
    inContext.push(sum)
  }
  for (let option = 0; option < options.length; option++) {
    const { prior, features, values, traits: own } = options[option]
    let score = prior
    for (let at = 0; at < features.length; at++) score += weights[features[at] & mask] * values[at]
    for (let at = 0; at < own.length; at++) score += inContext[own[at]]
    if (support) score += (SUPPORT.prior + weights[SUPPORT.slot]) * support[option]
    scores[option] = score
  }
  return scores
}

export function learnWeights(examples: readonly Example[], random: () => number): Float32Array {
  const useful = examples.filter(({ wanted, choice }) => wanted >= 0 && choice.options.length > 1)
  const size = 2 ** Math.min(20, Math.max(12, 39 - Math.clz32(useful.length)))
  const [weights, squares] = [new Float32Array(size), new Float32Array(size).fill(DAMPING)]
  const step = (hash: number, gradient: number, rate: number): void => {
    const slot = hash & (size - 1)
    weights[slot] += (rate * gradient) / Math.sqrt((squares[slot] += gradient * gradient))
  }
  for (let pass = 0; pass < PASSES; pass++)
    for (const position of randomOrder(useful.length, random)) {
      const example = useful[position]
      const { choice, clues, support, wanted } = example
      const shares = scoresOf(weights, example)
      softmax(shares)
      if (shares[wanted] > 1 - SLIGHT) continue
      const ofTraits = new Float64Array(choice.traits.length)
      choice.options.forEach(({ features, values, traits }, option) => {
        const error = Number(option === wanted) - shares[option]
        if (Math.abs(error) < SLIGHT) return
        for (let at = 0; at < features.length; at++)
          step(features[at], error * values[at], RATE.own)
        for (const trait of traits) ofTraits[trait] += error
        if (support) step(SUPPORT.slot, error * support[option], RATE.own)
      })
      ofTraits.forEach((error, trait) => {
        if (Math.abs(error) < SLIGHT) return
        for (const clue of clues) step(pairOf(choice.traits[trait], clue), error, RATE.context)
      })
    }
  return weights
}
