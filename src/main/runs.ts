import type { LearnerChoice, RunRecord } from '../core/bridge'
import { InputError } from '../core/errors'
import type { Split } from '../core/evaluation/split'
import { runLabel } from '../core/learners/setting-text'
import type { Job } from '../runner/job'
import { findLearner, type Registry } from '../runner/registry'
import { jobsOf, planRun } from '../runner/run'

/** Checks each learner and its settings, and notes the version that will run. */
export function recordRuns(
  registry: Registry,
  learners: readonly LearnerChoice[],
  { dataset, tagging }: Pick<Split, 'dataset' | 'tagging'>,
): RunRecord[] {
  const labels = new Set<string>()
  return learners.map(({ id, settings }) => {
    const plan = planRun(registry, id, settings, dataset, tagging)
    const { manifest, plugin } = findLearner(registry, id)
    const label = runLabel(manifest, plan.settings, tagging)
    if (labels.has(label)) {
      throw new InputError(`${label} is listed twice with the same settings. Change or remove one.`)
    }
    labels.add(label)
    return { ...plan, label, plugin, sizeUnit: manifest.sizeUnit }
  })
}

/** A stored run's jobs. Another version of its plugin might train another model, so none is used. */
export function jobsOfRun(registry: Registry, run: RunRecord, split: Split): Job[] {
  const { learner, settings, label, plugin } = run
  const installed = registry.learners.find(({ manifest }) => manifest.id === learner)?.plugin
  if (installed?.id !== plugin.id || installed.version !== plugin.version) {
    const now = installed
      ? `${installed.id} ${installed.version} is installed`
      : 'it is not installed'
    throw new InputError(
      `${label} was set up with the plugin ${plugin.id} ${plugin.version}, but ${now}. Its models cannot be made again. Install that version, or run a new study.`,
    )
  }
  return jobsOf(registry, { learner, settings }, split)
}
