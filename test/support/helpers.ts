import { vi } from 'vitest'
import { soleLender } from '../../src/runner/pool/lending'
import type { Progress } from '../../src/runner/progress'
import { Board } from '../../src/runner/threads/board'
import { NO_LENDER, thisThread, type Lender } from '../../src/runner/threads/cores'
import type { Brief } from '../../src/runner/threads/crew'
import { homeWithPlugin } from './plugins'

const threads = process.getBuiltinModule('node:worker_threads')
const PATIENCE_MS = 60_000

function sleep(milliseconds: number) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds)
}

/** Does some work with a lender, and gives the brief of each real helper that it starts. */
export async function onCores<Result>(
  cores: number | Lender,
  work: (briefs: readonly Brief[]) => Result,
) {
  const briefs: Brief[] = []
  const { Worker } = threads
  const spy = vi.spyOn(threads, 'Worker').mockImplementation(function (script, options) {
    if (options?.workerData.errand) briefs.push(options.workerData)
    return new Worker(script, options)
  })
  thisThread.lender = typeof cores === 'number' ? soleLender(cores) : cores
  try {
    return { result: await work(briefs), briefs }
  } finally {
    thisThread.lender = NO_LENDER
    spy.mockRestore()
  }
}

/**
 * A report of progress that makes any work long until it has helpers, and then holds its thread
 * until they have taken all the rest. It throws if they never do.
 * @param from The share of the job before which nothing is held up.
 */
export function yielding(briefs: readonly Brief[], from = 0): Progress {
  const startedAt = performance.now()
  return (share) => {
    if (share < from) return
    if (briefs.length === 0) return sleep(400 + (performance.now() - startedAt) / 2)
    const { count, cores, cells } = briefs[0].board
    const board = new Board(count, cores, cells)
    for (let waited = 0; board.taken < count; waited += 10) {
      if (waited > PATIENCE_MS) throw new Error('The helpers have not done the work.')
      sleep(10)
    }
  }
}

/**
 * A `KINDRED_HOME` with a learner that notes whether it had help. Only the thread that starts its
 * work is slow, and takes so many seconds for all of it.
 */
export function homeWithDawdler(seconds: number) {
  const source = `{
    train(data, settings, context) {
      let isFirst = false
      const own = context.inParts(40, (start, end) => {
        isFirst ||= start === 0
        for (let at = start; isFirst && at < end; at++)
          for (const until = Date.now() + ${25 * seconds}; Date.now() < until; ) context.progress(at / 40)
        return isFirst
      })
      context.note(own.every(Boolean) ? 'It worked alone.' : 'It had help.')
      return 0
    },
    predict: (label, { rows }) => Array(rows).fill({ label, distribution: [[label, 1]] }),
    summarise: () => ({ size: 1 }),
  }`
  return homeWithPlugin('dawdler', source)
}
