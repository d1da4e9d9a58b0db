import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { MessagePort } from 'node:worker_threads'
import { whole } from '../../../core/wording'
import { memoryMegabytes } from './limits'
import { decode, encode, OUT_OF_MEMORY, type Message } from './messages'
import type { RelayData, Relayed } from './relay'

/** V8's words for an array that has outgrown what it can hold. */
const TOO_LARGE = /invalid size|invalid array length|invalid table size/i

/** A sandbox process, to be talked to without an event loop, since a learner's calls are synchronous. */
export class Connection {
  isClosed = false
  private readonly port: MessagePort
  private readonly posted = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
  private readonly megabytes = memoryMegabytes()
  // Importing it would lengthen the start of commands that use no installed plugin.
  private readonly threads = process.getBuiltinModule('node:worker_threads')

  constructor(scripts: string) {
    const relay = join(scripts, 'relay.cjs')
    if (!existsSync(relay)) throw new Error(`Kindred is incomplete: ${relay} is missing.`)
    const { port1, port2: port } = new this.threads.MessageChannel()
    const { posted, megabytes } = this
    const workerData: RelayData = { script: join(scripts, 'sandbox.cjs'), megabytes, port, posted }
    new this.threads.Worker(relay, { workerData, transferList: [port], execArgv: [] }).unref()
    this.port = port1
  }

  send(value: unknown): void {
    const frame = encode(value)
    // It has its memory to itself, so the relay can take that over.
    this.port.postMessage(frame, [frame.buffer as ArrayBuffer])
  }

  /** The next message, if one comes in time. It throws if the sandbox has ended. */
  receive(milliseconds: number): Message | undefined {
    const posted = Atomics.load(this.posted, 0)
    let relayed = this.next()
    if (!relayed) {
      Atomics.wait(this.posted, 0, posted, milliseconds)
      relayed = this.next()
    }
    if (!relayed) return undefined
    if (!('ending' in relayed)) return decode(relayed) as Message
    if (relayed.stderr.includes(OUT_OF_MEMORY) || TOO_LARGE.test(relayed.stderr)) {
      throw new Error(`it ran out of memory. A plugin may use ${whole(this.megabytes)} MB.`)
    }
    throw new Error(`its process ended unexpectedly (${relayed.ending}).`)
  }

  close(): void {
    this.isClosed = true
    this.port.close()
  }

  private next(): Relayed | undefined {
    return this.threads.receiveMessageOnPort(this.port)?.message
  }
}
