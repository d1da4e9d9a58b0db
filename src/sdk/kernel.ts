// Runs a kernel: a module of WebAssembly that works on arrays in a memory of its own.
// It serves the readers and the built-in plugins, and is no part of the contract.

interface ArrayType<Items> {
  readonly BYTES_PER_ELEMENT: number
  new (buffer: ArrayBuffer, offset: number, length: number): Items
}

type Shape<Items = unknown> = readonly [type: ArrayType<Items>, length: number]

/** The shape of each of a kernel's arrays, by name. */
export type Layout<Arrays> = { readonly [Name in keyof Arrays]: Shape<Arrays[Name]> }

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
const NO_ADDRESSES =
  'it needs more memory than it can get. Raise any limit on virtual memory ("ulimit -v"), or use less data.'
export const ROWS_IN_A_LOT = 256

const modules = new WeakMap<Uint8Array, WebAssembly.Module>()

/**
 * Starts a kernel afresh, with its arrays all zeros. A variable that it exports gets the address
 * of the array of that name, or else the constant of that name.
 * @param callbacks The functions that it declares, by name.
 */
export function startKernel<Functions, Arrays>(
  code: Uint8Array<ArrayBuffer>,
  layout: Layout<Arrays>,
  constants: Readonly<Record<string, number>>,
  callbacks: WebAssembly.ModuleImports = {},
): Kernel<Functions, Arrays> {
  const module = modules.get(code) ?? new WebAssembly.Module(code)
  modules.set(code, module)
  const { exports } = instanceOf(module, callbacks)
  for (const [name, variable] of Object.entries(exports)) {
    if (!(variable instanceof WebAssembly.Global) || name in layout) continue
    if (!(name in constants)) throw new Error(`its kernel was given no "${name}".`)
    variable.value = constants[name]
  }
  const empty = { functions: exports, arrays: {}, addresses: {} } as Kernel<Functions, Arrays>
  return withArrays(empty, layout)
}

function instanceOf(
  module: WebAssembly.Module,
  callbacks: WebAssembly.ModuleImports,
): WebAssembly.Instance {
  const files = WebAssembly.Module.imports(module).map((wanted) => wanted.module)
  const imports = Object.fromEntries(files.map((file) => [file, callbacks]))
  return reserving(() => new WebAssembly.Instance(module, imports))
}

function reserving<Result>(take: () => Result): Result {
  try {
    return take()
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause
    throw new Error(NO_ADDRESSES, { cause })
  }
}

/**
 * Gives some of a kernel's arrays new room, all zeros, and keeps the others' contents. The memory
 * grows, so arrays that were taken from the kernel before are no longer valid.
 */
export function withArrays<Functions, Arrays>(
  kernel: Kernel<Functions, Arrays>,
  layout: Partial<Layout<Arrays>>,
): Kernel<Functions, Arrays> {
  const exports = kernel.functions as WebAssembly.Exports
  const memory = exports.memory as WebAssembly.Memory
  const addresses: Record<string, Address> = { ...kernel.addresses }
  const shapes: Record<string, Shape> = {}
  for (const [name, array] of Object.entries(kernel.arrays as Record<string, Uint8Array>))
    shapes[name] = [array.constructor as Uint8ArrayConstructor, array.length]

  let end = memory.buffer.byteLength
  for (const [name, [type, length]] of Object.entries(layout as Record<string, Shape>)) {
    shapes[name] = [type, length]
    addresses[name] = end
    end += ALIGNMENT * Math.ceil(1 + (length * type.BYTES_PER_ELEMENT) / ALIGNMENT)
  }
  if (end > MOST_BYTES)
    throw new Error(
      `it would need over ${MOST_BYTES / 1e9} GB of memory. Use fewer rows, features or classes.`,
    )
  reserving(() => memory.grow(Math.ceil((end - memory.buffer.byteLength) / PAGE_BYTES)))

  const arrays: Record<string, unknown> = {}
  for (const [name, [type, length]] of Object.entries(shapes)) {
    arrays[name] = new type(memory.buffer, addresses[name], length)
    const variable = exports[name]
    if (variable instanceof WebAssembly.Global) variable.value = addresses[name]
  }
  return { functions: exports, arrays, addresses } as Kernel<Functions, Arrays>
}

/** Hands out rows a few at a time, since V8 moves to optimised code only between calls. */
export function inLots(rows: number, work: (first: number, end: number) => void): void {
  for (let first = 0; first < rows; first += ROWS_IN_A_LOT)
    work(first, Math.min(rows, first + ROWS_IN_A_LOT))
}
