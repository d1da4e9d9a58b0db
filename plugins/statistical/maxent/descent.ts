import type { Context } from '../../../src/sdk'
import { EXAMPLE_WIDTH, withWeights, type MaxentKernel } from './kernel'
import type { Weights } from './weights'

/** The training tokens that have a choice of tags. */
export interface Examples {
  readonly gold: Int32Array
  /** It holds their clues. */
  readonly kernel: MaxentKernel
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
/** The share of examples that hide the neighbours' tags, as the search does for its shortlist. */
const WITHOUT_TAGS = 0.15
/** An example that had nothing to teach sits out this many passes. */
const REST = 2
const REST_BITS = 2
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
  // An example's last bits count its passes of rest, which saves a miss in the cache.
  const order = examples.gold.map((_, example) => example << REST_BITS)
  const { functions, arrays } = kernelFor(weights, examples)
  const least = Math.ceil(dropout * 2 ** 24)
  const steps = passes * Math.max(count, count && FEWEST_STEPS)
  for (let step = 0; step < steps; step++) {
    if (step % 16384 === 0) progress(step / steps)
    const at = step % count
    const other = at + Math.floor(random() * (count - at))
    const entry = order[other]
    const example = entry >> REST_BITS
    const isResting = entry > example << REST_BITS
    order[other] = order[at]
    order[at] = entry - Number(isResting)
    if (isResting) continue
    const hidesTags = Number(random() < WITHOUT_TAGS)
    // One draw seeds the kernel's generator, which is much quicker than a draw for each clue.
    const seed = (random() * 2 ** 32) | 1
    const rate = RATE * (1 - step / steps)
    if (!functions.learnFrom(example, hidesTags, seed, least, rate)) order[at] += REST
  }
  weights.values.set(arrays.values)
  // Training saw only this share of the clues at a time.
  scale(weights.values.subarray(weights.starts[0]), 1 - dropout)
}

function scale(values: Float32Array, factor: number): void {
  for (let at = 0; at < values.length; at++) values[at] *= factor
}

function kernelFor(weights: Weights, examples: Examples): MaxentKernel {
  const { gold, readsTags, candidates, records } = examples
  // Examples share their lists, and each is stored once.
  const starts = new Map<ArrayLike<number>, number>()
  let length = 0
  const rows = new Int32Array(gold.length * EXAMPLE_WIDTH)
  const place = (list: ArrayLike<number>, at: number): void => {
    const start = starts.get(list) ?? length
    if (start === length) {
      starts.set(list, start)
      length += list.length
    }
    rows[at] = start
    rows[at + 1] = start + list.length
  }
  gold.forEach((tag, example) => {
    rows[example * EXAMPLE_WIDTH] = tag
    place(candidates[example], example * EXAMPLE_WIDTH + 1)
    place(records[example], example * EXAMPLE_WIDTH + 3)
  })

  const kernel = withWeights(examples.kernel, weights, length)
  const { arrays } = kernel
  starts.forEach((start, list) => arrays.lists.set(list, start))
  arrays.examples.set(rows)
  arrays.readsTags.set(readsTags.map(Number))
  arrays.squares.fill(FIRST_SQUARE)
  return kernel
}
