// A plugin has a set of JavaScript's objects to itself, with nothing of Node's. They are not frozen,
// since V8 then writes to arrays several times more slowly. The sandbox's own set is frozen instead.
import 'ses'
import { types } from 'node:util'
import { createContext, runInContext } from 'node:vm'

/** Makes this side's objects safe to hand over: none can be changed, or leads to Node. */
export function lockDown(): void {
  lockdown({ errorTrapping: 'none', unhandledRejectionTrapping: 'none', reporting: 'none' })
  harden([Float32Array, Float64Array])
}

export const realm = createContext(Object.create(null), { codeGeneration: { wasm: false } })

/** The realm's globals, as they are before any plugin has run. */
export const globals: typeof globalThis = runInContext(
  `for (const name of ['WebAssembly', 'SharedArrayBuffer', 'Atomics', 'console']) delete globalThis[name]
  Math.random = () => { throw new Error('it used Math.random() in place of context.random().') }
  Object.fromEntries(Object.getOwnPropertyNames(globalThis).map((name) => [name, globalThis[name]]))`,
  realm,
)

/** Given another realm's array, it makes one of its own. A plugin can replace its `call`. */
const { map } = globals.Array.prototype
const { fromEntries } = globals.Object

/** A copy of plain data that is made of the realm's own objects. */
export function adopted<Value>(value: Value): Value {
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
