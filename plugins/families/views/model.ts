import type { BarChartView, RuleListView, ValueClassesView } from '../../../src/sdk'
import type { Feature } from '../../library/features'
import { rulePartsOf } from '../../library/rules/parts'
import type { Model } from '../model'
import { familyTable, type Families, type ShownSide } from './family-table'
import { familyAt } from './shown'
import { valueClassViews } from './value-classes'
import type { Wording } from './wording'

/** The boxes of an edited model have no sides here, since the user's conditions take their place. */
function familiesOf(model: Model, wording: Wording): Omit<Families, 'note'> {
  const { features, figures, labels, written } = model
  return {
    wording,
    features: features.map(({ name }) => name),
    columns: Object.keys(figures),
    families: Array.from(labels, (_, place) => familyAt(model, place, written && [])),
  }
}

export function valueClassesOf(model: Model, wording: Wording): ValueClassesView[] {
  const shown = familiesOf(model, wording)
  if (model.occurrences) return valueClassViews(shown)
  // A box says only which values it has, so each of them counts once.
  const once = (side: ShownSide): ShownSide =>
    side && 'values' in side ? { ...side, counts: side.values.map(() => 1) } : side
  const families = shown.families.map(({ sides }) => ({ sides: sides.map(once) }))
  return valueClassViews({ ...shown, families })
}

export function listView(model: Model, wording: Wording): RuleListView {
  const { written, figures } = model
  const name = wording.one.toLowerCase()
  const members =
    'Members' in figures
      ? ` Members are the instances that a ${name} was made from. It can cover others too, of any class.`
      : ''
  const table = familyTable({
    ...familiesOf(model, wording),
    note: `An item takes the class of the nearest ${name}, even if none covers it. Of equally near ones, that is ${wording.tie}.${members}`,
  })
  // A rule tests few of the features, and reads better as a sentence.
  const sentences = { ...table, noun: undefined, features: undefined }
  return { ...(wording.id === 'rules' ? sentences : table), ...(written && { rules: written }) }
}

export function editableListView(model: Model, wording: Wording): RuleListView {
  const features = model.features.map(
    ({ name, metric, values }) =>
      ({ name, values, type: metric === 'numeric' ? metric : 'text' }) as const,
  )
  const parts = rulePartsOf({ features, classes: { values: model.classes } })
  return { ...listView(model, wording), parts }
}

export function weightView({
  features,
}: {
  readonly features: readonly Pick<Feature, 'name' | 'weight'>[]
}): BarChartView {
  return {
    kind: 'bar-chart',
    title: 'Feature weights',
    note: 'The heavier a feature, the more a mismatch on it counts.',
    along: 'Feature',
    measure: 'Weight',
    bars: features.map(({ name, weight }) => ({ label: name, value: weight })),
  }
}
