import { parentPort } from 'node:worker_threads'
import { loadThroughCache } from './loading'

loadThroughCache()
// Messages wait in the port until it has a listener.
void import('../runner/pool/worker').then(({ runTask, serveTasks }) =>
  parentPort?.on(
    'message',
    serveTasks((reply) => parentPort?.postMessage(reply), runTask),
  ),
)
