// Runs a kernel: a module of WebAssembly that works on arrays in a memory of its own.

interface ArrayType<Items> {
  readonly BYTES_PER_ELEMENT: number
  new (buffer: ArrayBuffer, offset: number, length: number): Items
}

/** The type and length of each of a kernel's arrays, by name. */
export type Layout<Arrays> = {
  readonly [Name in keyof Arrays]: readonly [type: ArrayType<Arrays[Name]>, length: number]
}

/** Where an array starts in a kernel's memory. */
export type Address = number

export interface Kernel<Functions, Arrays> {
  readonly functions: Functions
  readonly arrays: Arrays
  readonly addresses: Readonly<Record<keyof Arrays, Address>>
}

const PAGE_BYTES = 2 ** 16
/** Of the 4 GiB that a kernel can address. */
const MOST_BYTES = 4e9
/** A cache line. As much is left free after each array, where a vector may overshoot. */
const ALIGNMENT = 64
export const ROWS_IN_A_LOT = 256

const modules = new WeakMap<Uint8Array, WebAssembly.Module>()

/**
 * Starts a kernel afresh, with its arrays all zeros. A variable that it exports gets the address
 * of the array of that name, or else the constant of that name.
 */
export function startKernel<Functions, Arrays>(
  code: Uint8Array<ArrayBuffer>,
  layout: Layout<Arrays>,
  constants: Readonly<Record<string, number>>,
): Kernel<Functions, Arrays> {
  const module = modules.get(code) ?? new WebAssembly.Module(code)
  modules.set(code, module)
  const { exports } = new WebAssembly.Instance(module)
  const memory = exports.memory as WebAssembly.Memory

  const entries = Object.entries<readonly [ArrayType<unknown>, number]>(layout)
  const starts = [memory.buffer.byteLength]
  for (const [at, [, [type, length]]] of entries.entries())
    starts.push(
      starts[at] + ALIGNMENT * Math.ceil(1 + (length * type.BYTES_PER_ELEMENT) / ALIGNMENT),
    )
  const end = starts[entries.length]
  if (end > MOST_BYTES)
    throw new Error(
      `it would need over ${MOST_BYTES / 1e9} GB of memory. Use fewer rows, features or classes.`,
    )
  memory.grow(Math.ceil((end - starts[0]) / PAGE_BYTES))

  const addresses = Object.fromEntries(entries.map(([name], at) => [name, starts[at]]))
  for (const [name, variable] of Object.entries(exports)) {
    if (!(variable instanceof WebAssembly.Global)) continue
    const value = addresses[name] ?? constants[name]
    if (value === undefined) throw new Error(`its kernel was given no "${name}".`)
    variable.value = value
  }
  const arrays = entries.map(([name, [type, length]], at) => [
    name,
    new type(memory.buffer, starts[at], length),
  ])
  return { functions: exports, arrays: Object.fromEntries(arrays), addresses } as Kernel<
    Functions,
    Arrays
  >
}

/** Hands out rows a few at a time, since V8 moves to optimised code only between calls. */
export function inLots(rows: number, work: (first: number, end: number) => void): void {
  for (let first = 0; first < rows; first += ROWS_IN_A_LOT)
    work(first, Math.min(rows, first + ROWS_IN_A_LOT))
}
