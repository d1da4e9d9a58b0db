import { InputError } from '../../core/errors'
import { withFormerValues } from '../../core/learners/former-values'
import { resolveSettings } from '../../core/learners/settings'
import { learnerFor, outcomesOf, whyNotPredicted } from '../../core/learners/suitability'
import type { PluginVersion } from '../../core/plugin-versions'
import type { Random } from '../../core/random'
import type {
  Delegate,
  FeatureTable,
  LearnerManifest,
  OutcomeKind,
  Settings,
  Table,
} from '../../sdk'
import { NO_PROGRESS, type Progress } from '../progress'
import { pulse } from '../threads/pulse'
import type { HostContext } from './confinement/conversation'
import { delegateOf, named, type SettingsByOutcome } from './delegate'
import { loadLearner } from './loader'
import { addNote, withParts } from './part-rules'
import { findLearner, type Registry } from './registry'

/** What the calls of one job share. */
export interface Surroundings {
  readonly registry: Registry
  readonly setUpWith?: readonly PluginVersion[]
  readonly random: Random
  readonly notes: Set<string>
  /** Gathers the ids of the learners that are called on. */
  readonly delegates?: Set<string>
  /** The dataset's, which delegates get even with a table that their caller has made. */
  readonly featureTable?: FeatureTable
}

export function makeContext(surroundings: Surroundings, progress: Progress): HostContext {
  const { registry, setUpWith = [], random, notes, delegates, featureTable } = surroundings
  const choose: HostContext['choose'] = (id, chosen) => {
    const registered = findLearner(registry, id)
    delegates?.add(id)
    const kept = withFormerValues(registry.learners, { id, settings: chosen }, setUpWith)
    return { registered, settings: settingsByOutcome(registered.manifest, kept) }
  }
  return withParts({
    random,
    progress(share: number) {
      pulse()
      progress(share)
    },
    choose,
    note: (message: string) => addNote(notes, message),
    learner<Data extends Table, Answer>(id: string, chosen: Settings = {}) {
      const { registered, settings } = choose(id, chosen)
      const load = (): Delegate =>
        delegateOf(loadLearner(registered), settings, makeContext(surroundings, NO_PROGRESS))
      const delegate = registered.isBuiltIn ? load() : named(registered.manifest.name, load)
      const train: Delegate['train'] = (data) => delegate.train({ featureTable, ...data })
      return (featureTable ? { ...delegate, train } : delegate) as Delegate<Data, Answer>
    },
  })
}

/** What a delegate is to learn is not known until it trains. Settings that suit no outcome throw. */
function settingsByOutcome(manifest: LearnerManifest, chosen: Settings): SettingsByOutcome {
  const settingsFor = (outcome: OutcomeKind): Settings | string => {
    if (!outcomesOf(manifest).includes(outcome)) return whyNotPredicted(manifest, outcome)
    try {
      return resolveSettings(learnerFor(manifest, { outcomes: [outcome] }), chosen)
    } catch (error) {
      if (error instanceof InputError) return error.message
      throw error
    }
  }
  const all = {
    class: settingsFor('class'),
    number: settingsFor('number'),
    form: settingsFor('form'),
  }
  const own = outcomesOf(manifest).map((outcome) => all[outcome])
  if (own.every((settings) => typeof settings === 'string')) throw new InputError(own[0])
  return all
}
