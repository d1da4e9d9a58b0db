import { MISSING, type Cell, type Table, type TableView } from '../../../src/sdk'
import { shown } from '../../library/shown'
import { leaders } from '../leaders'
import { designOf, INTERCEPT, type Amount, type Factor, type Predictor } from './design'
import { levelsOf, referenceOf } from './levels'
import { classify, coefficientOf, type Model } from './model'

const MOST_ROWS = 5000
const MANY_VALUES = 20

/** A coefficient in R's treatment coding, as a weighted sum of the model's own. */
interface Contrast {
  readonly feature: string
  readonly value: string
  readonly against: string
  readonly instances: number
  readonly sum: readonly (readonly [term: number, times: number])[]
}

/** The intercept first. It has every factor at its reference level and every number at zero. */
function contrastsOf({ outcome, predictors, referenceLevels }: Model): Contrast[] {
  const baseline: [number, number][] = [[INTERCEPT, 1]]
  const contrasts = predictors.flatMap((predictor) => {
    if (predictor.kind === 'amount') {
      const { start, mean, deviation } = predictor
      if (deviation > 0) baseline.push([start, -mean / deviation])
      return amountContrasts(predictor)
    }
    const reference = referenceOf(predictor, referenceLevels)
    baseline.push([predictor.termOf[reference], 1])
    return factorContrasts(predictor, reference)
  })
  const instances = outcome.counts.reduce((sum, count) => sum + count)
  return [
    { feature: '(Intercept)', value: '', against: '', instances, sum: baseline },
    ...contrasts,
  ]
}

/** It spares sorting every factor's values. */
export function contrastCount({ predictors }: Model): number {
  const countOf = (one: Predictor): number =>
    one.kind === 'amount' ? amountContrasts(one).length : one.end - one.start - 1
  return predictors.reduce((sum, predictor) => sum + countOf(predictor), 1)
}

function factorContrasts(factor: Factor, reference: number): Contrast[] {
  const { name, values, counts, termOf } = factor
  return levelsOf(factor)
    .filter((level) => level !== reference)
    .map((level) => ({
      feature: name,
      value: shown(values[level]),
      against: values[reference],
      instances: counts[level],
      sum: [
        [termOf[level], 1],
        [termOf[reference], -1],
      ],
    }))
}

function amountContrasts({ name, start, mean, deviation, present, missing }: Amount): Contrast[] {
  const contrasts: Contrast[] = []
  const add = (
    value: string,
    against: string,
    instances: number,
    term: number,
    times: number,
  ): void => {
    contrasts.push({ feature: name, value, against, instances, sum: [[term, times]] })
  }
  if (deviation > 0) add('(one more)', '', present, start, 1 / deviation)
  if (missing > 0 && present > 0)
    add(shown(MISSING), `the mean, ${+mean.toPrecision(6)}`, missing, start + 1, 1)
  return contrasts
}

/** The contrasts of ordinary predictors, and then those of each long feature such as the speaker, the shortest first. */
function predictorsFirst(contrasts: readonly Contrast[]): Contrast[][] {
  const byFeature = new Map<string, Contrast[]>()
  for (const contrast of contrasts) {
    if (!byFeature.has(contrast.feature)) byFeature.set(contrast.feature, [])
    byFeature.get(contrast.feature)?.push(contrast)
  }
  const features = [...byFeature.values()]
  const long = features.filter(({ length }) => length >= MANY_VALUES)
  return [
    features.filter((own) => !long.includes(own)).flat(),
    ...long.sort((a, b) => a.length - b.length),
  ]
}

export function coefficientView(model: Model): TableView {
  const { outcome, referenceClass, fit } = model
  const labels = levelsOf(outcome).filter((label) => label !== referenceClass)
  const parts = predictorsFirst(contrastsOf(model))
  const all = parts.flat()
  const room = Math.max(1, Math.floor(MOST_ROWS / labels.length))
  const kept = new Set(all.toSorted((a, b) => b.instances - a.instances).slice(0, room))
  const rowOf = (label: number, { feature, value, against, instances, sum }: Contrast): Cell[] => {
    const logOdds = (term: number): number =>
      coefficientOf(model, term, label) - coefficientOf(model, term, referenceClass)
    const estimate = sum.reduce((total, [term, times]) => total + times * logOdds(term), 0)
    const ratio = Number.isFinite(Math.exp(estimate)) ? Math.exp(estimate) : '∞'
    return [outcome.values[label], feature, value, against, instances, estimate, ratio]
  }
  const compared = labels.length === 1 ? `“${outcome.values[labels[0]]}”` : 'each class'
  const sentences = [
    !fit.converged && 'The fit did not converge: do not report these figures.',
    `Log odds of ${compared} against the reference class “${outcome.values[referenceClass]}”.`,
    'Each value is compared with its feature’s reference level, and a number’s coefficient is for one unit more.',
    'The intercept has every feature at its reference level and every number at 0.',
    `A ridge penalty of ${fit.penalty} pulls the coefficients towards 0, so the usual standard errors and p-values do not apply.`,
    kept.size < all.length && `Only the ${kept.size} commonest of ${all.length} terms are shown.`,
  ]
  return {
    kind: 'table',
    title: 'Coefficients',
    note: sentences.filter(Boolean).join(' '),
    columns: [
      'Class',
      'Feature',
      'Value',
      'Reference level',
      'Instances',
      'Coefficient',
      'Odds ratio',
    ],
    rows: parts.flatMap((part) =>
      labels.flatMap((label) =>
        part.filter((contrast) => kept.has(contrast)).map((contrast) => rowOf(label, contrast)),
      ),
    ),
  }
}

export function fitView({ fit }: Model): TableView {
  return {
    kind: 'table',
    title: 'Fit to the training data',
    note: 'Deviance is −2 times the log likelihood, without the penalty. The null model has only intercepts.',
    columns: ['Null deviance', 'Residual deviance', 'Penalty', 'Converged'],
    rows: [[fit.nullDeviance, fit.deviance, fit.penalty, fit.converged ? 'yes' : 'no']],
  }
}

export function scoreView(model: Model, items: Table, row: number): TableView {
  const design = designOf(model.predictors, items)
  const rivals = leaders(classify(model, design, row))
  const pointsOf = (place: number): number[] => {
    const cell = row * design.width + place
    const [term, size] = [design.terms[cell], design.sizes[cell]]
    return rivals.map(([label]) => size && size * coefficientOf(model, term, label))
  }
  return {
    kind: 'table',
    title: 'Points for the likeliest classes',
    note: 'What each value adds to a class, compared with an average value. An unseen value adds nothing. The difference between the sums of two columns is the log odds of those classes.',
    columns: ['Feature', 'Value', ...rivals.map(([label]) => model.outcome.values[label])],
    rows: [
      ['(Class alone)', '', ...pointsOf(0)],
      ...items.features.map(({ name, values, codes }, at) => [
        name,
        shown(values[codes[row]]),
        ...pointsOf(at + 1),
      ]),
      ['(Probability)', '', ...rivals.map(([, probability]) => probability)],
    ],
  }
}
