// What Kindred 0.1.0 made of invented measurements, before numbers were amounts to every learner.
// `shown.json` is what `answersOf` and `reasonsOf` gave in that release.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../../build/setup.js'
import type { App } from './app'
import { call } from './app-calls'

export function released(name: string) {
  return join(ROOT, 'test', 'fixtures', 'numbers-0.1.0', name)
}

export function shownThen() {
  return JSON.parse(readFileSync(released('shown.json'), 'utf8'))
}

/** Each run's answers, by its label. */
export async function answersOf(app: App, { runs }) {
  const answers = {}
  for (const { id, label } of runs) {
    const filter = { runId: id, status: 'scored', start: 0, count: 200 }
    const { items } = await call(app, 'results.items', filter)
    answers[label] = items
      .map(({ predicted, distribution: [best] }) => `${predicted}:${best.probability.toFixed(4)}`)
      .join(' ')
  }
  return answers
}

/** A table's rows, less the column on where neighbours came from, which that release lacked. */
function withoutOrigins({ columns, rows }) {
  return rows?.map((row) => row.filter((_, at) => columns[at] !== 'From'))
}

/** The figures of each run's first model, and of Why? for its first item. */
export async function reasonsOf(app: App, { runs }) {
  const reasons = {}
  for (const { id: runId, label } of runs) {
    const views = [
      ...(await call(app, 'results.explain', { runId, fold: 1, position: 0 })),
      ...(await call(app, 'results.viewModel', { runId, fold: 1 })),
    ]
    reasons[label] = JSON.stringify(
      views.map((view) => withoutOrigins(view) ?? view.nodes),
      (_, part) => (typeof part === 'number' ? Number(part.toPrecision(6)) : part),
    )
  }
  return reasons
}
