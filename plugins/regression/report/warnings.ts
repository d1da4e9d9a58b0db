// What can be wrong with a fit, each in plain words and with a simpler model.
import { termKey, writeFormula } from '../../../src/sdk'
import type { Formula, GroupTerm, Term, TextView } from '../../../src/sdk'
import { contains } from '../design/columns'
import { fixedColumns, groupColumns, groupingAt, matrixOf, type Design } from '../design/design'
import { NO_GROUP } from '../design/groupings'
import { varianceOf } from '../design/variables'
import { combine, dot } from '../fitting/dense'
import { isExact, type Model } from '../model'
import { inflationsOf } from './fixed-effects'
import { decisiveGroups } from './groups'
import { columnLabel, groupLabel, listed, quoted, rowCount, termLabel, whole } from './phrases'

export interface Warning {
  readonly title: string
  /** One sentence without figures, so that all folds of a study say the same. */
  readonly finding: string
  readonly details: string
  readonly offer?: TextView['offer']
  /** True if the model can be reported all the same. */
  readonly isHarmless?: boolean
}

export function warningsOf(model: Model): Warning[] {
  const checks = [unconverged, separation, exactFit, leftOutTerms, redundancy, groupFaults, gaps]
  return checks.flatMap((check) => check(model))
}

/** Beyond this, a standard error is ten times what it would be beside unrelated predictors. */
const MOST_INFLATION = 100

/**
 * It spoils the coefficients but not the predictions, so it is for a model's report and no study's notes.
 * Interactions and powers of one column go together harmlessly.
 */
export function collinearity(model: Model): Warning[] {
  const columns = model.design.formula.terms.flat().map(({ column }) => column)
  if (isExact(model) || new Set(columns).size < columns.length) return []
  const blurred = inflationsOf(model).filter(({ each }) => each > MOST_INFLATION)
  const last = blurred.at(-1)
  if (!last) return []
  return [
    {
      title: 'Predictors that go together',
      finding: `The coefficients of ${listed(
        blurred.map(({ term }) => termLabel(term)),
        8,
      )} cannot be told apart: each can nearly be worked out from other predictors.`,
      details: `Their variance inflation factors are over ${MOST_INFLATION}. Do not report their sizes or signs. Keep only the predictors that your question is about.`,
      offer: withoutTerms(model.design, [last.term]),
    },
  ]
}

function offering(label: string, formula: Formula): Warning['offer'] {
  return { label, settings: { formula: writeFormula(formula) } }
}

/** Takes out some fixed terms, with the interactions that contain them. */
function withoutTerms({ formula }: Design, unwanted: readonly Term[]): Warning['offer'] {
  const terms = formula.terms.filter((term) => !unwanted.some((one) => contains(term, one)))
  return offering(`Fit without ${listed(unwanted.map(termLabel), 3)}`, { ...formula, terms })
}

/** Takes a slope out of a group term, or with an empty `slope` its intercept. */
function withoutEffect({ formula }: Design, from: GroupTerm, slope: Term): Warning['offer'] {
  const slopes = from.slopes.filter((term) => slope.length === 0 || !contains(term, slope))
  const simpler = { ...from, intercept: from.intercept && slope.length > 0, slopes }
  const groups = formula.groups
    .map((term) => (term === from ? simpler : term))
    .filter((term) => term.intercept || term.slopes.length > 0)
  const effect = slope.length > 0 ? `the slope of ${termLabel(slope)}` : 'the intercept'
  return offering(`Fit without ${effect} for each ${groupLabel(from)}`, { ...formula, groups })
}

/** Of a group term's slopes that no other contains, the one that adds least. Empty if it has none. */
function weakestSlope({ design, frame, fit }: Model, at: number): Term {
  const term = design.formula.groups[at]
  const columns = groupColumns(design, term)
  const sizes = matrixOf(design, columns, frame).map(
    (values, own) => varianceOf(values) * fit.groups[at].covariance[own][own],
  )
  const sizeOf = (slope: Term): number =>
    columns.reduce((sum, own, place) => sum + (own.term === slope ? sizes[place] : 0), 0)
  return outermost(term.slopes).sort((a, b) => sizeOf(a) - sizeOf(b))[0] ?? []
}

function outermost(terms: readonly Term[]): Term[] {
  return terms.filter((term) => !terms.some((other) => other !== term && contains(other, term)))
}

function unconverged(model: Model): Warning[] {
  const { design, fit } = model
  if (fit.converged) return []
  const { groups, terms } = design.formula
  const sizes = groups.map(({ slopes }) => slopes.length)
  const at = sizes.lastIndexOf(Math.max(...sizes))
  return [
    {
      title: 'The fit did not converge',
      finding: 'The fit did not converge: the search ended before it found the best estimates.',
      details: 'Do not report these figures. Usually the model asks more than the data can tell.',
      offer:
        at >= 0
          ? withoutEffect(design, groups[at], weakestSlope(model, at))
          : withoutTerms(design, terms.slice(-1)),
    },
  ]
}

