import { availableParallelism } from 'node:os'
import { utilityProcess } from 'electron'
import { Pool, type StartWorker } from '../runner/pool'
import { POOL_PROCESS } from './locations'
import { ParcelPost } from './parcels'

/** Each process holds a copy of the dataset, so memory runs out before a large machine's cores do. */
const MOST_PROCESSES = 8
const WARM_PROCESSES = 2

const startProcess: StartWorker = ({ onReply, onDeath }) => {
  const child = utilityProcess.fork(POOL_PROCESS, [], { serviceName: 'Kindred job' })
  const post = new ParcelPost((frame) => child.postMessage(frame), onReply)
  child.on('message', post.receive).on('exit', (code) => onDeath(`exit code ${code}`))
  return {
    send: post.send,
    kill() {
      // A process that is still starting cannot be ended yet.
      if (!child.kill()) child.once('spawn', () => child.kill())
    },
  }
}

export function processPool(): Pool {
  const size = Math.min(availableParallelism(), MOST_PROCESSES)
  const pool = new Pool(startProcess, size)
  pool.warmUp(Math.min(size, WARM_PROCESSES))
  return pool
}
