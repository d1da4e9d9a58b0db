import { readFileSync } from 'node:fs'
import { compileFunction } from 'node:vm'
import type { Learner } from '../sdk'
import type { RegisteredLearner } from './registry'

interface PluginExports {
  learners?: Readonly<Record<string, Learner | undefined>>
}

/** A process keeps the modules that it has run, so that its later jobs get optimised code. */
const loaded = new Map<string, PluginExports>()

/** The one place where plugin code starts to run. A module gets `exports`, and no `require`. */
export function loadLearner({ manifest, module }: RegisteredLearner): Learner {
  let exports = loaded.get(module)
  if (!exports) {
    exports = {}
    const source = readFileSync(module, 'utf8')
    compileFunction(source, ['exports'], { filename: module }).call(undefined, exports)
    loaded.set(module, exports)
  }
  const learner = exports.learners?.[manifest.id]
  if (!learner) throw new Error(`its plugin exports no learner "${manifest.id}".`)
  return learner
}
