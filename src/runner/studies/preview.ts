import type { StudyDesign, StudyPreview } from '../../core/bridge'
import type { Dataset } from '../../core/data/dataset'
import type { Sheet } from '../../core/data/sheet'
import { InputError } from '../../core/errors'
import { makeSplit, type Split, type SplitPlan } from '../../core/evaluation/split'
import { previewSplit, splitNotes } from '../../core/studies/split-preview'
import type { Tagging } from '../../core/tagging/set-up'
import type { Registry } from '../registry'
import { durationWarnings } from './durations'
import { outlineSplit, planRuns, workloadOf } from './planning'

/** A dataset of a study, before it is split. */
export interface Ingredients {
  readonly dataset: Dataset
  readonly test?: Sheet
  readonly tagging: Tagging
}

export function splitWithNotes({
  plan,
  dataset,
  test,
  tagging,
}: Ingredients & { plan: SplitPlan }): { split: Split; notes: string[] } {
  const split = { ...makeSplit(dataset, plan, test), tagging }
  return { split, notes: splitNotes(dataset, plan, split) }
}

export function previewStudy(request: {
  registry: Registry
  design: StudyDesign
  datasets: readonly Ingredients[]
}): StudyPreview {
  const { registry, design, datasets } = request
  const problems: string[] = []
  const attempt = <Result>(make: () => Result): Result | undefined => {
    try {
      return make()
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      problems.push(error.message)
    }
  }
  const made = datasets.map(({ dataset, test, tagging }) =>
    attempt(() => ({ ...makeSplit(dataset, design.split, test), tagging })),
  )
  const splits = datasets.flatMap(
    ({ dataset }, at) => attempt(() => previewSplit(dataset, design.split, made[at])) ?? [],
  )
  const outlines = made.flatMap((split) => (split ? outlineSplit(split) : []))
  const runs = problems.length > 0 ? undefined : attempt(() => planRuns(registry, design, outlines))
  return {
    splits,
    workload: runs && workloadOf(runs, outlines),
    problem: problems.at(0),
    durationWarnings: runs && durationWarnings(registry, runs, outlines),
  }
}
