// The entry point of each of the pool's utility processes.
import { keepReadsAfresh } from '../../runner/datasets/kept-reads'
import { serveTasks } from '../../runner/pool/worker'
import { Messenger } from '../store/ports'
import type { Answer } from '../store/process'
import { stepsOf, type Step } from './deferred'
import { clearLent, readLent } from './lent-cores'
import { Keeper, type CallStore } from './resolving'

const { parentPort } = process
const [cores, lent] = process.argv.slice(2)
const keeper = new Keeper()
const messenger = new Messenger()
let onPort: (port: Electron.MessagePortMain) => void

const callStore: CallStore = async (question, call) => {
  const port = await new Promise<Electron.MessagePortMain>((resolve) => {
    onPort = resolve
    parentPort.postMessage({ kind: 'store', question })
  })
  const { value, problem } = await new Promise<Answer>((resolve) => {
    void messenger.receive<Answer>(port).then(resolve)
    // An answer that came just before the end has its turn first.
    port.on('close', () => setImmediate(resolve, { problem: 'The project has been closed.' }))
    port.start()
    messenger.send(port, call)
  })
  port.removeAllListeners().close()
  if (problem !== undefined) throw new Error(problem)
  return value
}

const serve = serveTasks(
  (reply) => parentPort.postMessage(reply),
  (step: Step, onProgress) => {
    // A job needs the memory more than a file that was read for a form.
    if (stepsOf(step).some(({ name }) => name === 'loadFold')) keepReadsAfresh()
    return keeper.resolve(step, callStore, onProgress)
  },
  { cores: Number(cores), lent: () => readLent(lent), clear: () => clearLent(lent) },
)
keepReadsAfresh()
// Most processes start before they are needed, and nearly all of them import or draw something.
void import('../../runner/datasets/tasks').then(() => import('../../runner/studies/reports'))
parentPort.on('message', ({ data, ports: [port] }) => (port ? onPort(port) : serve(data)))
