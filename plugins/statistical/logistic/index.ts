import type { Classifier, Context, SettingsOf } from '../../../src/sdk'
import { dot } from '../../library/dot'
import type { logisticSettings } from '../manifest'
import { choosePredictors, designOf, factorOf, termCount, weighCodes, type Factor } from './design'
import { referenceOf } from './levels'
import { PenalisedLoss } from './loss'
import { classify, type Model } from './model'
import { minimise } from './newton'
import { coefficientView, contrastCount, fitView, scoreView } from './views'

type Settings = SettingsOf<typeof logisticSettings>

/** The search holds about ten numbers for each, so this many take most of a gigabyte. */
const MOST_COEFFICIENTS = 10_000_000
/** The steepest slope that counts as flat, as a share of a penalty of up to 1. */
const TOLERANCE = 1e-5
/** The rounding in a slope, for each instance that is summed into it. */
const ROUNDING = 1e-14

/** Multinomial logistic regression with a ridge penalty. */
export const logistic: Classifier<Model, Settings> = {
  train(data, settings, context) {
    const { penalty, referenceLevels } = settings
    const weights = data.weights ?? new Float64Array(data.rows).fill(1)
    const outcome = factorOf(data.classes, weighCodes(data.classes, weights), 0)
    const predictors = choosePredictors(data, weights, settings)
    const classes = outcome.end
    checkSize(termCount(predictors), classes)

    const counts = outcome.counts.filter((count) => count > 0)
    const total = counts.reduce((sum, count) => sum + count)
    const logShares = counts.map((count) => Math.log(count / total))
    // A row whose class has no term has no weight either, so any class will do for it.
    const labels = data.classes.codes.map((label) => Math.max(0, outcome.termOf[label]))
    const loss = new PenalisedLoss(
      { predictors, data, labels, weights, classes, penalty },
      logShares,
    )
    const tolerance = Math.max(TOLERANCE * Math.min(1, penalty), ROUNDING * total)
    const { value, steps, converged } = minimise(loss, tolerance, context.progress)
    if (!converged)
      context.note(
        'Logistic regression did not converge, so its coefficients and probabilities are not final. Raise the penalty.',
      )

    const coefficients = loss.coefficients()
    const penalised = coefficients.subarray(classes)
    const deviance = 2 * value - penalty * dot(penalised, penalised)
    const nullDeviance = 2 * Math.abs(dot(counts, logShares))
    return {
      outcome,
      predictors,
      coefficients,
      referenceClass: referenceClassOf(outcome, settings, context),
      referenceLevels,
      fit: { penalty, converged, steps, deviance, nullDeviance, objective: value },
    }
  },

  *predict(model, items) {
    const design = designOf(model.predictors, items)
    for (let row = 0; row < items.rows; row++) yield classify(model, design, row)
  },

  summarise: (model) => ({
    size: contrastCount(model) * (model.outcome.end - 1),
    details: model.fit,
  }),
  views: (model) => [coefficientView(model), fitView(model)],
  explain: (model, items, _context, row) => [scoreView(model, items, row)],
}

function checkSize(terms: number, classes: number): void {
  if (classes === 0)
    throw new Error('every exemplar weight is 0, so there is nothing to learn from.')
  if (terms * classes > MOST_COEFFICIENTS)
    throw new Error(
      `${terms} values and ${classes} classes need more than ${MOST_COEFFICIENTS / 1e6} million coefficients. Merge rare values, or ignore the features that have most.`,
    )
}

function referenceClassOf(outcome: Factor, settings: Settings, context: Context): number {
  const { referenceClass, referenceLevels } = settings
  const named = outcome.values.indexOf(referenceClass)
  if (outcome.counts[named] > 0) return named
  const label = referenceOf(outcome, referenceLevels)
  if (referenceClass !== '')
    context.note(
      `Training has no class "${referenceClass}", so "${outcome.values[label]}" is the reference class.`,
    )
  return label
}
