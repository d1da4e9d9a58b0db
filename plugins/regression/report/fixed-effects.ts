// The tables on the fixed effects: their coefficients, their tests and their collinearity.
import { termKey, writeFormula } from '../../../src/sdk'
import type { Cell, Context, TableView, Term } from '../../../src/sdk'
import { chiSquareTail } from '../../library/distributions'
import { contains } from '../design/columns'
import { cholesky, inverse, logDeterminant, type Matrix } from '../fitting/dense'
import type { Fit } from '../fitting/fit'
import { coefficientsOf, type Coefficient } from '../inference'
import { isRestricted, likeliestFit, rankOf, type Model } from '../model'
import { decisiveGroups } from './groups'
import { columnLabel, listed, quoted, rounded, rowCount, sentences } from './phrases'
import { termLabel, variableLabel } from './phrases'

export function coefficientTable(model: Model): TableView {
  const { design, response, fit, rows } = model
  const isLogistic = response.kind === 'factor'
  const columns = [
    ...['Term', 'Estimate', 'SE', '95% CI lower', '95% CI upper'],
    ...(isLogistic ? ['z', 'p', 'Odds ratio'] : ['df', 't', 'p']),
  ]
  const figuresOf = ({ lack, estimate, test }: Coefficient): Cell[] => {
    if (!test) return [lack ?? estimate]
    const { standardError, reach, degrees, p } = test
    const statistic = rounded(test.statistic, 2)
    return [
      ...[estimate, standardError, estimate - reach, estimate + reach],
      ...(isLogistic
        ? [statistic, { p }, Number.isFinite(Math.exp(estimate)) ? Math.exp(estimate) : '']
        : [rounded(degrees, 1), statistic, { p }]),
    ]
  }
  return {
    kind: 'table',
    title: 'Coefficients',
    note: sentences(
      !fit.converged && 'The fit did not converge: do not report these figures.',
      decisiveGroups(model).includes(true) &&
        'The groups all but decide the class: do not report these figures.',
      `${writeFormula(design.formula)}, fitted to ${rowCount(rows.length)}.`,
      isLogistic
        ? response.levels.length > 1 &&
            `Estimates are log odds of ${quoted(response.levels[1])} against ${quoted(response.levels[0])}, with Wald intervals and tests.`
        : `Estimates are in units of ${variableLabel(response.variable)}.`,
      isRestricted(model) && 'Degrees of freedom are Satterthwaite’s.',
      codingOf(model),
    ),
    columns,
    rows: coefficientsOf(model).map((coefficient) => {
      const cells = [columnLabel(design, coefficient.column), ...figuresOf(coefficient)]
      return columns.map((_, at) => cells[at] ?? '')
    }),
  }
}

/** A sentence on how the factors were coded, if there are any. */
export function codingOf({ design }: Model): string | undefined {
  const isSum = design.coding === 'sum'
  const factors = design.predictors.flatMap((own) =>
    own.kind === 'factor' && own.levels.length > 1
      ? [`${quoted(own.levels[isSum ? own.levels.length - 1 : 0])} for ${own.variable.column}`]
      : [],
  )
  if (factors.length === 0) return undefined
  return isSum
    ? `Categories were sum-coded, with −1 given to ${listed(factors, Infinity)}.`
    : `Categories were treatment-coded, with the reference ${listed(factors, Infinity)}.`
}

/**
 * Each term is tested in the model that lacks the interactions which contain it (type II).
 * @param whole The whole model by maximum likelihood.
 */
export function termTests(model: Model, whole: Fit, context: Context): TableView[] {
  const { terms, groups } = model.design.formula
  if (terms.length === 0) return []
  const keyOf = (some: readonly Term[]): string => some.map(termKey).join('+')
  const fits = new Map([[keyOf(terms), whole]])
  const fitOf = (some: readonly Term[]): Fit => {
    const fit = fits.get(keyOf(some)) ?? likeliestFit(model, some)
    fits.set(keyOf(some), fit)
    return fit
  }
  const rows = terms.map((term, at): Cell[] => {
    context.progress(at / terms.length)
    const larger = fitOf(terms.filter((other) => other === term || !contains(other, term)))
    const smaller = fitOf(terms.filter((other) => !contains(other, term)))
    const degrees = rankOf(larger) - rankOf(smaller)
    const statistic = 2 * (larger.logLikelihood - smaller.logLikelihood)
    if (degrees <= 0) return [termLabel(term), 'redundant', '', '']
    if (!larger.converged || !smaller.converged || !(statistic > -1e-3))
      return [termLabel(term), 'did not converge', '', '']
    const gain = Math.max(0, statistic)
    return [termLabel(term), rounded(gain, 2), degrees, { p: chiSquareTail(gain, degrees) }]
  })
  const note = sentences(
    'How much worse the model fits without each term, by maximum likelihood.',
    terms.some(({ length }) => length > 1) &&
      'A term that is part of an interaction is tested in the model without that interaction.',
    groups.length > 0 && 'The random effects stay as they are.',
  )
  return [
    {
      kind: 'table',
      title: 'Likelihood-ratio tests',
      note,
      columns: ['Term', 'χ²', 'df', 'p'],
      rows,
    },
  ]
}

export interface Inflation {
  readonly term: Term
  readonly inflation: number
  readonly coefficients: number
  /** The factor for each of the term's coefficients. */
  readonly each: number
}

/** The generalised variance inflation factors of Fox and Monette (1992), if the model allows them. */
export function inflationsOf(model: Model): Inflation[] {
  const { design, fit } = model
  const coefficients = coefficientsOf(model)
  const tested = [...coefficients.keys()].filter((at) => coefficients[at].column.term.length > 0)
  const { terms, intercept } = design.formula
  if (!intercept || terms.length < 2 || tested.some((at) => !coefficients[at].test)) return []
  const part = (matrix: Matrix, places: readonly number[]): Matrix =>
    cholesky(places.map((i) => Float64Array.from(places, (j) => matrix[i][j])))
  const precision = inverse(part(fit.covariance, tested))
  return terms.map((term) => {
    const own = tested.filter((at) => coefficients[at].column.term === term)
    const inner = own.map((at) => tested.indexOf(at))
    const inflation = Math.exp(
      logDeterminant(part(fit.covariance, own)) + logDeterminant(part(precision, inner)),
    )
    return { term, inflation, coefficients: own.length, each: inflation ** (1 / own.length) }
  })
}

export function collinearityTable(model: Model): TableView[] {
  const { terms } = model.design.formula
  const rows = inflationsOf(model).map(({ term, inflation, coefficients, each }) => [
    termLabel(term),
    rounded(inflation, 2),
    coefficients,
    rounded(each, 2),
  ])
  if (rows.length === 0) return []
  const note = sentences(
    'The variance inflation factor (VIF) says how much the other terms blur a term’s estimate. 1 is not at all, and over 5 for each coefficient is commonly a worry.',
    terms.some(({ length }) => length > 1) &&
      'Interactions raise it harmlessly, unless numbers are centred and categories sum-coded.',
  )
  const columns = ['Term', 'VIF', 'Coefficients', 'VIF for each']
  return [{ kind: 'table', title: 'Collinearity', note, columns, rows }]
}
