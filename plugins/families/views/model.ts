import type { BarChartView, RuleListView } from '../../../src/sdk'
import { rulePartsOf } from '../../library/rules/parts'
import { ruleAt } from '../conditions'
import type { Model } from '../model'
import type { Wording } from './wording'

export function listView(model: Model, { id, one, many, tie }: Wording): RuleListView {
  const places = [...model.labels.keys()]
  const columns = Object.values(model.figures)
  const name = one.toLowerCase()
  const members =
    'Members' in model.figures
      ? ` Members are the instances that a ${name} was made from. It can cover others too, of any class.`
      : ''
  return {
    kind: 'rule-list',
    id,
    title: many,
    note: `An item takes the class of the nearest ${name}, even if none covers it. Of equally near ones, that is ${tie}.${members}`,
    wording: 'if-then',
    rules: places.map((place) => ruleAt(model, place)),
    columns: Object.keys(model.figures),
    figures: places.map((place) => columns.map((column) => column[place])),
  }
}

export function editableListView(model: Model, wording: Wording): RuleListView {
  const features = model.features.map(
    ({ name, metric, values }) =>
      ({ name, values, type: metric === 'numeric' ? metric : 'text' }) as const,
  )
  const parts = rulePartsOf({ features, classes: { values: model.classes } })
  return { ...listView(model, wording), parts }
}

export function weightView({ features }: Model): BarChartView {
  return {
    kind: 'bar-chart',
    title: 'Feature weights',
    note: 'The heavier a feature, the more a mismatch on it counts.',
    measure: 'Weight',
    bars: features.map(({ name, weight }) => ({ label: name, value: weight })),
  }
}
