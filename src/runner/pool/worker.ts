import { messageOf } from '../../core/errors'
import { watchHeap } from '../heap'
import type { Job } from '../jobs/job'
import type { Progress } from '../progress'
import { thisThread, type Lender, type Wish } from '../threads/cores'
import { inSharedMemory } from '../threads/shared-data'
import { thisProcess, type TaskInput, type TaskName } from './tasks'

export interface TaskRequest {
  readonly name: TaskName
  readonly input: TaskInput<TaskName>
}

/** A worker of the app asks for a port before each call to a store. */
export interface StoreQuestion {
  readonly store: number
  readonly isWrite?: boolean
  /** For a project that is yet to be made. */
  readonly title?: string
}

export type TaskReply =
  | { readonly kind: 'progress'; readonly share: number }
  | { readonly kind: 'store'; readonly question: StoreQuestion }
  | { readonly kind: 'cores'; readonly wish?: Wish }
  | { readonly kind: 'done'; readonly output: unknown }
  | { readonly kind: 'failed'; readonly message: string }

const PROGRESS_INTERVAL_MS = 100

/** The dataset that the last job in this thread had. */
let held: Job['dataset'] | undefined

/** The dataset that was last sent to a thread, and the copy of it that all threads read. */
let shared: { readonly dataset: Job['dataset']; readonly copy: Job['dataset'] } | undefined

/** The command has no store, and copying a dataset adds a tenth to a quick job. So a thread gets it once. */
export function sendingDatasetsOnce(post: (request: unknown) => void): (request: unknown) => void {
  let sent: typeof held
  return (request) => {
    const { name, input } = request as { name: TaskName; input: Job }
    if (name !== 'runJob') return post(request)
    const { dataset } = input
    post({
      name,
      input: { ...input, dataset: dataset === sent ? undefined : sharedCopyOf(dataset) },
    })
    sent = dataset
  }
}

function sharedCopyOf(dataset: Job['dataset']): Job['dataset'] {
  if (shared?.dataset !== dataset) shared = { dataset, copy: inSharedMemory(dataset) }
  return shared.copy
}

export function runTask({ name, input }: TaskRequest, onProgress: Progress): Promise<unknown> {
  if (name !== 'runJob') return thisProcess.run(name, input, { onProgress })
  held = (input as Partial<Job>).dataset ?? held
  return thisProcess.run(name, { ...(input as Job), dataset: held } as Job, { onProgress })
}

/** Where a busy worker reads what the pool has lent it, since it hears no message. */
export interface LoanNotice extends Omit<Lender, 'ask'> {
  clear(): void
}

/** The worker's side of the pool: gives the function that handles each request. */
export function serveTasks<Request>(
  reply: (message: TaskReply) => void,
  run: (request: Request, onProgress: Progress) => Promise<unknown>,
  notice?: LoanNotice,
): (request: Request) => void {
  watchHeap()
  if (notice) {
    const ask = (wish?: Wish): void => {
      notice.clear()
      reply({ kind: 'cores', wish })
    }
    thisThread.lender = { ...notice, ask }
  }
  // A utility process only warns of these, and its task would never end.
  process.on('unhandledRejection', (error) => {
    throw error
  })
  let reportedAt = 0
  const onProgress = (share: number): void => {
    if (performance.now() - reportedAt < PROGRESS_INTERVAL_MS) return
    reportedAt = performance.now()
    reply({ kind: 'progress', share })
  }
  return (request) => {
    run(request, onProgress)
      .then((output) => reply({ kind: 'done', output }))
      .catch((error: unknown) => reply({ kind: 'failed', message: messageOf(error) }))
  }
}
