// Natural classes are a way to read a learner's sets of values, and are no part of its model.
import { naturalClassesIn } from '../../sdk'
import type { Column, Condition, FeatureTable, Rule, RuleList, View } from '../../sdk'

/** @param features With their values in the training data, which are their inventories. */
export function withNaturalClasses(
  views: readonly View[],
  features: readonly Pick<Column, 'name' | 'values'>[],
  table?: FeatureTable,
): View[] {
  let classOf: ReturnType<typeof naturalClassesIn> | undefined
  const nameOf = (column: string, values: readonly string[]): string | undefined =>
    (classOf ??= naturalClassesIn(features, table))(column, values)
  const named = (condition: Condition): Condition => {
    const values =
      'oneOf' in condition ? condition.oneOf : 'noneOf' in condition && condition.noneOf
    if (!values || values.length < 2) return condition
    const naturalClass = nameOf(condition.subject, values)
    return naturalClass ? { ...condition, naturalClass } : condition
  }
  return views.map((view) => {
    if (view.kind === 'rule-list') return { ...view, rules: mapConditions(view.rules, named) }
    if (view.kind === 'value-classes') {
      // A group may have values that one of its features lacks, so the fullest one names it.
      const [fullest] = features
        .filter(({ name }) => view.features.includes(name))
        .sort((a, b) => b.values.length - a.values.length)
      const classes = view.classes.map((group) => {
        const naturalClass = fullest && nameOf(fullest.name, group.values)
        return naturalClass ? { ...group, naturalClass } : group
      })
      return { ...view, classes }
    }
    if (view.kind !== 'tree') return view
    const nodes = view.nodes.map((node) =>
      node.condition ? { ...node, condition: named(node.condition) } : node,
    )
    return { ...view, nodes }
  })
}

/** A list that was edited from a view, as its learner would have written it. */
export function withoutNaturalClasses(list: RuleList): RuleList {
  const plain = (condition: Condition): Condition => {
    const { subject } = condition
    if ('oneOf' in condition) return { subject, oneOf: condition.oneOf }
    return 'noneOf' in condition ? { subject, noneOf: condition.noneOf } : condition
  }
  return { ...list, rules: mapConditions(list.rules, plain) }
}

function mapConditions(rules: readonly Rule[], change: (one: Condition) => Condition): Rule[] {
  return rules.map((rule) => ({ ...rule, conditions: rule.conditions.map(change) }))
}
