// How likely a first answer is to be wholly right: a logistic regression on held-out answers.
import { dot } from '../library/dot'
import type { Ranker } from './model'
import type { Ranked } from './ranking'

export interface Trial {
  /** None if the answer has `???`. */
  readonly evidence?: readonly number[]
  readonly isRight: boolean
}

/** The coefficients before any answer is seen, in the order of `evidenceOf`. */
const PRIOR = [0, 0.7, -0.7, 0, 0, 0.5, 0, 0, 0, 0]
/** How many answers' worth of belief the prior has. */
const PRIOR_WEIGHT = 1
const SWEEPS = 25
const BINS = 10
/** The probability of a first answer with `???`, which is never wholly right. */
const UNKNOWN = 0.01

export function trialOf(order: readonly Ranked[], isRight: boolean): Trial {
  return order[0].candidate.stem === 'unknown'
    ? { isRight: false }
    : { evidence: evidenceOf(order), isRight }
}

function evidenceOf(order: readonly Ranked[]): number[] {
  const [{ candidate, share }] = order
  const { tokens, pieces, stem } = candidate
  const odds = order.length > 1 ? Math.min(6, Math.log(share / Math.max(1 - share, 1e-9))) : 0
  const isNew = Number(tokens === 0)
  const rarest = pieces.reduce((least, { words }) => Math.min(least, words), 50)
  return [
    1,
    odds,
    isNew,
    isNew * odds,
    Number(order.length === 1) * 3,
    Math.log(tokens || 1) * Number(order.length === 1),
    Math.log(tokens || 1) * Number(order.length > 1),
    Number(tokens === 1),
    isNew * Math.log(1 + rarest),
    Number(stem === 'copied'),
  ]
}

function chanceOf(coefficients: Float64Array, evidence: readonly number[]): number {
  return 1 / (1 + Math.exp(-dot(coefficients, evidence)))
}

export function calibrate(all: readonly Trial[]): Omit<Ranker, 'weights'> {
  const trials = all.filter((trial): trial is Required<Trial> => trial.evidence !== undefined)
  const unknown = all.length - trials.length
  const calibration = Float64Array.from(PRIOR)
  const sums = Float64Array.from(trials, ({ evidence }) => dot(calibration, evidence))
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    PRIOR.forEach((prior, figure) => {
      let [slope, curve] = [PRIOR_WEIGHT * (prior - calibration[figure]), PRIOR_WEIGHT]
      for (let at = 0; at < trials.length; at++) {
        const value = trials[at].evidence[figure]
        if (value === 0) continue
        const chance = 1 / (1 + Math.exp(-sums[at]))
        slope += (Number(trials[at].isRight) - chance) * value
        curve += chance * (1 - chance) * value * value
      }
      const step = Math.max(-0.5, Math.min(0.5, slope / curve))
      calibration[figure] += step
      for (let at = 0; at < trials.length; at++) sums[at] += step * trials[at].evidence[figure]
    })
  const reliability = Array.from({ length: BINS }, (): [number, number, number] => [0, 0, 0])
  reliability[0] = [unknown, unknown * UNKNOWN, 0]
  for (const { evidence, isRight } of trials) {
    const chance = chanceOf(calibration, evidence)
    const bin = reliability[Math.min(BINS - 1, Math.floor(chance * BINS))]
    bin[0]++
    bin[1] += chance
    bin[2] += Number(isRight)
  }
  return { calibration, reliability }
}

/** The probability of each candidate. None is likelier than one before it. */
export function probabilitiesOf(calibration: Float64Array, order: readonly Ranked[]): number[] {
  if (order.length === 0) return []
  const [{ candidate, share: lead }] = order
  const first = candidate.stem === 'unknown' ? UNKNOWN : chanceOf(calibration, evidenceOf(order))
  // The others share what is left, and get no more than the ranker gave them.
  const scale = Math.min(1, (1 - first) / Math.max(1 - lead, 1e-12))
  let most = first
  return order.map(({ candidate: { stem }, share }, at) =>
    at === 0 ? first : (most = Math.min(most, share * scale, stem === 'unknown' ? UNKNOWN : 1)),
  )
}
