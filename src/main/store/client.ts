import { Worker } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { STORE_THREAD } from '../locations'
import { parcelChannel } from '../parcels'
import type { Store } from './store'
import type { StoreThread } from './thread'

/** The store as main sees it: the same operations, each answered by its thread. */
export type StoreClient = {
  [Name in keyof Store]: (...input: Parameters<Store[Name]>) => Promise<ReturnType<Store[Name]>>
}

const NO_TIME_OUT = -1

export interface StoreConnection {
  readonly store: StoreClient
  /** Closes the project and ends its thread. */
  disconnect(): Promise<void>
}

export async function connectStore(file: string, how: 'open' | 'create'): Promise<StoreConnection> {
  const thread = new Worker(STORE_THREAD)
  const store = createBirpc<StoreThread>({}, { ...parcelChannel(thread), timeout: NO_TIME_OUT })
  thread.on('error', (error) => store.$close(error))
  thread.on('exit', () => store.$close(new Error('The project has been closed.')))
  try {
    if (how === 'create') await store.create(file)
    await store.open(file)
  } catch (error) {
    await thread.terminate()
    throw error
  }
  return { store, disconnect: () => store.close().finally(() => thread.terminate()) }
}
