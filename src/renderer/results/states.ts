import type { RunState, StudyOverview } from '../../core/bridge'

/** In the order in which one run's state speaks for its whole study. */
export const STATE_LABELS: Readonly<Record<RunState, string>> = {
  running: 'Running',
  ready: 'Not run yet',
  interrupted: 'Interrupted',
  cancelled: 'Cancelled',
  failed: 'Failed',
  finished: 'Finished',
}

export function stateOf({ runs }: Pick<StudyOverview, 'runs'>): RunState {
  const states = Object.keys(STATE_LABELS) as RunState[]
  return states.find((state) => runs.some((run) => run.state === state)) ?? 'finished'
}