function separation(model: Model): Warning[] {
  const { design, frame, fit, response, y } = model
  if (fit.separatedRows.length === 0 || response.kind !== 'factor') return []
  const outcome = response.variable.column
  if (y.every((value) => value === y[0])) {
    const finding = `Every fitted row has the same ${outcome}, so no effect can be estimated.`
    return [
      { title: 'One class only', finding, details: 'A logistic model needs rows of both classes.' },
    ]
  }
  const columns = fixedColumns(design)
  const x = matrixOf(design, columns, frame)
  const pullOf = (term: Term): number => {
    const own = fit.coefficients.map((value, at) => (columns[at].term === term ? value : 0))
    const part = combine(x, own, frame.rows)
    return design.formula.intercept ? varianceOf(part) : dot(part, part)
  }
  const [term] = [...new Set(fit.unbounded.map(({ column }) => columns[column].term))]
    .map((own) => ({ own, pull: pullOf(own) }))
    .sort((a, b) => b.pull - a.pull)
    .map(({ own }) => own)
  if (!term) return []
  const cells = certainCells(model, columns.find((own) => own.term === term)?.parts ?? [])
  const which = cells.length > 0 ? `Only one class occurs where ${listed(cells, 4)}. ` : ''
  return [
    {
      title: 'Separation',
      finding: `There is separation: ${termLabel(term)}${cells.length > 0 ? '' : ', alone or with other predictors,'} predicts ${outcome} without a single exception in some rows, so its effect has no finite estimate.`,
      details: `${which}The model is certain of ${rowCount(fit.separatedRows.length)}. The coefficients that depend on them are marked in the table, and the others come from the remaining rows. The likelihood-ratio tests can still be used. Merge rare values, or take the term out.`,
      offer: withoutTerms(design, [term]),
    },
  ]
}

/** The combinations of some factors' levels that have one class only, in words. */
function certainCells(
  { design, frame, y }: Model,
  parts: readonly { readonly predictor: number }[],
): string[] {
  const factors = parts.flatMap(({ predictor }) => {
    const own = design.predictors[predictor]
    return own.kind === 'factor' ? [{ ...own, values: frame.values[predictor] }] : []
  })
  if (factors.length === 0) return []
  const classes = new Map<string, number>()
  y.forEach((value, row) => {
    const cell = factors
      .map(({ variable, levels, values }) => `${variable.column} is ${quoted(levels[values[row]])}`)
      .join(' while ')
    classes.set(cell, (classes.get(cell) ?? value) === value ? value : NaN)
  })
  return [...classes].filter(([, value]) => !Number.isNaN(value)).map(([cell]) => cell)
}

function exactFit(model: Model): Warning[] {
  if (!isExact(model)) return []
  return [
    {
      title: 'Nothing is left to explain',
      finding: `The model gives ${model.response.variable.column} exactly in every row, so it has no standard errors or p-values.`,
      details:
        'Either there are no more rows than coefficients, or the outcome never varies, or it was worked out from these predictors.',
    },
  ]
}

function leftOutTerms({ design }: Model): Warning[] {
  const { constant, unsupported, groupings, formula, required } = design
  const offer = offering('Fit without it', formula)
  const cause = required.some(({ missing }) => missing > 0)
    ? 'The rows with missing values may have had its other values.'
    : 'A predictor that never varies can have no effect.'
  return [
    ...constant.map(({ column }) => ({
      title: 'A predictor has one value',
      finding: `${column} has only one value in the fitted rows, so its terms were left out.`,
      details: cause,
      offer,
    })),
    ...unsupported.map((term) => {
      const isAlone = groupings[groupingAt(groupings, term)].groups.length < 2
      return {
        title: 'A random effect cannot be estimated',
        finding: `${groupLabel(term)} has ${isAlone ? 'fewer than two groups' : 'too few rows for each group'}, so its random effects were left out.`,
        details: isAlone
          ? 'Groups can only be seen to differ if there are several.'
          : 'With no more rows than adjustments, a group cannot be told from chance.',
        offer:
          !isAlone && term.intercept && term.slopes.length > 0
            ? offering(`Fit with only an intercept for each ${groupLabel(term)}`, {
                ...formula,
                groups: [...formula.groups, { ...term, slopes: [] }],
              })
            : offer,
      }
    }),
  ]
}

