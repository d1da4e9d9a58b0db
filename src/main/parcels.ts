// Copying a large dataset between processes in one message would block the main process for
// seconds. So a message's long arrays follow it in slices, and each waits to be asked for.
import type { MessagePort, Worker } from 'node:worker_threads'

/** What is copied at once. It takes a few milliseconds. */
const FRAME_BYTES = 2 ** 22
/** Copying a string or number in a list takes about as long as copying so many bytes. */
const ITEM_BYTES = 128
const SHORT = 1024

type Long = unknown[] | Uint8Array
type Place = readonly [owner: object, key: string]
type ArrayKind = 'Array' | 'Uint8Array' | 'Int32Array' | 'Float64Array'

/** Where a long array belongs. A typed array's `length` is in bytes. */
interface Gap {
  readonly kind: ArrayKind
  readonly length: number
  readonly places: Place[]
}

type Frame =
  | { readonly kind: 'whole'; readonly message: unknown }
  | { readonly kind: 'outline'; readonly box: { message: unknown }; readonly gaps: readonly Gap[] }
  | { readonly kind: 'slices'; readonly slices: readonly Slice[]; readonly isLast: boolean }
  | { readonly kind: 'more' }

type Slice = readonly [gap: number, start: number, items: Long]

const NOTHING = { box: { message: undefined as unknown }, arrays: [] as Long[] }

/** One end of a connection between threads or processes. Messages arrive whole and in order. */
export class ParcelPost<Sent, Received> {
  private readonly outgoing: Iterator<Frame>[] = []
  private incoming = NOTHING

  constructor(
    private readonly post: (frame: unknown) => void,
    private readonly deliver: (message: Received) => void,
  ) {}

  /** The message must not change afterwards. */
  readonly send = (message: Sent): void => {
    if (this.outgoing.push(framesOf(message)) === 1) this.postNext()
  }

  /** Takes what the other end has posted. */
  readonly receive = (posted: unknown): void => {
    const frame = posted as Frame
    if (frame.kind === 'more') return inTurn(() => this.postNext())
    if (frame.kind === 'whole') return this.deliver(frame.message as Received)
    if (frame.kind === 'outline') {
      this.incoming = { box: frame.box, arrays: frame.gaps.map(fillGap) }
      return inTurn(() => this.post({ kind: 'more' }))
    }
    const { box, arrays } = this.incoming
    for (const [gap, start, items] of frame.slices) putSlice(arrays[gap], start, items)
    if (!frame.isLast) return inTurn(() => this.post({ kind: 'more' }))
    this.incoming = NOTHING
    this.deliver(box.message as Received)
  }

  private postNext(): void {
    for (let frames; (frames = this.outgoing.shift());) {
      const frame: Frame = frames.next().value
      // If this throws, the message is dropped, and later ones still go.
      this.post(frame)
      if (frame.kind === 'outline' || (frame.kind === 'slices' && !frame.isLast)) {
        this.outgoing.unshift(frames)
        return
      }
    }
  }
}

/**
 * Node handles a port's messages without a pause for as long as there are any, and a prompt other
 * end would always have the next one ready.
 */
function inTurn(work: () => void): void {
  setImmediate(work)
}

/** A port between threads, as birpc takes it. */
export function parcelChannel(port: MessagePort | Worker): {
  post(message: unknown): void
  on(listener: (message: unknown) => void): void
} {
  let deliver: (message: unknown) => void
  const post = new ParcelPost(
    (frame) => port.postMessage(frame),
    (message) => deliver(message),
  )
  return {
    post: post.send,
    on(listener) {
      deliver = listener
      port.on('message', post.receive)
    },
  }
}

function* framesOf(message: unknown): Generator<Frame> {
  const { box, gaps } = outline(message)
  const arrays = [...gaps.keys()].map(itemsOf)
  let left = arrays.reduce((bytes, array) => bytes + array.length * weightOf(array), 0)
  if (left <= FRAME_BYTES) return yield { kind: 'whole', message }

  yield { kind: 'outline', box, gaps: [...gaps.values()] }
  let slices: Slice[] = []
  let room = FRAME_BYTES
  for (const [gap, array] of arrays.entries()) {
    for (let start = 0; start < array.length;) {
      const items = array.slice(start, start + Math.ceil(room / weightOf(array)))
      slices.push([gap, start, items])
      start += items.length
      room -= items.length * weightOf(array)
      left -= items.length * weightOf(array)
      if (room > 0 && left > 0) continue
      yield { kind: 'slices', slices, isLast: left === 0 }
      slices = []
      room = FRAME_BYTES
    }
  }
}

/** A copy of the message without its long arrays. What was shared stays shared. */
function outline(message: unknown): { box: { message: unknown }; gaps: Map<object, Gap> } {
  const gaps = new Map<object, Gap>()
  const copies = new Map<object, object>()
  const copy = <Value extends object>(value: Value): Value => {
    if (copies.has(value)) return copies.get(value) as Value
    const own = (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>
    copies.set(value, own)
    for (const [key, part] of Object.entries(own)) {
      if (typeof part !== 'object' || part === null) continue
      if (isLong(part)) {
        const gap = gaps.get(part) ?? gapFor(part)
        gap.places.push([own, key])
        gaps.set(part, gap)
        own[key] = undefined
      } else if (Array.isArray(part) || Object.getPrototypeOf(part) === Object.prototype) {
        own[key] = copy(part)
      }
    }
    return own as Value
  }
  return { box: copy({ message }), gaps }
}

function isLong(value: object): boolean {
  if (Array.isArray(value)) return value.length > SHORT && typeof value[0] !== 'object'
  return Symbol.toStringTag in value && ArrayBuffer.isView(value) && value.byteLength > SHORT
}

function gapFor(array: object): Gap {
  const kind = Array.isArray(array) ? 'Array' : (array as Int32Array)[Symbol.toStringTag]
  return { kind, length: itemsOf(array).length, places: [] }
}

/** Makes the array in its places, and gives what its slices go into. */
function fillGap({ kind, length, places }: Gap): Long {
  const array = kind === 'Array' ? [] : new globalThis[kind](new ArrayBuffer(length))
  for (const [owner, key] of places) Reflect.set(owner, key, array)
  return itemsOf(array)
}

function putSlice(array: Long, start: number, items: Long): void {
  if (Array.isArray(array)) for (const item of items) array.push(item)
  else array.set(items as Uint8Array, start)
}

/** A list itself, or the bytes of a typed array. */
function itemsOf(array: object): Long {
  if (!ArrayBuffer.isView(array)) return array as unknown[]
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength)
}

function weightOf(array: Long): number {
  return Array.isArray(array) ? ITEM_BYTES : 1
}
