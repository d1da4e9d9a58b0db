import type { Prediction } from '../../../src/sdk'
import { mostProbable } from '../softmax'
import { NO_TERM, scoreRow, type Design, type Factor, type Predictor } from './design'

export interface Model {
  /** The classes. One that has no weight in training has no term, and is never predicted. */
  readonly outcome: Factor
  readonly predictors: readonly Predictor[]
  /** Centred, for one term after another and within it for each class's term. */
  readonly coefficients: Float64Array
  readonly referenceClass: number
  readonly referenceLevels: 'first' | 'commonest'
  readonly fit: {
    readonly penalty: number
    readonly converged: boolean
    readonly steps: number
    readonly deviance: number
    readonly nullDeviance: number
    /** The penalised loss that was minimised. Models of Kindred 0.1.0 lack it. */
    readonly objective?: number
  }
}

export function coefficientOf(
  { outcome, coefficients }: Model,
  term: number,
  label: number,
): number {
  return coefficients[term * outcome.end + outcome.termOf[label]]
}

export function classify(
  { outcome, coefficients }: Model,
  design: Design,
  row: number,
): Prediction {
  const scores = new Float64Array(outcome.end)
  scoreRow(design, row, coefficients, scores)
  const byLabel = new Float64Array(outcome.termOf).map((term) =>
    term === NO_TERM ? -Infinity : scores[term],
  )
  return mostProbable(byLabel, outcome.counts, outcome.values)
}
