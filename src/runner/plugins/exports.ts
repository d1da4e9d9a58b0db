import type { Learner } from '../../sdk'

/** What a plugin's module fills in when it runs. */
export interface PluginExports {
  learners?: Readonly<Record<string, Learner | undefined>>
}

export function exportedLearner(exports: PluginExports, id: string): Learner {
  const learner = exports.learners?.[id]
  if (!learner) throw new Error(`its plugin exports no learner "${id}".`)
  return learner
}

type Method = (...input: unknown[]) => unknown

/** @param member Such as `train` or `leaveOneOut.predict`. */
export function methodOf(learner: Learner, member: string): Method | undefined {
  const [first, second] = member.split('.')
  const owner: unknown = second ? learner.leaveOneOut : learner
  const method = (owner as Record<string, unknown> | undefined)?.[second ?? first]
  return typeof method === 'function'
    ? (...input) => Reflect.apply(method, owner, input)
    : undefined
}
