// The entry point of the store's thread. SQLite's calls block, so they are kept off the main one.
import { parentPort, type MessagePort } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { messageOf } from '../../core/errors'
import { parcelChannel } from '../parcels'
import { createProject } from './file'
import { openStore, type Store } from './store'

export type StoreThread = Store & { create(file: string): void; open(file: string): void }

const functions = {
  create: createProject,
  open(file: string): void {
    Object.assign(functions, openStore(file))
  },
}

const { post, on } = parcelChannel(parentPort as MessagePort)
createBirpc(functions, {
  // SQLite's errors are not native ones, and would lose their message between threads.
  post: (reply) => post({ ...reply, e: reply.e && new Error(messageOf(reply.e)) }),
  on,
})
