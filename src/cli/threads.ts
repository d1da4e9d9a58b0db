import { Worker } from 'node:worker_threads'
import { mostThreads } from '../runner/addresses'
import { freeMemory } from '../runner/pool/memory'
import { Pool } from '../runner/pool/pool'
import { sendingDatasetsOnce } from '../runner/pool/worker'
import { WORKER_SCRIPT } from './locations'

export interface ThreadData {
  readonly cores: number
  /** How many helpers the pool allows the thread, or less than none until it has answered. */
  readonly lent: Int32Array
}

/** On the command line the pool's workers are threads, which start sooner than processes. */
export function threadPool(jobs: number, allowed = jobs): Pool {
  const [size, cores] = [jobs, allowed].map((count) => Math.min(count, mostThreads()))
  return new Pool(
    ({ onReply, onDeath }) => {
      const lent = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))
      const thread = new Worker(WORKER_SCRIPT, { workerData: { cores, lent } satisfies ThreadData })
        .on('message', onReply)
        .on('error', (error) => onDeath(error.message))
        .on('exit', (code) => onDeath(`exit code ${code}`))
      return {
        send: sendingDatasetsOnce((request) => thread.postMessage(request)),
        lend: (helpers) => void Atomics.store(lent, 0, helpers),
        kill: () => void thread.terminate(),
      }
    },
    size,
    freeMemory,
    cores,
  )
}
