import type { Context } from '../../../../sdk'
import type { InParts } from '../../../parts'
import { allowanceForPart, MOST_MESSAGE_CHARACTERS } from '../limits'
import type { PartsReply } from '../messages'
import { checkPlain } from '../plain'
import { contextIn } from './delegates'
import { guarded } from './guarded'
import { ask, tell } from './pipes'
import type { Realm } from './realm'

const REPORT_INTERVAL_MS = 50
const MOST_NUMBERS_AT_ONCE = 16_384

/** The context of one call. */
export function sandboxContext(realm: Realm): Context {
  const notes = new Set<string>()
  const isDue = pacer()
  return contextIn(realm, partsCutByHost(realm), {
    random: randomNumbers(),
    progress: guarded((share) => {
      if (typeof share === 'number' && share >= 0 && isDue())
        tell({ kind: 'progress', share: Math.min(share, 1) })
    }),
    note(message) {
      const text = String(message).slice(0, MOST_MESSAGE_CHARACTERS + 1)
      if (!notes.has(text)) tell({ kind: 'note', text })
      notes.add(text)
    },
  })
}

/** The outputs of this sandbox's own stretches stay here. */
function partsCutByHost(realm: Realm): InParts {
  return <Output>(count: number, work: (start: number, end: number) => Output) => {
    const own = new Map<number, Output>()
    let reply = ask({ kind: 'parts', count }) as PartsReply
    while ('start' in reply) {
      const { start, end, isSent } = reply
      const output = work(start, end)
      if (isSent) checkPlain(output, allowanceForPart((end - start) / count), realm.globals)
      else own.set(start, output)
      reply = ask({ kind: 'part', output: isSent ? output : undefined }) as PartsReply
    }
    return reply.parts.map(({ start, output }) =>
      own.has(start) ? own.get(start) : realm.adopted(output),
    ) as Output[]
  }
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
