import type { FoldResult } from '../core/outcomes/results'
import type { Job } from '../runner/jobs/job'
import { startJobs, type JobEvents } from '../runner/pool/running'
import { thisProcess, type Executor } from '../runner/pool/tasks'
import { availableCores } from '../runner/threads/cores'
import { useCores } from './cores'
import { ProgressLine } from './terminal'

/**
 * Does some work with the means to run up to `atOnce` jobs at a time on so many cores. Any
 * threads start at once, so that they are ready when the files have been read.
 */
export async function withExecutor(
  atOnce: number,
  cores: number,
  work: (executor: Executor) => Promise<void>,
): Promise<void> {
  if (atOnce === 1) {
    useCores(cores)
    return work(thisProcess)
  }
  const pool = (await import('./threads')).threadPool(atOnce, cores)
  pool.warmUp(Math.min(atOnce, availableCores()))
  try {
    await work(pool)
  } finally {
    pool.close()
  }
}

/** Runs the jobs, and gives their results in order. */
export function execute(executor: Executor, jobs: readonly Job[]): Promise<FoldResult[]> {
  return withProgress(jobs.length, (events) => Promise.all(startJobs(executor, jobs, events)))
}

/** Shows how far so many jobs have got, for as long as the work lasts. */
export async function withProgress<Result>(
  jobs: number,
  work: (events: JobEvents) => Promise<Result>,
): Promise<Result> {
  const line = new ProgressLine()
  const shares = new Map<Job, number>()
  let done = 0
  const onProgress = (job: Job, share: number): void => {
    done += share - (shares.get(job) ?? 0)
    shares.set(job, share)
    line.show(done / jobs)
  }
  try {
    return await work({ onProgress })
  } finally {
    line.clear()
  }
}
