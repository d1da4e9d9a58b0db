// The entry point of each of the pool's utility processes.
import { serveTasks } from '../runner/worker'

const serve = serveTasks((reply) => process.parentPort.postMessage(reply))
process.parentPort.on('message', ({ data }) => serve(data))
