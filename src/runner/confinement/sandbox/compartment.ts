import 'ses'
import { inspect } from 'node:util'
import type { Learner } from '../../../sdk'
import { exportedLearner, type PluginExports } from '../../exports'
import { MOST_LOG_CHARACTERS } from '../limits'
import type { Code } from '../messages'
import { guarded } from './guarded'
import { tell } from './pipes'

const loaded = new Map<string, PluginExports>()

/** Freezes JavaScript's own objects, and cuts every way from them to Node. */
export function lockDown(): void {
  lockdown({
    // Otherwise `counts[word] = 1` throws for a word such as "constructor".
    overrideTaming: 'severe',
    // Otherwise `localeCompare` would order words differently than it does for a built-in learner.
    localeTaming: 'unsafe',
    errorTrapping: 'none',
    unhandledRejectionTrapping: 'none',
    reporting: 'none',
  })
}

/** Runs a module, once, where it has JavaScript's own objects and a log, and nothing else. */
export function learnerIn({ id, module, source }: Code): Learner {
  const exports = loaded.get(module + source) ?? evaluate(source)
  loaded.set(module + source, exports)
  return exportedLearner(exports, id)
}

function evaluate(source: string): PluginExports {
  const console = { log, info: log, warn: log, error: log, debug: log }
  const globals = harden({ Float32Array, Float64Array, Intl, console })
  const compartment = new Compartment({ globals, __options__: true })
  // A compartment's globals are several times slower to read than local constants.
  const names = Object.getOwnPropertyNames(compartment.globalThis).filter(
    (name) => name !== 'eval' && name !== 'globalThis',
  )
  const wrapped = `(() => { const { ${names} } = globalThis; return function (exports) {${source}\n} })()`
  const exports = {}
  // Type comments often have `import(…)`, which is otherwise refused wherever it stands.
  compartment.evaluate(wrapped, { __evadeImportExpressionTest__: true })(exports)
  return exports
}

const log = guarded((...parts: unknown[]): void => {
  // An object's own way of being inspected would be handed Node's functions.
  const texts = parts.map((part) =>
    typeof part === 'string' ? part : inspect(part, { customInspect: false }),
  )
  tell({ kind: 'log', text: texts.join(' ').slice(0, MOST_LOG_CHARACTERS) })
})
