// From what the user asks for to a study's runs, each checked before any starts.
import { sum } from '../../core/data/tally'
import { InputError } from '../../core/errors'
import { assignmentsOf, runLabel } from '../../core/learners/assignments'
import { withFormerValues } from '../../core/learners/former-values'
import { declarationOf, defaultOf, isSame } from '../../core/learners/settings'
import { LIMITS, pastLimit } from '../../core/limits'
import { pluginsOf } from '../../core/plugin-versions'
import { sizesOf } from '../../core/splits/held-out'
import type { Split } from '../../core/splits/split'
import {
  changesFor,
  checkVariations,
  withoutFeatures,
  type SplitOutline,
} from '../../core/studies/changes'
import type { LearnerChoice, StudyDesign, Workload } from '../../core/studies/design'
import type { FoldOutline, RunOverview, RunRecord } from '../../core/studies/results'
import {
  checkTunable,
  combinationsIn,
  describeGrid,
  gridFor,
  withoutIdle,
} from '../../core/studies/tuning-grid'
import { describeChange, type Change } from '../../core/studies/variation'
import { counted, whole } from '../../core/wording'
import { manifestFor, planRun, type RunPlan } from '../jobs/run'
import type { Registry } from '../plugins/registry'
import { formulaNumberer, type ExistingRun } from './formula-numbers'
import { pluginsFor } from './plugins'

const MOST_JOBS = LIMITS.jobs.most
const FEWER = 'Use fewer folds, learners or variations.'

export interface PlannedRun extends RunRecord {
  /** The position of its dataset among the study's. */
  readonly dataset: number
  /** `of` is the label of the run that it varies, which comes before it. */
  readonly variation?: Change & { readonly of: string }
}

type Design = Pick<StudyDesign, 'learners' | 'variations'>
type RunName = Pick<PlannedRun, 'dataset' | 'label'>

/** The runs that a design has beyond those that exist, dataset by dataset. */
export function planRuns(
  registry: Registry,
  design: Design,
  splits: readonly SplitOutline[],
  existing: readonly (ExistingRun & RunName)[] = [],
): PlannedRun[] {
  checkVariations(design.variations ?? {}, splits)
  const keyOf = ({ dataset, label }: RunName): string => `${dataset} ${label}`
  const old = new Set(existing.map(keyOf))
  const planned = new Map<string, PlannedRun>()
  const formulaNumber = formulaNumberer(registry, existing)
  for (const [dataset, split] of splits.entries()) {
    for (const choice of design.learners) {
      const changed = changedSince(registry, choice.id, existing)
      for (const record of runsOfLearner(registry, choice, design, split, changed, formulaNumber)) {
        const run = { ...record, dataset }
        if (planned.has(keyOf(run))) {
          throw new InputError(
            `${run.label} is listed twice with the same settings. Change or remove one.`,
          )
        }
        planned.set(keyOf(run), run)
        // Sweeps can multiply to more runs than there is time to count.
        if (planned.size - old.size > MOST_JOBS)
          throw pastLimit(LIMITS.jobs, 'This would take', undefined, FEWER)
      }
    }
  }
  const runs = [...planned.values()].filter((run) => !old.has(keyOf(run)))
  const { jobs } = workloadOf(runs, splits)
  const trials = runs.map((run) =>
    run.tuning ? combinationsIn(run.tuning) * workloadOf([run], splits).jobs : 0,
  )
  if (sum(trials) > LIMITS.trials.most)
    throw pastLimit(LIMITS.trials, 'Tuning would take', undefined, 'Use fewer folds or values.')
  if (jobs <= MOST_JOBS) return runs
  throw new InputError(
    `This would take ${counted(jobs, 'job')}, and the most at once is ${whole(MOST_JOBS)}. ${FEWER}`,
  )
}

/** Shuffled features take no jobs of their own: they are tested on the model of the run they vary. */
export function workloadOf(runs: readonly PlannedRun[], splits: readonly SplitOutline[]): Workload {
  const trained = runs.filter(({ variation }) => variation?.kind !== 'permutation')
  return {
    runs: trained.length,
    jobs: sum(trained.map(({ dataset }) => splits[dataset].folds.length)),
  }
}

export function outlineSplit({ folds, ...split }: Split): SplitOutline & {
  folds: Omit<FoldOutline, 'number' | 'repetition'>[]
} {
  const sizes = folds.map((fold) => ({ ...sizesOf(fold), leaveOneOut: fold.leaveOneOut }))
  return { ...split, folds: sizes }
}

/** The settings in which a learner's existing runs keep former values, though their labels are silent. */
function changedSince(registry: Registry, id: string, existing: readonly RunRecord[]): string[] {
  const keys = existing
    .filter(({ learner }) => learner === id)
    .flatMap((run) => {
      const kept = withFormerValues(
        registry.learners,
        { id, settings: run.settings },
        pluginsOf(run),
      )
      return Object.keys(kept).filter((key) => !isSame(kept[key], run.settings[key]))
    })
  return [...new Set(keys)]
}

/** @param changed The settings that its label names even where they have their defaults. */
function runsOfLearner(
  registry: Registry,
  choice: LearnerChoice,
  { variations = {} }: Design,
  split: SplitOutline,
  changed: readonly string[],
  formulaNumber: ReturnType<typeof formulaNumberer>,
): Omit<PlannedRun, 'dataset'>[] {
  const { dataset, tagging, folds } = split
  const manifest = manifestFor(registry, choice.id, dataset)
  const trainingSize = folds.length === 1 ? folds[0].trainingSize : undefined
  const plan = (chosen: LearnerChoice['settings']): RunPlan =>
    planRun(registry, choice.id, chosen, dataset, tagging, trainingSize)
  const { learner, settings } = plan(choice.settings)
  const tuning = gridFor(manifest, choice, settings)
  if (tuning) checkTunable(folds)
  for (const key of Object.keys(choice.sweep ?? {})) declarationOf(manifest, key)
  const named = changed
    .filter((key) => isSame(settings[key], defaultOf(manifest.settings[key])))
    .flatMap((key) => assignmentsOf(key, settings[key]))
  const label = runLabel(
    manifest,
    settings,
    tagging,
    tuning ? [...named, describeGrid(manifest, tuning)] : named,
    formulaNumber(manifest, settings),
  )
  const run = {
    learner,
    label,
    sizeUnit: manifest.sizeUnit,
    settings,
    ...(tuning && { tuning }),
  }

  const settingsAfter = (change: Change): RunRecord['settings'] => {
    if (change.kind === 'ablation') return withoutFeatures(manifest, settings, change.group)
    if (change.kind !== 'sweep') return settings
    const swept = { [change.setting]: change.value }
    const others = withoutIdle(manifest, { ...settings, ...swept })
    return plan({ ...others, ...swept }).settings
  }
  const varied = changesFor(manifest, { ...choice, settings }, variations, split).map((change) => ({
    ...run,
    label: `${label} ${describeChange(change)}`,
    settings: settingsAfter(change),
    variation: { ...change, of: label },
  }))
  return [run, ...varied].map((one) => ({ ...one, ...pluginsFor(registry, one, dataset) }))
}

export type NumberedRun = Omit<RunOverview, 'state'>

export function numbered(runs: readonly PlannedRun[]): NumberedRun[] {
  return runs.map(({ variation, ...run }, at) => {
    const isVaried = ({ dataset, label }: PlannedRun): boolean =>
      dataset === run.dataset && label === variation?.of
    return {
      ...run,
      id: at + 1,
      finishedFolds: [],
      ...(variation && { variation: { ...variation, of: runs.findIndex(isVaried) + 1 } }),
    }
  })
}
