// A plugin has a set of JavaScript's objects to itself, with nothing of Node's. They are not frozen,
// since V8 then writes to arrays several times more slowly. The sandbox's own set is frozen instead.
import 'ses'
import { types } from 'node:util'
import { createContext, Script, type Context } from 'node:vm'
import { SCRIPT_PREFIX } from './places'

/** Makes this side's objects safe to hand over: none can be changed, or leads to Node. */
export function lockDown(): void {
  lockdown({ errorTrapping: 'none', unhandledRejectionTrapping: 'none', reporting: 'none' })
  harden([Float32Array, Float64Array])
}

const SET_UP = new Script(
  `for (const name of ['SharedArrayBuffer', 'Atomics', 'console']) delete globalThis[name]
  // These two are Node's own code, and would answer with its objects.
  delete WebAssembly.compileStreaming
  delete WebAssembly.instantiateStreaming
  Math.random = () => { throw new Error('it used Math.random() in place of context.random().') }
  // A stack has only the places in plugins' code.
  Error.prepareStackTrace = (_, frames) => frames
    .filter((frame) => frame.getFileName()?.startsWith('${SCRIPT_PREFIX}'))
    .map((frame) => [frame.getFileName(), frame.getLineNumber(), frame.getColumnNumber()].join(':'))
    .join('\\n')
  Object.fromEntries(Object.getOwnPropertyNames(globalThis).map((name) => [name, globalThis[name]]))`,
)

/** A new set of JavaScript's objects. Whatever a plugin leaves in one, no other realm can see. */
export class Realm {
  /** As they are before any plugin has run. */
  readonly globals: typeof globalThis
  private readonly context: Context = createContext(Object.create(null))
  /** Given another realm's array, it makes one of its own. A plugin can replace its `call`. */
  private readonly map: unknown[]['map']
  private readonly fromEntries: ObjectConstructor['fromEntries']

  constructor() {
    this.globals = this.run(SET_UP) as typeof globalThis
    this.map = this.globals.Array.prototype.map
    this.fromEntries = this.globals.Object.fromEntries
  }

  run(script: Script): unknown {
    return script.runInContext(this.context)
  }

  /** A copy of plain data that is made of the realm's own objects. */
  adopted<Value>(value: Value): Value {
    const { globals, map, fromEntries } = this
    const copies = new Map<object, unknown>()
    const copy = (part: unknown): unknown => {
      if (typeof part !== 'object' || part === null) return part
      if (!copies.has(part)) copies.set(part, copyOf(part))
      return copies.get(part)
    }
    const copyOf = (part: object): unknown => {
      if (types.isTypedArray(part))
        return new globals[part[Symbol.toStringTag] as 'Int32Array'](part as Int32Array)
      if (Array.isArray(part)) return Reflect.apply(map, part, [copy])
      return fromEntries(Object.entries(part).map(([key, entry]) => [key, copy(entry)]))
    }
    return copy(value) as Value
  }
}
