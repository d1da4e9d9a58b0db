import type { Classifier, Context, Labelled, Prediction, Table } from '../../src/sdk'
import { groupsOf } from '../library/groups'
import { isDivergence } from '../library/metrics/value-difference'
import { voteSettings } from '../library/settings'
import {
  Counts,
  summariseMemory,
  type Memory,
  type NeighbourSettings,
  type OwnRules,
  type VoteRules,
} from './memory'
import { FADED } from './recall'

/** A learner whose search depends on none of the settings of its votes. */
interface Voter<Model, Chosen> {
  train(data: Labelled, settings: Chosen, context: Context, counts: Counts): Model
  rulesOf(settings: Chosen, context: Context): OwnRules
  predictByRules(
    model: Model,
    ruleSets: VoteRules[],
    items: Table,
    context: Context,
  ): Prediction[][]
}

/** Counts the data once for all candidates, and searches once for all that measure distance alike. */
export function sharingSearches<
  Model extends Memory,
  Chosen extends Omit<NeighbourSettings, 'exactMatch'>,
>(voter: Voter<Model, Chosen>): NonNullable<Classifier<Model, Chosen>['predictEach']> {
  return function* (data, candidates, items, given) {
    // A training draws one number at the most, and each would draw the same.
    let drawn: number | undefined
    const context = { ...given, random: () => (drawn ??= given.random()) }
    const counts = new Counts(data)
    for (const alike of groupsOf(candidates.keys(), (at) =>
      distanceKey(candidates[at], counts.rareValues),
    )) {
      const model = voter.train(data, candidates[alike[0]], context, counts)
      const rulesAt = (at: number): VoteRules => ({
        ...model.rules,
        ...voter.rulesOf(candidates[at], context),
      })
      const same = groupsOf(alike, (at) => JSON.stringify(rulesAt(at)))
      const ruleSets = same.map(([first]) => rulesAt(first))
      // A note would count for them all, and this one is true of only some.
      let hasFaded = false
      const note = (text: string): void =>
        void (text === FADED ? (hasFaded = true) : context.note(text))
      const predictions = voter.predictByRules(model, ruleSets, items, { ...context, note })
      if (hasFaded) continue
      for (const [set, members] of same.entries())
        for (const at of members) yield [at, predictions[set], summariseMemory(model)]
    }
  }
}

/** Equal for settings that give the same distances on this data. */
function distanceKey(
  settings: Omit<NeighbourSettings, 'exactMatch'>,
  rareValues: (threshold: number) => number,
): string {
  // The threshold does no more than say which values a divergence takes to be rare.
  const metrics = [settings.metric, ...Object.values(settings.featureMetrics)]
  const threshold = metrics.some(isDivergence) ? rareValues(settings.threshold) : 0
  return JSON.stringify(withoutVotes({ ...settings, threshold }))
}

export function withoutVotes(settings: object): [string, unknown][] {
  return Object.entries(settings).filter(([key]) => !Object.hasOwn(voteSettings, key))
}
