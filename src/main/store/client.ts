import { once } from 'node:events'
import { createBirpc, type BirpcReturn } from 'birpc'
import { MessageChannelMain, utilityProcess, type MessagePortMain } from 'electron'
import { STORE_PROCESS } from '../shell/locations'
import { UnreadableProject } from './file/errors'
import type { StoreListener, StoreProcess } from './process'
import type { SessionOptions } from './session'
import type { Store } from './store'

/** The store as main sees it: the same operations, each answered by its process. */
export type StoreClient = {
  [Name in keyof Store]: (
    ...input: Parameters<Store[Name]>
  ) => Promise<Awaited<ReturnType<Store[Name]>>>
}

type Process = BirpcReturn<StoreProcess, StoreListener>

interface Served {
  readonly store: Process
  end(): Promise<unknown>
}

const NO_TIME_OUT = -1
const CLOSED = 'The project has been closed.'
const DIED =
  'The process that saves this project ended unexpectedly, perhaps for lack of memory. Open the project again: it has all that was saved.'

const ignore = (): void => undefined
const processes = new WeakMap<StoreClient, Electron.UtilityProcess>()
const spares = new Set<Electron.UtilityProcess>()

export interface StoreConnection {
  readonly store: StoreClient
  /** Closes the project and ends its process. */
  disconnect(): Promise<void>
}

export async function connectStore(
  file: string,
  how: 'open' | 'create',
  { backups, onNews = ignore }: SessionOptions = {},
): Promise<StoreConnection> {
  const { store, end } = startProcess({ hear: onNews })
  try {
    if (how === 'create') await store.create(file)
    const refusal = await store.open(file, backups)
    if (refusal) throw new UnreadableProject(refusal.message, refusal.isDamaged)
  } catch (error) {
    await end()
    throw error
  }
  return { store, disconnect: async () => (store.$closed ? undefined : store.close().finally(end)) }
}

/** For work on a project that is not open. */
export function inStoreProcess<Result>(
  work: (store: Pick<Process, 'restore' | 'salvage'>) => Promise<Result>,
): Promise<Result> {
  const { store, end } = startProcess({ hear: ignore })
  return work(store).finally(end)
}

/** A port on which the store answers one call of a worker. There is no other way to the store. */
export function portTo(store: StoreClient): MessagePortMain {
  const child = processes.get(store)
  if (!child) throw new Error(CLOSED)
  const { port1, port2 } = new MessageChannelMain()
  child.postMessage(undefined, [port1])
  return port2
}

/** Starts or ends processes until so many wait for a project. */
export function keepSpareStores(count: number): void {
  // The process ignores the signal that `kill` sends.
  for (const child of [...spares].slice(count)) void serve(child, { hear: ignore }).end()
  while (spares.size < count) {
    const child = fork()
    spares.add(child.once('exit', () => spares.delete(child)))
  }
}

/** A thread would start sooner, but Electron can give a worker no port to one. */
function fork(): Electron.UtilityProcess {
  return utilityProcess.fork(STORE_PROCESS, [], { serviceName: 'Kindred store' })
}

function startProcess(listener: StoreListener): Served {
  const [child = fork()] = spares
  return serve(child, listener)
}

function serve(child: Electron.UtilityProcess, listener: StoreListener): Served {
  spares.delete(child)
  const store: Process = createBirpc(listener, {
    post: (message) => child.postMessage(message),
    on: (receive) => child.on('message', receive),
    timeout: NO_TIME_OUT,
  })
  processes.set(store, child)
  const ended = once(child, 'exit').catch(ignore)
  void ended.then(() => {
    const hasDied = processes.delete(store)
    store.$close(new Error(hasDied ? DIED : CLOSED))
    if (hasDied) listener.hear({ message: DIED, hasEnded: true })
  })
  return {
    store,
    end() {
      if (processes.delete(store)) void store.exit.asEvent()
      return ended
    },
  }
}
