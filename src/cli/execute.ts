import type { FoldResult } from '../core/evaluation/predictions'
import type { Job } from '../runner/job'
import { startJobs } from '../runner/run'
import { thisProcess } from '../runner/tasks'
import { ProgressLine } from './terminal'

/** Runs the jobs, up to `atOnce` at a time, and gives their results in order. */
export async function execute(jobs: readonly Job[], atOnce: number): Promise<FoldResult[]> {
  const threads = Math.min(atOnce, jobs.length)
  const pool = threads > 1 ? (await import('./threads')).threadPool(threads) : undefined
  const line = new ProgressLine()
  const shares = new Map<Job, number>()
  let done = 0
  const onProgress = (job: Job, share: number): void => {
    done += share - (shares.get(job) ?? 0)
    shares.set(job, share)
    line.show(done / jobs.length)
  }
  try {
    return await Promise.all(startJobs(pool ?? thisProcess, jobs, { onProgress }))
  } finally {
    pool?.close()
    line.clear()
  }
}
