import { parentPort, workerData } from 'node:worker_threads'
import { loadThroughCache } from './loading'
import type { ThreadData } from './threads'

const data = workerData as ThreadData | undefined
const notice = data && {
  cores: data.cores,
  clear: () => void Atomics.store(data.lent, 0, -1),
  lent() {
    const helpers = Atomics.load(data.lent, 0)
    return helpers < 0 ? undefined : helpers
  },
}

loadThroughCache()
// Messages wait in the port until it has a listener.
void import('../runner/pool/worker').then(({ runTask, serveTasks }) =>
  parentPort?.on(
    'message',
    serveTasks((reply) => parentPort?.postMessage(reply), runTask, notice),
  ),
)
