// Messages between the store and a worker. Chromium needs shared memory for the whole of a long
// message, and has no message past 2 GB, so the bytes of typed arrays follow theirs in slices.
// An array that has been sent must never change, since it is not sent to a process that has it.
import { randomUUID } from 'node:crypto'
import { DefaultDeserializer, DefaultSerializer } from 'node:v8'
import { narrowed, type Narrow } from './file/integers'

const SLICE_BYTES = 2 ** 24
/** A shorter array is sent sooner than it is asked about. */
const LEAST_NAMED_BYTES = 2 ** 16

export interface Port {
  postMessage(frame: Frame): void
  on(event: 'message', listener: (event: { data: Frame }) => void): unknown
}

/** It starts at a number of the array if that is an `Int32Array`, and otherwise at a byte. */
type Piece = readonly [array: number, start: number, content: Narrow]
/** The first has the outline, and each array's kind, its length in bytes and any name. */
interface Frame {
  readonly outline?: Uint8Array
  readonly arrays?: readonly (readonly [kind: 'Uint8Array', bytes: number, name?: string])[]
  /** The answer to an outline with names: whether the receiver has each array already. */
  readonly has?: readonly boolean[]
  readonly pieces?: readonly Piece[]
  readonly isLast?: boolean
}

/** One process's side of its ports. */
export class Messenger {
  private readonly names = new WeakMap<Uint8Array, string>()
  /** It keeps no array alive, and only finds those that the process holds anyway. */
  private readonly named = new Map<string, WeakRef<Uint8Array>>()
  private readonly forgetting = new FinalizationRegistry<string>((name) => {
    if (!this.named.get(name)?.deref()) this.named.delete(name)
  })

  send(port: Port, message: unknown): void {
    let arrays: Uint8Array[] = []
    const writer = Object.assign(new DefaultSerializer(), {
      _writeHostObject: (array: Uint8Array) => arrays.push(array),
    })
    writer.writeHeader()
    writer.writeValue(message)
    const names = arrays.map((array) => this.nameOf(array))
    const pour = (has: readonly boolean[]): void => {
      pourArrays(port, arrays, has)
      // The port may outlive its message by long.
      arrays = []
    }
    const isAsking = names.some(Boolean)
    if (isAsking) port.on('message', ({ data: { has } }) => has && pour(has))
    port.postMessage({
      outline: writer.releaseBuffer(),
      arrays: arrays.map((array, at) => [array[Symbol.toStringTag], array.byteLength, names[at]]),
    })
    if (!isAsking) pour([])
  }

  /** A port carries one message each way. Half a message is never given. */
  receive<Message>(port: Port): Promise<Message> {
    let [message, arrays, names]: [unknown, Uint8Array[], (string | undefined)[]] = [null, [], []]
    return new Promise((resolve) =>
      port.on('message', ({ data: { outline, arrays: kinds = [], pieces = [], isLast } }) => {
        if (outline) {
          names = kinds.map(([, , name]) => name)
          const held = names.map((name) => this.named.get(name ?? '')?.deref())
          arrays = kinds.map(
            ([kind, bytes], at) => held[at] ?? new globalThis[kind](new ArrayBuffer(bytes)),
          )
          if (names.some(Boolean)) port.postMessage({ has: held.map(Boolean) })
          message = withArrays(outline, arrays)
        }
        for (const [array, start, content] of pieces) unitsOf(arrays[array]).set(content, start)
        if (!isLast) return
        names.forEach((name, at) => name && this.remember(arrays[at], name))
        resolve(message as Message)
        ;[message, arrays] = [undefined, []]
      }),
    )
  }

  private nameOf(array: Uint8Array): string | undefined {
    if (array.byteLength >= LEAST_NAMED_BYTES) this.remember(array, randomUUID())
    return this.names.get(array)
  }

  private remember(array: Uint8Array, name: string): void {
    if (this.names.has(array)) return
    this.names.set(array, name)
    this.named.set(name, new WeakRef(array))
    this.forgetting.register(array, name)
  }
}

function withArrays(outline: Uint8Array, arrays: readonly Uint8Array[]): unknown {
  let next = 0
  const reader = Object.assign(new DefaultDeserializer(outline), {
    _readHostObject: () => arrays[next++],
  })
  reader.readHeader()
  return reader.readValue()
}

function pourArrays(port: Port, arrays: readonly Uint8Array[], has: readonly boolean[]): void {
  let [pieces, room]: [Piece[], number] = [[], SLICE_BYTES]
  arrays.forEach((array, at) => {
    if (has[at]) return
    const units = unitsOf(array)
    const content = units instanceof Int32Array ? narrowed(units) : units
    for (let start = 0; start < content.length;) {
      const slice = content.slice(start, start + Math.ceil(room / content.BYTES_PER_ELEMENT))
      pieces.push([at, start, slice])
      start += slice.length
      if ((room -= slice.byteLength) > 0) continue
      port.postMessage({ pieces })
      ;[pieces, room] = [[], SLICE_BYTES]
    }
  })
  port.postMessage({ pieces, isLast: true })
}

function unitsOf(array: ArrayBufferView): Int32Array | Uint8Array {
  if (array instanceof Int32Array) return array
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength)
}
