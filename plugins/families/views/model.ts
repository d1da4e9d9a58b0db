import { MISSING, type BarChartView, type RuleListView, type RuleParts } from '../../../src/sdk'
import { ruleAt } from '../conditions'
import type { Model } from '../model'
import type { Wording } from './wording'

export function listView(model: Model, { id, one, many, tie }: Wording): RuleListView {
  const places = [...model.labels.keys()]
  const columns = Object.values(model.figures)
  return {
    kind: 'rule-list',
    id,
    title: many,
    note: `An item takes the class of the nearest ${one.toLowerCase()}, even if none covers it. Of equally near ones, that is ${tie}.`,
    wording: 'if-then',
    rules: places.map((place) => ruleAt(model, place)),
    columns: Object.keys(model.figures),
    figures: places.map((place) => columns.map((column) => column[place])),
  }
}

export function editableListView(model: Model, wording: Wording): RuleListView {
  const subjects: RuleParts['subjects'] = model.features.map(({ name, metric, values }) =>
    metric === 'numeric'
      ? { name, type: 'numeric' }
      : { name, type: 'text', values: values.filter((value) => value !== MISSING).sort() },
  )
  return { ...listView(model, wording), parts: { subjects, outcomes: model.classes } }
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
