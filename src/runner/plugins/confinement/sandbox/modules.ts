import { inspect } from 'node:util'
import { Script } from 'node:vm'
import type { Learner } from '../../../../sdk'
import { exportedLearner, type PluginExports } from '../../exports'
import { MOST_LOG_CHARACTERS } from '../limits'
import type { Code } from '../messages'
import { guarded } from './guarded'
import { tell } from './pipes'
import { scriptName } from './places'
import { Realm } from './realm'

/** A learner, and the realm in which its module has run. */
export interface Instance {
  readonly realm: Realm
  readonly learner: Learner
}

type Wrapper = (globals: object, console: object) => (exports: PluginExports) => void

/** A module is compiled once, however many realms it runs in. */
const compiled = new Map<string, { source: string; script: Script }>()
const loaded = new WeakMap<Realm, Map<Script, PluginExports>>()

/** A learner that has seen nothing yet. */
export function freshInstance(code: Code): Instance {
  const realm = new Realm()
  return { realm, learner: learnerIn(realm, code) }
}

/** Runs a module, once in a realm, where it has JavaScript's own objects and a log, and nothing else. */
export function learnerIn(realm: Realm, code: Code): Learner {
  const script = scriptOf(code, realm)
  const modules = loaded.get(realm) ?? new Map<Script, PluginExports>()
  const exports = modules.get(script) ?? evaluate(script, realm)
  loaded.set(realm, modules.set(script, exports))
  return exportedLearner(exports, code.id)
}

function scriptOf({ module, source }: Code, { globals }: Realm): Script {
  const known = compiled.get(module)
  if (known?.source === source) return known.script
  // A realm's globals are many times slower to read than local constants.
  const names = Object.keys(globals).filter((name) => name !== 'eval')
  const script = new Script(`(({ ${names} }, console) => function (exports) {${source}\n})`, {
    filename: scriptName(source),
  })
  compiled.set(module, { source, script })
  return script
}

function evaluate(script: Script, realm: Realm): PluginExports {
  const console = harden({ log, info: log, warn: log, error: log, debug: log })
  const exports = realm.adopted({})
  const wrapper = realm.run(script) as Wrapper
  wrapper(realm.globals, console)(exports)
  return exports
}

const log = guarded((...parts: unknown[]): void => {
  // An object's own way of being inspected would be handed Node's functions.
  const strings = parts.map((part) =>
    typeof part === 'string' ? part : inspect(part, { customInspect: false }),
  )
  tell({ kind: 'log', text: strings.join(' ').slice(0, MOST_LOG_CHARACTERS) })
})
