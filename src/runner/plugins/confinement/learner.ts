import { outcomesOf } from '../../../core/learners/suitability'
import type {
  Context,
  Labelled,
  Learner,
  OutcomeKind,
  Prediction,
  Table,
  Tried,
  View,
} from '../../../sdk'
import {
  checkedAccount,
  checkedEstimate,
  checkedNeighbours,
} from '../../../sdk/conformance/answers'
import type { RegisteredLearner } from '../registry'
import { checkedPredictions, checkedRows, checkedSummary } from './answers'
import type { Manner, Member, PackedPredictions } from './messages'
import { isObject } from './plain'
import type { ConfinedPlugin } from './plugin'
import { checkedViews } from './views'

/** What each model was trained on. A built-in learner takes an installed one's answers on trust. */
const trainedOn = new WeakMap<object, { outcome: OutcomeKind; classes: number }>()

/** Stands in for an installed learner: each call goes to its sandbox, and each answer is checked. */
export function confinedLearner(
  plugin: ConfinedPlugin,
  registered: RegisteredLearner,
  manner: Manner,
): Learner {
  const members = plugin.load(registered)
  const call = plugin.call.bind(plugin, { registered, manner, keys: new WeakMap() })
  const optional = <Value>(member: Member, value: Value): Value | undefined =>
    members.includes(member) ? value : undefined

  const counting = (model: unknown, { outcome = 'class', classes }: Labelled): unknown => {
    if (isObject(model)) trainedOn.set(model, { outcome, classes: classes.values.length })
    return model
  }
  const predicting =
    (member: Member) =>
    (model: unknown, items: Table, context: Context): Iterable<Prediction> => {
      const known = isObject(model) ? trainedOn.get(model) : undefined
      const outcomes = known ? [known.outcome] : outcomesOf(registered.manifest)
      const packed = call(member, model, [items, outcomes], context) as PackedPredictions
      return checkedPredictions(packed, known?.classes) as Iterable<Prediction>
    }
  const viewing = (member: Member, model: unknown, input: unknown[], context: Context): View[] =>
    checkedViews(call(member, model, input, context))

  return {
    train: (data, settings, context) =>
      counting(call('train', undefined, [data, settings], context), data),
    predict: predicting('predict'),
    predictEach: optional('predictEach', (data, candidates, items, context) =>
      checkedEach(call('predictEach', undefined, [data, candidates, items], context), data),
    ),
    summarise: (model) => checkedSummary(call('summarise', model, [])),
    views: optional('views', (model, context) => viewing('views', model, [], context)),
    explain: optional('explain', (model, items, context, row) =>
      viewing('explain', model, [items, row], context),
    ),
    neighbours: optional('neighbours', (model, items, context) =>
      checkedNeighbours(call('neighbours', model, [items], context), items.rows),
    ),
    covered: optional('covered', (model, list, rule, items, context) =>
      checkedRows(call('covered', model, [list, rule, items], context), items.rows, 'covered'),
    ),
    withRules: optional('withRules', (model, list, data, context) =>
      counting(call('withRules', model, [list, data], context), data),
    ),
    withExamples: optional('withExamples', (model, data, context) =>
      counting(call('withExamples', model, [data], context), data),
    ),
    average: optional('average', (model, items, context, label) =>
      checkedEstimate(call('average', model, [items, label], context)),
    ),
    account: optional('account', (model, context) =>
      checkedAccount(call('account', model, [], context)),
    ),
    leaveOneOut: optional('leaveOneOut.predict', {
      predict: predicting('leaveOneOut.predict'),
      predictEach: optional('leaveOneOut.predictEach', (data, candidates, context) =>
        checkedEach(call('leaveOneOut.predictEach', undefined, [data, candidates], context), data),
      ),
      retrained: optional('leaveOneOut.retrained', (model, data, context) =>
        checkedRows(call('leaveOneOut.retrained', model, [data], context), data.rows, 'retrained'),
      ),
      explain: optional('leaveOneOut.explain', (model, data, row, context) =>
        viewing('leaveOneOut.explain', model, [data, row], context),
      ),
      neighbours: optional('leaveOneOut.neighbours', (model, data, context) =>
        checkedNeighbours(call('leaveOneOut.neighbours', model, [data], context), data.rows),
      ),
    }),
  }
}

function checkedEach(each: unknown, { classes }: Labelled): Tried[] {
  return (each as [number, PackedPredictions, unknown][]).map(([candidate, packed, summary]) => [
    candidate,
    checkedPredictions(packed, classes.values.length) as Iterable<Prediction>,
    summary === undefined ? undefined : checkedSummary(summary),
  ])
}
