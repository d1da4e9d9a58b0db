import type { Context, TextView, View } from '../../../src/sdk'
import { isExact, likeliestFit, type Model } from '../model'
import { effectsView } from './effects'
import { coefficientTable, collinearityTable, termTests } from './fixed-effects'
import { adjustmentViews, deviationTable } from './groups'
import { fitTable, fittedOf, residualPlots } from './quality'
import { collinearity, warningsOf } from './warnings'

export function viewsOf(model: Model, context: Context): View[] {
  const warnings = [...warningsOf(model), ...collinearity(model)].map(
    ({ title, finding, details, offer, isHarmless }): TextView => ({
      kind: 'text',
      title,
      paragraphs: [finding, details],
      warning: !isHarmless,
      ...(offer && { offer }),
    }),
  )
  if (isExact(model)) return [...warnings, coefficientTable(model)]
  const [likeliest, fitted] = [likeliestFit(model), fittedOf(model)]
  const hasGroups = model.fit.separatedRows.length < model.y.length
  return [
    ...warnings,
    ...effectsView(model),
    coefficientTable(model),
    ...termTests(model, likeliest, context),
    ...(hasGroups ? deviationTable(model) : []),
    fitTable(model, likeliest, fitted),
    ...collinearityTable(model),
    ...residualPlots(model, fitted),
    ...(hasGroups ? adjustmentViews(model) : []),
  ]
}
