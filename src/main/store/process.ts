// The entry point of the store's process. SQLite's calls block, so they are kept out of main.
import { createBirpc } from 'birpc'
import { messageOf } from '../../core/errors'
import { UnreadableProject } from './file/errors'
import { createProject, restoreBackup } from './opening'
import { Messenger } from './ports'
import { salvage } from './salvage/salvage'
import type { News } from './session'
import { openStore, type Call, type Store } from './store'

const LOOK_EVERY_MS = 2000
const BACK_UP_EVERY_MS = 10 * 60_000

const messenger = new Messenger()
const exit = (): void => process.exit()
const functions = { create: createProject, open, restore: restoreBackup, salvage, exit }

export type StoreProcess = Store & typeof functions
export interface StoreListener {
  hear(news: News): void
}

/** What a worker hears of its call. */
export interface Answer {
  readonly value?: unknown
  readonly problem?: string
}

/** An error loses its class between processes, so this one comes as an answer. */
function open(file: string, backups?: string): { message: string; isDamaged: boolean } | undefined {
  let store: Store
  try {
    store = openStore(file, { backups, onNews: (news) => void main.hear.asEvent(news) })
  } catch (error) {
    if (!(error instanceof UnreadableProject)) throw error
    return { message: error.message, isDamaged: error.isDamaged }
  }
  // Whatever stops these stops the user's next operation too, which says why.
  const quietly = (work: () => unknown) => (): void =>
    void Promise.resolve()
      .then(work)
      .catch(() => undefined)
  const timers = [
    setTimeout(quietly(store.backUp)),
    setInterval(quietly(store.backUp), BACK_UP_EVERY_MS),
    setInterval(quietly(store.look), LOOK_EVERY_MS),
  ]
  Object.assign(functions, store, {
    close(): void {
      timers.forEach(clearTimeout)
      store.close()
    },
  })
  return undefined
}

/** The worker closes the port once it has the answer. */
async function answerWorker(port: Electron.MessagePortMain): Promise<void> {
  port.start()
  const { name, input } = await messenger.receive<Call>(port)
  try {
    messenger.send(port, {
      value: Reflect.apply((functions as StoreProcess)[name], undefined, input),
    })
  } catch (error) {
    messenger.send(port, { problem: messageOf(error) })
  }
}

const { parentPort } = process
const main = createBirpc<StoreListener, typeof functions>(functions, {
  // SQLite's errors are not native ones, and would lose their message between processes.
  post: (reply) =>
    parentPort.postMessage({ ...reply, e: reply.e && new Error(messageOf(reply.e)) }),
  on: (answerMain) =>
    parentPort.on('message', ({ data, ports: [port] }) =>
      port ? void answerWorker(port) : answerMain(data),
    ),
})
// A signal to all of the app's processes leaves it to main to close the project.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => undefined)
