import type { Fit } from '../lists/cover'
import type { Training } from '../training'

/** Conditions are redundant, so the theory counts for half (Cohen 1995). */
const THEORY_WEIGHT = 0.5

/** One for each symbol, and two for each number. */
export function possibleTerms({ scales }: Training): number {
  return scales.reduce((sum, { isNumeric, size }) => sum + (isNumeric ? 2 : 1) * size, 0)
}

/** The bits that say how many terms a rule has, and which of the possible ones they are. */
export function ruleBits(terms: number, possible: number): number {
  const countBits = terms > 1 ? Math.log2(terms) + 2 * Math.log2(Math.log2(terms)) : 0
  return THEORY_WEIGHT * (countBits + choiceBits(possible, terms, terms / possible))
}

/**
 * The bits that point out the errors (Quinlan 1995). On the larger side they are coded at the
 * expected rate, which favours rules whose errors are balanced as expected.
 * @param expected The share of the errors that should be false positives.
 */
export function exceptionBits(fit: Fit, expected: number): number {
  const { covered, uncovered, falsePositives, falseNegatives } = fit
  const errors = falsePositives + falseNegatives
  const [onCovered, onUncovered] =
    covered > uncovered
      ? [expected * errors, falseNegatives]
      : [falsePositives, (1 - expected) * errors]
  return (
    choiceBits(covered, falsePositives, onCovered / covered) +
    choiceBits(uncovered, falseNegatives, onUncovered / uncovered)
  )
}

/** Keeps the bits finite where something is coded as impossible. */
const LEAST_CHANCE = 1e-12

/** The bits that say which `chosen` of `total` things are meant, if each is with a given chance. */
function choiceBits(total: number, chosen: number, chance: number): number {
  if (total <= LEAST_CHANCE) return 0
  const bitsAt = (p: number): number => -Math.log2(Math.min(1, Math.max(LEAST_CHANCE, p)))
  return chosen * bitsAt(chance) + (total - chosen) * bitsAt(1 - chance)
}
