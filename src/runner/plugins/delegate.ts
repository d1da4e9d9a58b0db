import { messageOf } from '../../core/errors'
import type { Context, Delegate, Learner, OutcomeKind, Settings, View } from '../../sdk'
import { explainRow } from './predictor'

/** For each outcome: a delegate's settings with that outcome's defaults, or why it cannot learn it. */
export type SettingsByOutcome = Readonly<Record<OutcomeKind, Settings | string>>

export function delegateOf(
  learner: Learner,
  byOutcome: SettingsByOutcome,
  context: Context,
): Delegate {
  return {
    train(data) {
      const settings = byOutcome[data.outcome ?? 'class']
      if (typeof settings === 'string') throw new Error(settings)
      return learner.train(data, settings, context)
    },
    predict: (model, items) => learner.predict(model, items, context),
    summarise: (model) => learner.summarise(model),
    views: (model) => (learner.views?.(model, context) ?? []).map(asInner),
    explain: (model, items, row) => explainRow(learner, model, items, row, context).map(asInner),
  }
}

/** A delegate's rows need not be its caller's, so a caller that passes the view on cites no wrong ones. */
function asInner(view: View): View {
  if (view.kind !== 'table' && view.kind !== 'rule-list') return view
  const { examples, ...own } = view
  return { ...own, innerExamples: examples }
}

/** Puts a delegate's name on its faults, which would otherwise seem to be its caller's. */
export function named(name: string, load: () => Delegate): Delegate {
  const naming = <Result>(work: () => Result): Result => {
    try {
      return work()
    } catch (error) {
      throw new Error(`${name} stopped: ${messageOf(error)}`, { cause: error })
    }
  }
  const delegate = naming(load)
  return {
    train: (data) => naming(() => delegate.train(data)),
    predict: (model, items) => naming(() => delegate.predict(model, items)),
    summarise: (model) => naming(() => delegate.summarise(model)),
    views: (model) => naming(() => delegate.views(model)),
    explain: (model, items, row) => naming(() => delegate.explain(model, items, row)),
  }
}
