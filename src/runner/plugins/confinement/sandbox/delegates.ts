// The learners that a plugin calls on. They run in its sandbox, under its limits.
import type { Context, Delegate, OutcomeKind, Prediction, Settings } from '../../../../sdk'
import { checkedForms, checkedNumber } from '../../../../sdk/conformance/answers'
import { inOnePart, type InParts } from '../../../parts'
import { delegateOf, named } from '../../delegate'
import { withParts } from '../../part-rules'
import { allowanceFor, MOST_SUMMARY_MEGABYTES } from '../limits'
import type { Code, LearnerReply } from '../messages'
import { checkPlain, isObject } from '../plain'
import { guarded } from './guarded'
import { freshInstance, learnerIn, type Instance } from './modules'
import { ask } from './pipes'
import type { Realm } from './realm'

type Services = Omit<Context, 'learner' | 'inParts'>

/** A number or a form is checked as it passes, so that a fault is put down to the right learner. */
const CHECKED = { class: (given: Prediction) => given, number: checkedNumber, form: checkedForms }

const CHOICE = { noun: 'choice of a learner', megabytes: MOST_SUMMARY_MEGABYTES }

/** The context of code that runs in this realm. */
export function contextIn(realm: Realm, cut: InParts, services: Services): Context {
  const delegates = new Map<string, Delegate>()
  const inner = { ...services, progress: () => {} }
  const context = {
    ...services,
    learner: ((id: string, settings: Settings = {}) => {
      checkPlain([id, settings], CHOICE, realm.globals)
      const key = JSON.stringify([id, settings])
      const delegate = delegates.get(key) ?? delegateFor(id, settings, realm, inner)
      delegates.set(key, delegate)
      return delegate
    }) as Context['learner'],
  }
  const { random, note, learner, inParts } = withParts(context, cut)
  return harden({
    progress: services.progress,
    random: guarded(random),
    note: guarded((message) => note(String(message))),
    learner: guarded(learner) as Context['learner'],
    inParts: guarded(inParts) as InParts,
  })
}

/** A built-in learner remembers nothing, so it can share its caller's realm and needs no copies. */
function delegateFor(id: string, chosen: Settings, caller: Realm, services: Services): Delegate {
  const reply = ask({ kind: 'learner', id, settings: chosen }) as LearnerReply
  if ('problem' in reply) throw new Error(reply.problem)
  const { name, code, isBuiltIn, settings } = reply
  const bound = ({ realm, learner }: Instance): Delegate =>
    delegateOf(learner, realm.adopted(settings), contextIn(realm, inOnePart, services))
  return named(name, () =>
    isBuiltIn
      ? bound({ realm: caller, learner: learnerIn(caller, code) })
      : apart(code, caller, bound),
  )
}

/** Gives each model of an installed learner a fresh instance, and copies what passes to and fro. */
function apart(code: Code, caller: Realm, bound: (instance: Instance) => Delegate): Delegate {
  const fresh = (
    model?: unknown,
  ): { realm: Realm; own: Delegate; model: unknown; outcome?: OutcomeKind } => {
    const instance = freshInstance(code)
    return { realm: instance.realm, own: bound(instance), model: instance.realm.adopted(model) }
  }
  const lodged = new WeakMap<object, ReturnType<typeof fresh>>()
  const using = <Result>(
    given: unknown,
    work: (used: ReturnType<typeof fresh>) => Result,
  ): Result => {
    const used = (isObject(given) && lodged.get(given)) || fresh(given)
    if (isObject(given)) lodged.set(given, used)
    return caller.adopted(work(used))
  }
  return {
    train(data) {
      const { realm, own } = fresh()
      const model = checkPlain(own.train(realm.adopted(data)), allowanceFor('train'), realm.globals)
      const copy = caller.adopted(model)
      if (isObject(copy)) lodged.set(copy, { realm, own, model, outcome: data.outcome })
      return copy
    },
    predict: (given, items) =>
      using(given, ({ realm, own, model, outcome = 'class' }) =>
        Array.from(
          own.predict(model, realm.adopted(items)),
          (one) => CHECKED[outcome](one) as Prediction,
        ),
      ),
    summarise: (given) => using(given, ({ own, model }) => own.summarise(model)),
    views: (given) => using(given, ({ own, model }) => own.views(model)),
    explain: (given, items, row) =>
      using(given, ({ realm, own, model }) => own.explain(model, realm.adopted(items), row)),
  }
}
