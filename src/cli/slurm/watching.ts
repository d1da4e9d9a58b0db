import { existsSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '../../core/errors'
import { counted, whole } from '../../core/wording'
import { ProgressLine, warn } from '../terminal'
import { readQueue, type Queue } from './client'
import type { Outstanding } from './outstanding'

/** The pauses grow with the wait, since squeue(1) asks programs to spare the controller. */
const FOLDER_PAUSE_MS = { least: 250, most: 5000 }
const QUEUE_PAUSE_MS = { least: 2000, most: 30_000 }
const PAUSE_SHARE = 0.1
/** Reasons for waiting that do not pass by themselves. */
const STUCK = /^(Partition|JobHeld|BadConstraints|Invalid|launch failed)|PerJob/
const MOST_LOGS = 3
const LOG_LINES = 10

/** Shows progress until every job has answered, or never will. */
export async function watch(jobs: Outstanding, signal: AbortSignal): Promise<void> {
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
      for (const { state, reason } of queue.values()) {
        if (state === 'PENDING' && STUCK.test(reason))
          sayOnce(`Slurm holds tasks back (${reason}). To try other options, press Ctrl-C.`)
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
  const [running, waiting] = ['RUNNING', 'PENDING'].map((wanted) =>
    [...queue.values()].filter(({ state }) => state === wanted),
  )
  return [
    `${whole(size - unfinished)} of ${counted(size, 'job')} done`,
    ...(unfinished > unanswered ? [`${whole(unfinished - unanswered)} failed`] : []),
    `${counted(running.length, 'task')} running`,
    ...(waiting.length > 0 ? [`${whole(waiting.length)} waiting`] : []),
  ].join(', ')
}

/** Shows the ends of the first few logs of tasks that stopped before their jobs answered. */
export function showLogs(jobs: Outstanding): void {
  const logs = [...new Set(jobs.unanswered().map(({ log }) => log))].filter(existsSync)
  for (const log of logs.slice(0, MOST_LOGS)) {
    const lines = readFileSync(log, 'utf8').trimEnd().split('\n').slice(-LOG_LINES)
    warn([`${log} ends:${lines.map((text) => `\n    ${text}`).join('')}`])
  }
}
