import type { Condition, Labelled, Rule, RuleList } from '../../src/sdk'
import { Coverage } from '../library/rules/coverage'
import { boxesOf, ruleAt } from './conditions'
import type { Tested } from './evidence'
import { Pooled } from './hapaxes'
import { figure, type OrderedModel } from './model'
import { rated, type Precedence } from './precedence'

export function testedFigures(records: readonly Tested[]): OrderedModel['figures'] {
  return {
    Covers: figure(records, ({ covered }) => covered),
    Errors: figure(records, ({ covered, correct }) => covered - correct),
  }
}

/** A copy of a model with the user's list, counted on `data`. */
export function edited<Kind extends OrderedModel>(
  model: Kind,
  { rules }: RuleList,
  data: Labelled,
  precedence: Precedence,
): Kind {
  const labels = Int32Array.from(rules, ({ outcome }) => {
    const label = model.classes.indexOf(outcome)
    if (label < 0) throw new Error(`a rule gives "${outcome}", which is not a class.`)
    return label
  })
  const coverage = new Coverage(data)
  const records = rules.map(({ conditions }, place) => {
    const rows = coverage.rows(conditions)
    const correct = rows.filter((row) => data.classes.codes[row] === labels[place]).length
    return { covered: rows.length, correct }
  })
  const pooled = new Pooled(model, data)
  const entries = boxesOf(rules, model.features, data).map((box, place) => ({
    box: pooled.pool(box),
    label: labels[place],
  }))
  const merits = figure(rated(entries, precedence, pooled), ({ merit }) => merit)
  return {
    ...model,
    // They are those of the boxes as they were learned.
    examples: undefined,
    ...(model.penalties && { penalties: keptPenalties(model, model.penalties, rules) }),
    boxes: [],
    written: rules,
    labels,
    merits,
    figures: testedFigures(records),
  }
}

/** A box keeps its penalty wherever it moves. One that is changed or added has none. */
function keptPenalties(
  model: OrderedModel,
  penalties: Float64Array,
  rules: readonly Rule[],
): Float64Array {
  const entriesOf = (condition: Condition): unknown =>
    Object.entries(
      'oneOf' in condition ? { ...condition, oneOf: condition.oneOf.toSorted() } : condition,
    ).sort()
  const keyOf = ({ conditions, outcome }: Rule): string =>
    JSON.stringify([outcome, conditions.map(entriesOf)])
  const known = new Map<string, number[]>()
  penalties.forEach((penalty, place) => {
    const key = keyOf(ruleAt(model, place))
    known.set(key, [...(known.get(key) ?? []), penalty])
  })
  return figure(rules, (rule) => known.get(keyOf(rule))?.shift() ?? 1)
}
