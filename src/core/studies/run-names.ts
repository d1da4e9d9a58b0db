import { assignmentsOf } from '../learners/assignments'
import { isSame } from '../learners/settings'
import type { RunResults } from './results'
import { describeChange } from './variation'

/** The column by which a table that has learners' labels joins those that have `programNames`. */
export const LEARNER_ID = 'learner_id'

/**
 * What files for programs call each of a dataset's runs, by its id: the learner's id, then any
 * settings that tell it from the others of that learner, and then any variation.
 */
export function programNames(runs: readonly RunResults[]): Map<number, string> {
  const compared = runs.filter(({ variation }) => !variation)
  const names = new Map<number, string>()
  for (const { id, learner, settings, tuning, variation } of runs) {
    if (variation) {
      names.set(id, `${names.get(variation.of)} ${describeChange(variation)}`)
      continue
    }
    const kin = compared.filter((other) => other.learner === learner)
    const differing = Object.entries(settings)
      .filter(
        ([key, value]) =>
          !tuning?.[key] && kin.some((other) => !isSame(other.settings[key], value)),
      )
      .flatMap(([key, value]) => assignmentsOf(key, value))
    const rivals = kin.filter((other) => other.tuning)
    const grid = Object.entries(tuning ?? {}).map(([key, values]) => `${key}=${values.join('/')}`)
    const tuned = tuning && kin.length > 1 ? ['tuned', ...(rivals.length > 1 ? grid : [])] : []
    names.set(id, [learner, ...differing, ...tuned].join(' '))
  }
  return names
}
