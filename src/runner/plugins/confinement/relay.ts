// The thread that starts a sandbox and minds its pipes, while the thread that called it is blocked.
import { spawn } from 'node:child_process'
import type { Readable, Writable } from 'node:stream'
import { workerData, type MessagePort } from 'node:worker_threads'
import { addressOptions } from '../../addresses'
import { HEADER_BYTES, headerFor, PIPES } from './messages'

export interface RelayData {
  readonly script: string
  readonly megabytes: number
  /** Takes frames for the sandbox. Closing it ends the sandbox. */
  readonly port: MessagePort
  /** Counts what has been posted to the port. */
  readonly posted: Int32Array
}

/** A frame from the sandbox or, once it has ended, how it ended and what it wrote to stderr. */
export type Relayed = Uint8Array | { readonly ending: string; readonly stderr: string }

/** The rest is left to typed arrays and to Node itself. */
const HEAP_SHARE = 0.75
const MOST_STDERR_CHARACTERS = 10_000

const { script, megabytes, port, posted } = workerData as RelayData
const { LD_LIBRARY_PATH, LANG, LC_ALL } = process.env
const isStable = process.allowedNodeEnvironmentFlags.has('--permission')
const sandbox = spawn(
  process.execPath,
  [
    isStable ? '--permission' : '--experimental-permission',
    `--allow-fs-read=${script}`,
    '--allow-worker',
    // A realm would get `gc` too.
    ...addressOptions().filter((option) => option !== '--expose-gc'),
    `--max-old-space-size=${Math.ceil(megabytes * HEAP_SHARE)}`,
    script,
    String(megabytes),
  ],
  {
    env: { ELECTRON_RUN_AS_NODE: '1', LD_LIBRARY_PATH, LANG, LC_ALL },
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe', 'pipe'],
    windowsHide: true,
  },
)
const toSandbox = sandbox.stdio[PIPES.toSandbox] as Writable
const fromSandbox = sandbox.stdio[PIPES.fromSandbox] as Readable

function post(relayed: Relayed, transferred: ArrayBuffer[] = []): void {
  port.postMessage(relayed, transferred)
  Atomics.add(posted, 0, 1)
  Atomics.notify(posted, 0)
}

const header = Buffer.alloc(HEADER_BYTES)
let filling: Uint8Array<ArrayBuffer> = header
let filled = 0

function take(chunk: Buffer): void {
  for (let at = 0; at < chunk.length;) {
    const copied = chunk.copy(filling, filled, at)
    at += copied
    filled += copied
    if (filled < filling.length) return
    filled = 0
    if (filling === header) filling = new Uint8Array(header.readUInt32LE())
    else {
      post(filling, [filling.buffer])
      filling = header
    }
  }
}

let stderr = ''
fromSandbox.on('data', take)
sandbox.stderr?.on('data', (chunk) => (stderr = (stderr + chunk).slice(0, MOST_STDERR_CHARACTERS)))
// A pipe breaks only when the sandbox has ended, which is reported below.
for (const pipe of sandbox.stdio) pipe?.on('error', () => {})
sandbox.on('error', ({ message }) => post({ ending: message, stderr }))
sandbox.on('close', (code, signal) => post({ ending: signal ?? `exit code ${code}`, stderr }))

port.on('close', () => sandbox.kill('SIGKILL'))
port.on('message', (frame: Uint8Array) => {
  toSandbox.write(headerFor(frame))
  toSandbox.write(frame)
})
