import { resolveSettings } from '../core/learners/settings'
import type { Random } from '../core/random'
import type { Context } from '../sdk'
import { explainRow } from './explaining'
import { loadLearner } from './loader'
import { findLearner, type Registry } from './registry'

/** Takes the share of some work that is done, from 0 to 1. */
export type Progress = (share: number) => void

export const NO_PROGRESS: Progress = () => {}

/** Reports a stage's progress as the stretch from `start` to `end` of the whole. */
export function stage(progress: Progress, start: number, end: number): Progress {
  return (share) => progress(start + (end - start) * Math.min(1, Math.max(0, share)))
}

/** What the calls of one job share. */
export interface Surroundings {
  readonly registry: Registry
  readonly random: Random
  readonly notes: Set<string>
  /** Gathers the ids of the learners that are called on. */
  readonly delegates?: Set<string>
}

export function makeContext(surroundings: Surroundings, progress: Progress): Context {
  return {
    random: surroundings.random,
    progress,
    note: (message) => surroundings.notes.add(message),
    learner(id, chosen = {}) {
      const registered = findLearner(surroundings.registry, id)
      surroundings.delegates?.add(id)
      const settings = resolveSettings(registered.manifest, chosen)
      const learner = loadLearner(registered)
      const context = makeContext(surroundings, NO_PROGRESS)
      return {
        train: (data) => learner.train(data, settings, context),
        predict: (model, items) => learner.predict(model, items, context),
        summarise: (model) => learner.summarise(model),
        views: (model) => learner.views?.(model, context) ?? [],
        explain: (model, items, row) => explainRow(learner, model, items, row, context),
      }
    },
  }
}
