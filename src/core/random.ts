import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { mersenne } from 'pure-rand/generator/mersenne'

/** Gives numbers from 0 up to 1. */
export type Random = () => number

export const DEFAULT_SEED = 1
export const LARGEST_SEED = 2 ** 32 - 1
/** What a field for a seed takes. */
export const SEEDS = { type: 'integer', min: 0, max: LARGEST_SEED } as const

/**
 * Stream 0 of a seed makes a study's split, and stream n serves the learners of fold n.
 * Stored seeds depend on these sequences, so they must never change.
 */
export function seededRandom(seed: number, stream = 0): Random {
  const generator = mersenne((seed + Math.imul(stream, 0x9e3779b9)) | 0)
  return () => uniformFloat64(generator)
}

const PURPOSES = ['sampling', 'tuning', 'shuffling'] as const
const STREAMS_FOR_EACH = 2 ** 20

/** A fold's further streams, which take nothing from its learners'. */
export function foldRandom(seed: number, fold: number, purpose: (typeof PURPOSES)[number]): Random {
  return seededRandom(seed, (PURPOSES.indexOf(purpose) + 1) * STREAMS_FOR_EACH + fold)
}

/** A shuffled copy (Fisher and Yates). */
export function shuffled(items: Int32Array, random: Random): Int32Array {
  const result = items.slice()
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1))
    const item = result[last]
    result[last] = result[other]
    result[other] = item
  }
  return result
}
