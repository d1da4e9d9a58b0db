// The views of the random effects.
import type { Cell, IntervalChartView, TableView, View } from '../../../src/sdk'
import { NORMAL_REACH } from '../../library/distributions'
import { groupColumns, groupingAt, groupMatrices } from '../design/design'
import { dot, symmetricProduct } from '../fitting/dense'
import type { Model } from '../model'
import { columnLabel, groupLabel, rounded, sentences, variableLabel, whole } from './phrases'

/** A chart of more groups than this shows half as many from each end. */
const MOST_CHARTED = 40
/** A deviation that is this small a part of the residuals' is 0 but for rounding. */
const NEGLIGIBLE = 1e-4
/** On the log odds, a deviation beyond this leaves hardly a row in doubt. */
const DECISIVE = 10

/** For each group term, the variance of what it adds to a row, on average over the fitted rows. */
export function groupVariances({ design, frame, fit }: Model): number[] {
  return groupMatrices(design, frame).map(({ columns }, term) =>
    symmetricProduct(columns, columns).reduce(
      (sum, row, at) => sum + dot(row, fit.groups[term].covariance[at]) / frame.rows,
      0,
    ),
  )
}

/** For each group term, whether it nearly decides the class, so that all estimates are blown up. */
export function decisiveGroups(model: Model): boolean[] {
  return model.response.kind === 'factor'
    ? groupVariances(model).map((own) => own > DECISIVE ** 2)
    : []
}

export function deviationTable({ design, fit, response }: Model): TableView[] {
  const { formula, groupings } = design
  if (formula.groups.length === 0) return []
  const widest = Math.max(...fit.groups.map(({ covariance }) => covariance.length))
  const residual = Math.sqrt(fit.variance)
  const rows = formula.groups.flatMap((term, at) => {
    const { covariance, isSingular } = fit.groups[at]
    const deviations = covariance.map((row, own) => Math.sqrt(row[own]))
    const isZero = (own: number): boolean => isSingular && deviations[own] < NEGLIGIBLE * residual
    return groupColumns(design, term).map((column, own): Cell[] => [
      groupLabel(term),
      groupings[groupingAt(groupings, term)].groups.length,
      columnLabel(design, column),
      ...(isZero(own) ? [0, 0] : [covariance[own][own], deviations[own]]),
      ...deviations
        .slice(0, own)
        .map((other, before) =>
          isZero(own) || isZero(before)
            ? ''
            : rounded(covariance[own][before] / (other * deviations[own]), 3),
        ),
    ])
  })
  if (response.kind === 'amount') rows.push(['Residual', '', '', fit.variance, residual])
  const correlations = Array.from({ length: widest - 1 }, (_, at) =>
    widest === 2 ? 'Correlation' : `r with effect ${at + 1}`,
  )
  const columns = ['Group', 'Number', 'Effect', 'Variance', 'SD', ...correlations]
  const note = sentences(
    'How much the groups differ from each other, as a standard deviation (SD) on the scale of the coefficients.',
    widest > 1 && 'Each correlation is with an earlier effect of the same group.',
  )
  const filled = rows.map((row) => columns.map((_, at) => row[at] ?? ''))
  return [{ kind: 'table', title: 'Random effects', note, columns, rows: filled }]
}

/** For each grouping, a chart of each effect's adjustments, and a table of them all. */
export function adjustmentViews({ design, fit, response }: Model): View[] {
  const unit = response.kind === 'factor' ? 'log odds' : variableLabel(response.variable)
  return design.groupings.flatMap(({ columns: names, groups }, grouping): View[] => {
    const name = names.join(':')
    const labels = groups.map((values) => values.join(':'))
    const effects = design.formula.groups.flatMap((term, at) => {
      if (groupingAt(design.groupings, term) !== grouping) return []
      const { adjustments, uncertainties } = fit.groups[at]
      return groupColumns(design, term).map((column, own, { length: size }) => ({
        label: column.parts.length > 0 ? `slope of ${columnLabel(design, column)}` : 'intercept',
        values: labels.map((_, group) => adjustments[group * size + own]),
        errors: labels.map((_, group) =>
          Math.sqrt(uncertainties[(group * size + own) * size + own]),
        ),
      }))
    })
    if (effects.length === 0) return []
    const rankedBy = (values: readonly number[]): number[] =>
      [...labels.keys()].sort((a, b) => values[b] - values[a])
    const isCut = labels.length > MOST_CHARTED
    const charts = effects
      .filter(({ errors }) => errors.some((error) => error > NEGLIGIBLE * Math.sqrt(fit.variance)))
      .map(({ label, values, errors }): IntervalChartView => ({
        kind: 'interval-chart',
        title: `The ${label} for each ${name}`,
        along: name,
        note: sentences(
          'How far each group lies from the fixed effect, with a 95% interval.',
          isCut &&
            `These are the ${MOST_CHARTED / 2} highest and lowest of ${whole(labels.length)}.`,
        ),
        measure: `Adjustment, in ${unit}`,
        estimates: rankedBy(values)
          .toSpliced(MOST_CHARTED / 2, Math.max(0, labels.length - MOST_CHARTED))
          .map((group) => {
            const [value, reach] = [values[group], NORMAL_REACH * errors[group]]
            return { label: labels[group], value, interval: [value - reach, value + reach] }
          }),
      }))
    if (charts.length === 0) return []
    const table: TableView = {
      kind: 'table',
      title: `Adjustments for each ${name}`,
      note: 'What each group adds to the fixed effects (its conditional mode), with its standard deviation.',
      columns: [
        name,
        ...effects.flatMap(({ label }) => [label[0].toUpperCase() + label.slice(1), 'SD']),
      ],
      rows: rankedBy(effects[0].values).map((group) => [
        labels[group],
        ...effects.flatMap(({ values, errors }) => [values[group], errors[group]]),
      ]),
    }
    return [...charts, table]
  })
}