function redundancy({ design, fit }: Model): Warning[] {
  const columns = fixedColumns(design)
  const terms = [...new Set(fit.redundant.map(({ column }) => columns[column].term))]
  return terms.map((term) => {
    const own = fit.redundant.filter(({ column }) => columns[column].term === term)
    const isWhole = own.length === columns.filter((column) => column.term === term).length
    const sources = [...new Set(own.flatMap(({ on }) => on.map((at) => columns[at].term)))]
    const others = sources.filter((other) => other !== term && other.length > 0).map(termLabel)
    const reason =
      others.length > 0
        ? `it can be worked out from ${listed(others)}`
        : term.length > 1
          ? 'some of its combinations never occur, or follow from the others'
          : 'it never varies'
    return {
      title: 'A redundant term',
      finding: `${termLabel(term)} is ${isWhole ? '' : 'partly '}redundant: ${reason}.`,
      details: `No estimate is possible for ${listed(own.map(({ column }) => columnLabel(design, columns[column])))}.${others.length > 0 ? ' The coefficients of the terms that it follows from include its effect.' : ''}`,
      offer: withoutTerms(design, [term]),
    }
  })
}

function groupFaults(model: Model): Warning[] {
  const { design, fit, y } = model
  if (isExact(model) || fit.separatedRows.length === y.length) return []
  const isDecisive = decisiveGroups(model)
  return design.formula.groups.flatMap((term, at): Warning[] => {
    const group = groupLabel(term)
    const unvarying = term.slopes.find((slope) => !variesWithinGroups(model, term, slope))
    if (unvarying && term.intercept)
      return [
        {
          title: 'A slope that does not vary within its groups',
          finding: `${termLabel(unvarying)} never varies within one ${group}, so no ${group} can have a slope of its own for it.`,
          details: 'A random slope suits only a predictor of which one group has several values.',
          offer: withoutEffect(design, term, unvarying),
        },
      ]
    const { isSingular, covariance } = fit.groups[at]
    if (!isSingular && !isDecisive[at]) return []
    const slope = weakestSlope(model, at)
    const offer = withoutEffect(design, term, slope)
    if (isDecisive[at])
      return [
        {
          title: 'Separation by groups',
          finding: `There is separation: the random effects of ${group} all but decide the class, so their deviation is huge and the estimates are unreliable.`,
          details: `Usually most groups have one class only, or too few rows. If the outcome is a property of each ${group}, analyse one row for each.`,
          offer,
        },
      ]
    const effect = slope.length > 0 ? `the slope of ${termLabel(slope)}` : 'the intercept'
    return [
      {
        title: 'Singular fit',
        finding:
          covariance.length === 1
            ? `The fit is singular: ${effect} varies by ${group} no more than chance would make it, so its deviation is estimated as 0.`
            : `The fit is singular: the data cannot tell the random effects of ${group} apart, so a deviation is estimated as 0, or one effect follows wholly from the others.`,
        details:
          'The model is more complex than the data support. Compare it with the simpler one before you choose.',
        offer,
      },
    ]
  })
}

function variesWithinGroups({ design, frame }: Model, term: GroupTerm, slope: Term): boolean {
  const codes = frame.groups[groupingAt(design.groupings, term)]
  const columns = groupColumns(design, term).filter((own) => termKey(own.term) === termKey(slope))
  return matrixOf(design, columns, frame).some((values) => {
    const first = new Map<number, number>()
    return values.some((value, row) => {
      if (!first.has(codes[row])) first.set(codes[row], value)
      return codes[row] !== NO_GROUP && first.get(codes[row]) !== value
    })
  })
}

function gaps({ design, rows, trainingRows }: Model): Warning[] {
  const gappy = design.required.filter(({ missing }) => missing > 0)
  if (gappy.length === 0) return []
  const isGroup = ({ column }: { column: string }): boolean =>
    !design.predictors.some(({ variable }) => variable.column === column)
  const groups = gappy.filter(isGroup).map(({ column }) => column)
  const counts = gappy.map(({ column, missing }) => `${column} in ${whole(missing)}`)
  return [
    {
      title: 'Rows left out',
      finding: `Rows that have no value for ${gappy.length > 3 ? 'some column of the formula' : gappy.map(({ column }) => column).join(' or ')} were left out of the fit.`,
      details: `That is ${whole(trainingRows - rows.length)} of ${rowCount(trainingRows)}, which leaves ${whole(rows.length)}. A value is missing for ${listed(counts)}.`,
      isHarmless: rows.length >= 0.9 * trainingRows,
      ...(groups.length > 0 && {
        offer: {
          label: `Keep the rows that have no ${listed(groups)}`,
          settings: { missingGroups: 'keep' },
        },
      }),
    },
  ]
}
