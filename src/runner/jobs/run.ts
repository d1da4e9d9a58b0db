import { missingCount } from '../../core/data/column'
import { classesOf, featuresOf, labelledRows, type Dataset } from '../../core/data/dataset'
import { InputError } from '../../core/errors'
import { applies, learnersIn, MOST_NESTED, resolveSettings } from '../../core/learners/settings'
import { learnerFor, whyUnsuited } from '../../core/learners/suitability'
import { whyUnable, type Tagging } from '../../core/learners/tagging'
import { outcomeOf } from '../../core/outcomes'
import type { Split } from '../../core/splits/split'
import type { LearnerManifest, Settings } from '../../sdk'
import { findLearner, type Registry } from '../plugins/registry'
import type { Job } from './job'

/** A learner with every setting filled in. */
export interface RunPlan {
  readonly learner: string
  readonly settings: Settings
}

/** A learner's manifest, with the name and defaults that it has for a dataset's outcome. */
export function manifestFor(
  registry: Registry,
  learner: string,
  dataset: Pick<Dataset, 'provenance'>,
): LearnerManifest {
  const outcomes = outcomeOf(dataset).learnedAs
  return learnerFor(findLearner(registry, learner).manifest, { outcomes })
}

/**
 * Checks that a learner suits a dataset and that its settings are right, before anything runs.
 * @param trainingSize The rows with a class, where a test file's rows may follow, whose classes the learner never sees.
 */
export function planRun(
  registry: Registry,
  learner: string,
  chosen: Readonly<Record<string, unknown>>,
  dataset: Dataset,
  tagging?: Tagging,
  trainingSize = dataset.rows,
): RunPlan {
  const manifest = manifestFor(registry, learner, dataset)
  const features = featuresOf(dataset).map((column) => ({
    name: column.name,
    missing: missingCount(column),
  }))
  const outcome = outcomeOf(dataset)
  const objection = whyUnsuited(manifest, {
    features,
    predicts: dataset.roles.class,
    columns: dataset.columns,
    outcomes: outcome.learnedAs,
    classCount: manifest.capabilities.twoClasses ? classCountOf(dataset, trainingSize) : undefined,
    isCorpus: dataset.sentenceStarts !== undefined,
    learnsSteps: Boolean(dataset.provenance?.learned.length),
  })
  if (objection) throw new InputError(objection, dataset)
  outcome.check(dataset)
  const settings = resolveSettings(manifest, chosen, dataset)
  for (const each of [manifest, ...innerLearners(registry, manifest, settings)]) {
    const inability = whyUnable(each, tagging)
    if (inability) throw new InputError(inability)
  }
  return { learner, settings }
}

function classCountOf(dataset: Dataset, trainingSize: number): number {
  const { codes } = classesOf(dataset)
  const rows = labelledRows(dataset).subarray(0, trainingSize)
  return new Set(rows.map((row) => codes[row])).size
}

/** Checks the learners that a learner's settings name, and theirs in turn, and gives them all. */
export function innerLearners(
  registry: Registry,
  outer: LearnerManifest,
  settings: Settings,
  depth = 0,
): LearnerManifest[] {
  if (depth > MOST_NESTED)
    throw new InputError(`Learners can be nested at most ${MOST_NESTED} deep.`)
  return Object.entries(outer.settings).flatMap(([key, setting]) => {
    if (!('kind' in setting) || !applies(setting, settings)) return []
    return learnersIn(setting, settings[key]).flatMap((chosen) => {
      const { manifest } = findLearner(registry, chosen.id)
      if (manifest.kind !== setting.kind) {
        throw new InputError(
          `The setting "${key}" of ${outer.id} takes a ${setting.kind}, and ${manifest.id} is a ${manifest.kind}.`,
        )
      }
      const own = resolveSettings(manifest, chosen.settings)
      return [manifest, ...innerLearners(registry, manifest, own, depth + 1)]
    })
  })
}

/** A job for each fold of the split. */
export function jobsOf(
  registry: Registry,
  plan: RunPlan & Partial<Job>,
  { dataset, folds, seed, tagging }: Split,
): Job[] {
  return folds.map((fold, index) => ({
    registry,
    ...plan,
    dataset,
    tagging,
    fold,
    foldNumber: index + 1,
    seed,
  }))
}
