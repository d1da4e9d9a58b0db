import type { Condition, Rule } from '../../../src/sdk'
import { entropy, logChoices, logFactorial } from '../bits'
import type { Fit } from '../lists/cover'
import { UNKNOWN, type Training } from '../training'

/** What it takes to write rules down, in bits. */
export interface Code {
  /** The weight W of the theory beside the exceptions. */
  readonly theoryWeight: number
  /** To name a feature. */
  readonly naming: number
  readonly features: readonly {
    readonly name: string
    /** To name one of its values, or a threshold. */
    readonly value: number
    /** To name a group of its values. */
    readonly group: number
  }[]
}

export function codeFor(training: Training, theoryWeight: number): Code {
  const { scales, keys, rows, weights } = training
  const features = scales.map(({ name, isNumeric, size }, feature) => {
    if (isNumeric) return { name, value: 1 + Math.log2(Math.max(1, size)) / 2, group: size }
    const counts = new Float64Array(size)
    for (const row of rows)
      if (keys[feature][row] !== UNKNOWN) counts[keys[feature][row]] += weights[row]
    return { name, value: entropy(counts), group: size }
  })
  return { theoryWeight, naming: entropy(features.map(({ value }) => value)), features }
}

/** The bits of a rule's x conditions and of x itself, less log₂x! since their order is free. */
export function ruleBits({ naming, features }: Code, { conditions }: Rule): number {
  const bits = conditions.flatMap((condition) => {
    const { value = 0, group = 0 } = features.find(({ name }) => name === condition.subject) ?? {}
    return testBits(condition, value, group).map((own) => naming + own)
  })
  if (bits.length === 0) return 0
  return bits.reduce((sum, own) => sum + own) + Math.log2(bits.length) - logFactorial(bits.length)
}

/** Each bound on a number is a test of its own. */
function testBits(condition: Condition, value: number, group: number): number[] {
  if ('oneOf' in condition) return [condition.oneOf.length > 1 ? group : value]
  if ('noneOf' in condition) return [condition.noneOf.length > 1 ? group : value]
  const { above, atLeast, atMost } = condition
  return [above, atLeast, atMost].filter((bound) => bound !== undefined).map(() => value)
}

/** The bits of a set of rules, whose order is free too. */
export function theoryBits(sumOfRuleBits: number, rules: number): number {
  return rules > 0 ? Math.max(0, sumOfRuleBits - logFactorial(rules)) : 0
}

/** The bits that point out the false positives among the covered, and the false negatives among the rest. */
export function exceptionBits(fit: Fit): number {
  return logChoices(fit.covered, fit.falsePositives) + logChoices(fit.uncovered, fit.falseNegatives)
}
