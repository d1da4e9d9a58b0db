// The entry point of a thread that helps with one long job, for the command and the app alike.
import { workerData } from 'node:worker_threads'
import { loadThroughCache } from './loading'

loadThroughCache()
void import('../runner/pool/helping').then(({ help }) => help(workerData))
