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

/** A table's rows as that release laid them out: neighbours had no origin, and their class came later. */
function asReleased({ columns, rows }) {
  if (columns?.[0] !== 'Ring') return rows
  const others = columns.filter((name) => name !== 'From' && name !== 'Class')
  const order = others.toSpliced(others.indexOf('Instances'), 0, 'Class')
  return rows.map((row) => order.map((name) => row[columns.indexOf(name)]))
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
      views.map((view) => asReleased(view) ?? view.nodes),
      (_, part) => (typeof part === 'number' ? Number(part.toPrecision(6)) : part),
    )
  }
  return reasons
}
