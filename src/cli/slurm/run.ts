// Runs jobs as a Slurm array. docs/cluster.md describes it.
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { InputError, messageOf } from '../../core/errors'
import { counted, whole } from '../../core/wording'
import { jobFilesIn } from '../../runner/studies/finished-jobs'
import { ProgressLine, warn } from '../terminal'
import {
  closeBatch,
  newBatch,
  openBatches,
  recordSubmission,
  stage,
  type Batch,
  type SubmittedBatch,
} from './batch'
import {
  cancel,
  hasEnded,
  hindranceOf,
  isWaiting,
  mostTasks,
  readQueue,
  submit,
  type Queue,
} from './client'
import type { SlurmOptions } from './options'
import { Outstanding, placesIn, type Failures, type Jobs, type Place } from './outstanding'

/** SIGHUP is not among them: when the login session drops, the array goes on. */
const INTERRUPTS = ['SIGINT', 'SIGTERM'] as const

/** Each job that does not fail leaves its file in `folder`. */
export async function runOnSlurm(
  missing: Jobs,
  folder: string,
  options: SlurmOptions,
): Promise<Failures> {
  const parent = join(folder, '..', 'slurm')
  const stopper = new AbortController()
  const { signal } = stopper
  const stop = (): void => stopper.abort()
  const places = new Map<string, Place>()
  const jobs = new Outstanding(folder, places)
  for (const name of INTERRUPTS) process.on(name, stop)
  try {
    for (const [job, place] of await stillQueued(parent, signal))
      if (missing.has(job)) places.set(job, place)
    warn(jobs.batches.map(({ id }) => `Slurm still has the array ${id}. Kindred waits for it.`))

    // A task may have ended since the results were read.
    const finished = new Set(jobFilesIn(folder))
    const rest = new Map([...missing].filter(([job]) => !places.has(job) && !finished.has(job)))
    if (rest.size > 0) {
      const batch = await submitJobs(newBatch(parent), rest, options, signal)
      for (const [job, place] of placesIn(batch)) places.set(job, place)
    }
    await watch(jobs, signal)
    showLogs(jobs)
    // An earlier array may have further jobs, of the study as it was then.
    const isDone = (job: string): boolean => places.has(job) || finished.has(job)
    for (const batch of jobs.batches) if (batch.jobs.every(isDone)) closeBatch(batch)
    return jobs.failures()
  } catch (error) {
    if (!signal.aborted) throw error
    for (const batch of openBatches(parent)) await cancel(batch.name).then(() => closeBatch(batch))
    throw new InputError('Cancelled. The jobs that finished are kept for the next call.')
  } finally {
    for (const name of INTERRUPTS) process.off(name, stop)
  }
}

/** The jobs that earlier calls left waiting or running. */
async function stillQueued(parent: string, signal: AbortSignal): Promise<[string, Place][]> {
  const batches = openBatches(parent)
  const names = batches.map(({ name }) => name)
  const queue = await readQueue(names, signal)
  return batches.flatMap((batch) => {
    const open = placesIn(batch).filter(([, { task }]) => !hasEnded(queue.get(task)))
    if (open.length === 0) closeBatch(batch)
    return open.filter(([, { task }]) => queue.get(task)?.state !== 'COMPLETING')
  })
}

async function submitJobs(
  batch: Batch,
  jobs: Jobs,
  options: SlurmOptions,
  signal: AbortSignal,
): Promise<SubmittedBatch> {
  const wanted = Math.min(jobs.size, options.jobs ?? Infinity, await mostTasks(signal))
  try {
    const script = stage(batch, [...jobs.values()])
    const { id, tasks } = await submit({ ...options, ...batch, script, tasks: wanted }, signal)
    const submitted = { ...batch, id, tasks, jobs: [...jobs.keys()] }
    recordSubmission(submitted)
    const each = tasks < jobs.size ? `, with up to ${Math.ceil(jobs.size / tasks)} jobs each` : ''
    warn([
      `Slurm has ${counted(jobs.size, 'job')} as the array ${id}: ${counted(tasks, 'task')}${each}.`,
    ])
    return submitted
  } catch (error) {
    // Slurm may have taken an array whose sbatch was interrupted or timed out.
    await Promise.allSettled([cancel(batch.name)])
    rmSync(batch.folder, { recursive: true, force: true })
    throw error
  }
}

/** The pauses grow with the wait, since squeue(1) asks programs to spare the controller. */
const FOLDER_PAUSE_MS = { least: 250, most: 5000 }
const QUEUE_PAUSE_MS = { least: 2000, most: 30_000 }
const PAUSE_SHARE = 0.1
const MOST_LOGS = 3
const LOG_LINES = 10

/** Shows progress until every job has answered, or never will. */
async function watch(jobs: Outstanding, signal: AbortSignal): Promise<void> {
  const line = new ProgressLine()
  const said = new Set<string>()
  const sayOnce = (note: string): void => {
    if (said.has(note)) return
    said.add(note)
    line.clear()
    warn([note])
  }
  const names = jobs.batches.map(({ name }) => name)
  const startedAt = performance.now()
  const pause = ({ least, most }: typeof QUEUE_PAUSE_MS): number =>
    Math.min(most, Math.max(least, PAUSE_SHARE * (performance.now() - startedAt)))
  let queue: Queue = new Map()
  let [askedAt, seenAt] = [-Infinity, -Infinity]
  try {
    for (;;) {
      if (performance.now() - askedAt >= pause(QUEUE_PAUSE_MS)) {
        try {
          queue = await readQueue(names, signal)
          jobs.seeQueue(queue, (seenAt = performance.now()))
        } catch (error) {
          signal.throwIfAborted()
          // The tasks go on while the controller is restarted.
          sayOnce(`${messageOf(error)}. Kindred keeps trying.`)
        }
        askedAt = performance.now()
      }
      jobs.seeFolders()
      if (jobs.isOver(seenAt)) return
      for (const task of queue.values()) {
        const hindrance = hindranceOf(task)
        if (hindrance)
          sayOnce(`Slurm holds tasks back (${hindrance}). To try other options, press Ctrl-C.`)
      }
      line.say(progressOf(jobs, queue))
      await sleep(pause(FOLDER_PAUSE_MS), undefined, { signal })
    }
  } finally {
    line.clear()
  }
}

function progressOf(jobs: Outstanding, queue: Queue): string {
  const { size } = jobs.places
  const [unanswered, unfinished] = [jobs.unanswered().length, jobs.unfinished().length]
  const running = [...queue.values()].filter(({ state }) => state === 'RUNNING')
  const waiting = [...queue.values()].filter(isWaiting)
  return [
    `${whole(size - unfinished)} of ${counted(size, 'job')} done`,
    ...(unfinished > unanswered ? [`${whole(unfinished - unanswered)} failed`] : []),
    `${counted(running.length, 'task')} running`,
    ...(waiting.length > 0 ? [`${whole(waiting.length)} waiting`] : []),
  ].join(', ')
}

/** Shows the ends of the first few logs of tasks that stopped before their jobs answered. */
function showLogs(jobs: Outstanding): void {
  const logs = [...new Set(jobs.unanswered().map(({ log }) => log))].filter(existsSync)
  for (const log of logs.slice(0, MOST_LOGS)) {
    const lines = readFileSync(log, 'utf8').trimEnd().split('\n').slice(-LOG_LINES)
    warn([`${log} ends:${lines.map((text) => `\n    ${text}`).join('')}`])
  }
}
