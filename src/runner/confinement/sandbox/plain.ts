import { types } from 'node:util'
import { whole } from '../../../core/wording'
import { MOST_DEPTH } from '../limits'

/** About what Kindred's side needs for each value that is not in a typed array. */
const VALUE_BYTES = 32
const SHAPE = ['buffer', 'byteOffset', 'byteLength', 'constructor', Symbol.toStringTag]

const TYPED_ARRAYS = new Set<unknown>(
  [
    ...[Int8Array, Int16Array, Int32Array, Float32Array, Float64Array],
    ...[Uint8Array, Uint8ClampedArray, Uint16Array, Uint32Array, BigInt64Array, BigUint64Array],
  ].map(({ prototype }) => prototype),
)

/**
 * Refuses what a copy or a saved file would not give back as it is, and what is too large. A part
 * that is used twice counts twice, as it does in a file.
 */
export function checkPlain(value: unknown, noun: string, megabytes: number): unknown {
  let bytes = 0
  const refusal = (fault: string): Error => new Error(`its ${noun} is not plain data: ${fault}.`)
  const count = (more: number): void => {
    bytes += more
    if (bytes > megabytes * 1e6)
      throw new Error(`its ${noun} is larger than ${whole(megabytes)} MB.`)
  }

  const visit = (part: unknown, depth: number): void => {
    if (typeof part === 'string') return count(part.length)
    if (typeof part === 'function' || typeof part === 'symbol' || typeof part === 'bigint') {
      throw refusal(`it has a ${typeof part}`)
    }
    if (typeof part !== 'object' || part === null) return
    if (types.isProxy(part)) throw refusal('it has a proxy')
    if (depth > MOST_DEPTH) {
      throw refusal(`it contains itself, or is more than ${whole(MOST_DEPTH)} levels deep`)
    }
    const prototype = Object.getPrototypeOf(part)
    if (types.isTypedArray(part) && TYPED_ARRAYS.has(prototype)) {
      // Copying reads these, and must get the array's true ones.
      if (SHAPE.some((key) => Object.hasOwn(part, key))) throw refusal('it has an altered array')
      return count(part.byteLength)
    }
    const isArray = Array.isArray(part) && prototype === Array.prototype
    if (!isArray && prototype !== Object.prototype && prototype !== null) {
      throw refusal('it has a Map, a Set, a promise or another instance of a class')
    }
    // The length of a sparse array is more than the number of its keys.
    if (isArray) count(VALUE_BYTES * part.length)
    const keys = Object.keys(part)
    count(VALUE_BYTES * Math.max(0, keys.length - (isArray ? part.length : 0)))
    for (const key of keys) {
      const property = Object.getOwnPropertyDescriptor(part, key)
      if (property?.get) throw refusal('it has a getter')
      if (!isArray) count(key.length)
      visit(property?.value, depth + 1)
    }
  }

  visit(value, 0)
  return value
}
