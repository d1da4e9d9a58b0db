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
