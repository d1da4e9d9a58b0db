import { messageOf } from '../core/errors'
import { thisProcess, type TaskInput, type TaskName } from './tasks'

export interface TaskRequest {
  readonly name: TaskName
  readonly input: TaskInput<TaskName>
}

export type TaskReply =
  | { readonly kind: 'progress'; readonly share: number }
  | { readonly kind: 'done'; readonly output: unknown }
  | { readonly kind: 'failed'; readonly message: string }

const PROGRESS_INTERVAL_MS = 100

/** The worker's side of the pool: gives the function that handles each request. */
export function serveTasks(reply: (message: TaskReply) => void): (request: TaskRequest) => void {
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
  return ({ name, input }) => {
    thisProcess
      .run(name, input, { onProgress })
      .then((output) => reply({ kind: 'done', output }))
      .catch((error: unknown) => reply({ kind: 'failed', message: messageOf(error) }))
  }
}
