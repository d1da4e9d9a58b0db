// What one task of an array does on its node. What it prints is its log.
import { existsSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { messageOf } from '../../core/errors'
import { writePacked } from '../../runner/files/packing'
import { jobFileName, JOBS_FOLDER, keepFinishedJob } from '../../runner/studies/finished-jobs'
import { availableCores } from '../../runner/threads/cores'
import { openRegistry } from '../locations'
import { print } from '../terminal'
import { threadPool } from '../threads'
import { failureName, jobsOfTask } from './batch'

export async function runTask(folder: string, task: number, tasks: number): Promise<void> {
  const finished = join(folder, '..', '..', JOBS_FOLDER)
  print(`Task ${task} on ${hostname()}, with Node ${process.versions.node}.`)
  // In a thread, a job that fills the heap fails alone.
  const pool = threadPool(1, availableCores())
  try {
    for (const [position, job] of jobsOfTask(folder, [task, tasks], openRegistry())) {
      // Slurm starts a requeued task from its beginning.
      if (existsSync(join(finished, jobFileName(job)))) continue
      print(`Starting ${job.learner} on fold ${job.foldNumber} of ${job.dataset.file}.`)
      try {
        keepFinishedJob(finished, job, await pool.run('runJob', job))
        print('Finished.')
      } catch (error) {
        print(`Failed: ${messageOf(error)}`)
        writePacked(join(folder, failureName(position)), messageOf(error))
        process.exitCode = 1
      }
    }
  } finally {
    pool.close()
  }
}
