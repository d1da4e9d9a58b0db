import type { Context, Delegate, Settings } from '../../../sdk'
import { delegateOf, named } from '../../delegate'
import { MOST_MESSAGE_CHARACTERS, MOST_SUMMARY_MEGABYTES } from '../limits'
import type { LearnerReply } from '../messages'
import { checkPlain } from '../plain'
import { guarded } from './guarded'
import { learnerIn } from './modules'
import { ask, tell } from './pipes'
import { adopted, globals } from './realm'

const REPORT_INTERVAL_MS = 50
const MOST_NUMBERS_AT_ONCE = 16_384
const CHOICE = { noun: 'choice of a learner', megabytes: MOST_SUMMARY_MEGABYTES }

/** The context of one call. The learners that a plugin calls on run here too, under its limits. */
export function sandboxContext(): Context {
  const notes = new Set<string>()
  const delegates = new Map<string, Delegate>()
  const isDue = pacer()
  const context: Context = {
    random: guarded(randomNumbers()),
    progress: guarded((share) => {
      if (typeof share === 'number' && share >= 0 && isDue())
        tell({ kind: 'progress', share: Math.min(share, 1) })
    }),
    note: guarded((message) => {
      const text = String(message).slice(0, MOST_MESSAGE_CHARACTERS + 1)
      if (!notes.has(text)) tell({ kind: 'note', text })
      notes.add(text)
    }),
    learner: guarded((id: string, settings: Settings = {}) => {
      checkPlain([id, settings], CHOICE, globals)
      const key = JSON.stringify([id, settings])
      const delegate = delegates.get(key) ?? delegateFor(id, settings, context)
      delegates.set(key, delegate)
      return delegate
    }),
  }
  return harden(context)
}

/** Gives a function that says whether it is time for another report. */
export function pacer(): () => boolean {
  let reportedAt = -Infinity
  return () => {
    const now = performance.now()
    if (now - reportedAt < REPORT_INTERVAL_MS) return false
    reportedAt = now
    return true
  }
}

function delegateFor(id: string, settings: Settings, outer: Context): Delegate {
  const reply = ask({ kind: 'learner', id, settings }) as LearnerReply
  if ('problem' in reply) throw new Error(reply.problem)
  const context = harden({ ...outer, progress: () => {} })
  const load = (): Delegate => delegateOf(learnerIn(reply.code), adopted(reply.settings), context)
  return named(reply.name, load)
}

/** The job's own numbers, fetched in ever larger lots. Those left over at the end are dropped. */
function randomNumbers(): () => number {
  let numbers: Float64Array = new Float64Array(0)
  let next = 0
  return () => {
    if (next === numbers.length) {
      const count = Math.min(2 * numbers.length + 1, MOST_NUMBERS_AT_ONCE)
      numbers = ask({ kind: 'random', count }) as Float64Array
      next = 0
    }
    return numbers[next++]
  }
}
