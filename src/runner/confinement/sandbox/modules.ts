import { inspect } from 'node:util'
import { runInContext } from 'node:vm'
import type { Learner } from '../../../sdk'
import { exportedLearner, type PluginExports } from '../../plugins/exports'
import { MOST_LOG_CHARACTERS } from '../limits'
import type { Code } from '../messages'
import { guarded } from './guarded'
import { tell } from './pipes'
import { adopted, globals, realm } from './realm'

const loaded = new Map<string, { source: string; exports: PluginExports }>()

/** Runs a module, once, where it has JavaScript's own objects and a log, and nothing else. */
export function learnerIn({ id, module, source }: Code): Learner {
  const known = loaded.get(module)
  const exports = known?.source === source ? known.exports : evaluate(source)
  loaded.set(module, { source, exports })
  return exportedLearner(exports, id)
}

function evaluate(source: string): PluginExports {
  // A realm's globals are many times slower to read than local constants.
  const names = Object.keys(globals).filter((name) => name !== 'eval')
  const wrapped = `(({ ${names} }, console) => function (exports) {${source}\n})`
  const console = harden({ log, info: log, warn: log, error: log, debug: log })
  const exports = adopted({})
  runInContext(wrapped, realm)(globals, console)(exports)
  return exports
}

const log = guarded((...parts: unknown[]): void => {
  // An object's own way of being inspected would be handed Node's functions.
  const texts = parts.map((part) =>
    typeof part === 'string' ? part : inspect(part, { customInspect: false }),
  )
  tell({ kind: 'log', text: texts.join(' ').slice(0, MOST_LOG_CHARACTERS) })
})
