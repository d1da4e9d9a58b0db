// Gets a result for each of a study's jobs: from the results folder, this computer or a cluster.
import { mkdirSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { messageOf } from '../../core/errors'
import type { JobResult } from '../../core/outcomes/results'
import type { TestId } from '../../core/statistics'
import { counted, whole } from '../../core/wording'
import type { Job } from '../../runner/jobs/job'
import { bySweep } from '../../runner/jobs/sweeps'
import { startJobs } from '../../runner/pool/running'
import {
  jobFileName,
  jobFilesIn,
  JOBS_FOLDER,
  keepFinishedJob,
  readFinishedJob,
  resultFor,
} from '../../runner/studies/finished-jobs'
import { availableCores } from '../../runner/threads/cores'
import { withExecutor, withProgress } from '../execute'
import type { SlurmOptions } from '../slurm/options'
import type { Failures, Jobs } from '../slurm/outstanding'
import { warn } from '../terminal'

export interface RunOptions extends SlurmOptions {
  readonly out: string
  readonly slurm?: boolean
  readonly significance?: TestId
}

/** Every result is read from its file, so the numbers take one route wherever they were made. */
export async function settleJobs(
  jobs: readonly Job[],
  options: RunOptions,
): Promise<PromiseSettledResult<JobResult>[]> {
  const folder = resolve(options.out, JOBS_FOLDER)
  mkdirSync(folder, { recursive: true })
  const names = jobs.map(jobFileName)
  const read = (name: string, job: Job): JobResult =>
    resultFor(job, readFinishedJob(join(folder, name)), join(folder, name))

  const missing = new Map(names.map((name, at) => [name, jobs[at]]))
  const kept = new Map<string, JobResult>()
  for (const name of jobFilesIn(folder)) {
    const job = missing.get(name)
    try {
      if (job) kept.set(name, read(name, job))
      missing.delete(name)
    } catch (error) {
      warn([`${messageOf(error)} Its job runs again.`])
      rmSync(join(folder, name))
    }
  }
  const finished = names.filter((name) => kept.has(name)).length
  if (finished > 0) warn([`${whole(finished)} of ${counted(jobs.length, 'job')} finished earlier.`])

  const failures = options.slurm
    ? await (await import('../slurm/run')).runOnSlurm(missing, folder, options)
    : await runHere(missing, folder, options)
  return Promise.allSettled(
    names.map(async (name, at) => {
      if (failures.has(name)) throw new Error(failures.get(name))
      return kept.get(name) ?? read(name, jobs[at])
    }),
  )
}

async function runHere(missing: Jobs, folder: string, options: RunOptions): Promise<Failures> {
  const failures = new Map<string, string>()
  const groups = bySweep([...missing], ([, job]) => job)
  const cores = options.jobs ?? availableCores()
  const atOnce = Math.min(cores, Math.max(1, groups.length))
  await withExecutor(atOnce, cores, (executor) =>
    withProgress(missing.size, async (events) => {
      let next = 0
      const takeJobs = async (): Promise<void> => {
        for (let at = next++; at < groups.length; at = next++) {
          const jobs = groups[at].map(([, job]) => job)
          const started = startJobs(executor, jobs, events)
          await Promise.all(
            groups[at].map(([name, job], turn) =>
              started[turn]
                .then((result) => keepFinishedJob(folder, job, result))
                .catch((error: unknown) => failures.set(name, messageOf(error))),
            ),
          )
        }
      }
      // Each job is kept before the next starts, also where all run in this thread.
      await Promise.all(Array.from({ length: atOnce }, takeJobs))
    }),
  )
  return failures
}
