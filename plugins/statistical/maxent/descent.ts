import type { Context } from '../../../src/sdk'
import { softmax } from '../softmax'
import { NOTHING } from './tokens'
import { addClue, addRecords, type Weights } from './weights'

/** The training tokens that have a choice of tags. */
export interface Examples {
  readonly gold: Int32Array
  /** The clue of each template, for one example after another. */
  readonly clues: Int32Array
  /** For each template, whether it reads the neighbours' tags. */
  readonly readsTags: readonly boolean[]
  readonly candidates: readonly Int32Array[]
  readonly records: readonly (readonly number[])[]
}

export interface Schedule {
  readonly passes: number
  readonly dropout: number
}

const RATE = 0.2
/** Keeps a weight's first steps in proportion to their errors. */
const FIRST_SQUARE = 0.1
/** An error in a probability that is too small to be worth a step. */
const NEGLIGIBLE = 0.002
/** The share of examples that hide the neighbours' tags, as the search does for its shortlist. */
const WITHOUT_TAGS = 0.15
/** An example that had nothing to teach sits out this many passes. */
const REST = 2
/** A corpus too small for this many steps gets more passes. */
const FEWEST_STEPS = 2000

/** Fits the weights by stochastic gradient descent with AdaGrad's step sizes, and dropout. */
export function fitWeights(
  weights: Weights,
  examples: Examples,
  { passes, dropout }: Schedule,
  { random, progress }: Context,
): void {
  const count = examples.gold.length
  const order = Int32Array.from(examples.gold.keys())
  const rests = new Uint8Array(count)
  const stepper = new Stepper(weights, examples, dropout, random)
  const steps = passes * Math.max(count, count && FEWEST_STEPS)
  for (let step = 0; step < steps; step++) {
    const at = step % count
    const other = at + Math.floor(random() * (count - at))
    const example = order[other]
    order[other] = order[at]
    order[at] = example
    if (rests[example] > 0) rests[example]--
    else if (!stepper.learnFrom(example, RATE * (1 - step / steps))) rests[example] = REST
    if (step % 16384 === 0) progress(step / steps)
  }
  // Training saw only this share of the clues at a time.
  const { values, starts } = weights
  for (let at = starts[0]; at < values.length; at++) values[at] *= 1 - dropout
}

class Stepper {
  private readonly squares: Float32Array
  private readonly scores: Float64Array
  private readonly shares: Float64Array
  /** By tag. All are zero between steps. */
  private readonly errors: Float64Array
  private readonly erring: Int32Array
  private readonly shown: Int32Array

  constructor(
    private readonly weights: Weights,
    private readonly examples: Examples,
    private readonly dropout: number,
    private readonly random: () => number,
  ) {
    this.squares = new Float32Array(weights.values.length).fill(FIRST_SQUARE)
    this.scores = new Float64Array(weights.tagCount)
    this.shares = new Float64Array(weights.tagCount)
    this.errors = new Float64Array(weights.tagCount)
    this.erring = new Int32Array(weights.tagCount)
    this.shown = new Int32Array(examples.readsTags.length)
  }

  /** Says whether there was anything to learn. */
  learnFrom(example: number, rate: number): boolean {
    const { weights, examples, scores, shown, errors, erring } = this
    const { tagCount, starts, tags } = weights
    const candidates = examples.candidates[example]
    const records = examples.records[example]
    const shownCount = this.chooseClues(example)
    for (let at = 0; at < candidates.length; at++) scores[candidates[at]] = 0
    for (let at = 0; at < shownCount; at++) addClue(weights, shown[at], candidates, scores)
    addRecords(weights, records, scores)
    const erringCount = this.findErrors(candidates, examples.gold[example])
    if (erringCount === 0) return false

    for (let clue = 0; clue < shownCount; clue++) {
      const start = starts[shown[clue]]
      const end = starts[shown[clue] + 1]
      if (end - start === tagCount)
        for (let at = 0; at < erringCount; at++)
          this.adjust(start + erring[at], errors[erring[at]], rate)
      else for (let at = start; at < end; at++) this.adjust(at, errors[tags[at]], rate)
    }
    for (let at = 0; at < records.length; at += 2)
      this.adjust(records[at + 1], errors[records[at]], rate)
    for (let at = 0; at < erringCount; at++) errors[erring[at]] = 0
    return true
  }

  private chooseClues(example: number): number {
    const { shown, dropout, random } = this
    const { clues, readsTags } = this.examples
    const hidesTags = random() < WITHOUT_TAGS
    // One draw seeds a xorshift generator, which is much quicker than a draw for each clue.
    let bits = (random() * 2 ** 32) | 1
    const least = dropout * 2 ** 24
    let count = 0
    for (let column = 0; column < shown.length; column++) {
      bits ^= bits << 13
      bits ^= bits >>> 17
      bits ^= bits << 5
      const clue = clues[example * shown.length + column]
      if (clue !== NOTHING && !(hidesTags && readsTags[column]) && bits >>> 8 >= least)
        shown[count++] = clue
    }
    return count
  }

  private findErrors(candidates: Int32Array, gold: number): number {
    const { scores, shares, errors, erring } = this
    for (let at = 0; at < candidates.length; at++) shares[at] = scores[candidates[at]]
    softmax(shares, candidates.length)
    let count = 0
    for (let at = 0; at < candidates.length; at++) {
      const error = shares[at] - (candidates[at] === gold ? 1 : 0)
      if (Math.abs(error) < NEGLIGIBLE) continue
      errors[candidates[at]] = error
      erring[count++] = candidates[at]
    }
    return count
  }

  private adjust(weight: number, error: number, rate: number): void {
    if (error !== 0)
      this.weights.values[weight] -=
        (rate * error) / Math.sqrt((this.squares[weight] += error * error))
  }
}
