// Helpers and the command's workers only read their data, so all of them can read one copy of its typed arrays.
type Numbers = Int32Array<ArrayBufferLike>

/** How many numbers and strings some plain data has. */
export function cellsIn(data: unknown): number {
  let cells = 0
  mapped(data, (array) => {
    cells += array.length
    return array
  })
  return cells
}

/** A copy of plain data whose typed arrays go to another thread without being copied again. */
export function inSharedMemory<Data>(data: Data): Data {
  return mapped(data, (array) => {
    if (Array.isArray(array)) return array
    const Kind = array.constructor as new (buffer: SharedArrayBuffer) => Numbers
    const copy = new Kind(new SharedArrayBuffer(array.byteLength))
    copy.set(array)
    return copy
  })
}

/** Replaces each typed array and each list of strings. What occurs twice is still one thing. */
function mapped<Data>(data: Data, replace: (array: Numbers | string[]) => unknown): Data {
  const copies = new Map<object, unknown>()
  const copy = (part: unknown): unknown => {
    if (typeof part !== 'object' || part === null) return part
    if (!copies.has(part)) copies.set(part, copyOf(part))
    return copies.get(part)
  }
  const copyOf = (part: object): unknown => {
    if (ArrayBuffer.isView(part) && !Buffer.isBuffer(part)) return replace(part as Numbers)
    if (Array.isArray(part)) return typeof part[0] === 'string' ? replace(part) : part.map(copy)
    if (Object.getPrototypeOf(part) !== Object.prototype) return part
    return Object.fromEntries(Object.entries(part).map(([key, inner]) => [key, copy(inner)]))
  }
  return copy(data) as Data
}
