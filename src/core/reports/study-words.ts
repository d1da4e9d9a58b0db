import type { RunState, StudyOverview } from '../bridge'
import { keptTogether } from '../evaluation/groups'
import { describeHeldOut, roughPercent } from '../evaluation/held-out'
import { isDealt, type DealtPlan } from '../evaluation/plan'
import type { Design, RunScore } from '../evaluation/scores'

/** In the order in which one run's state speaks for its whole study. */
export const STATE_LABELS: Readonly<Record<RunState, string>> = {
  running: 'Running',
  ready: 'Not run yet',
  interrupted: 'Interrupted',
  cancelled: 'Cancelled',
  failed: 'Failed',
  finished: 'Finished',
}

/** The way of testing, for a heading: "10-fold cross-validation, seed 1". */
export function describeSplit(study: Pick<StudyOverview, 'split' | 'testFileName'>): string {
  const { split } = study
  if (split.kind === 'test-file') return `tested on ${study.testFileName ?? 'test files'}`
  if (split.kind === 'column') {
    return split.tested === undefined
      ? `folds from “${split.column}”`
      : `tested where “${split.column}” is “${split.tested}”`
  }
  if (split.kind === 'leave-one-out') {
    return split.groupBy === undefined ? 'leave-one-out' : `leaving out one “${split.groupBy}”`
  }
  const grouping = split.groupBy === undefined ? '' : `, grouped by “${split.groupBy}”`
  return `${describeDealing(split)}${grouping}, seed ${split.seed}`
}

function describeDealing(plan: DealtPlan): string {
  if (plan.kind === 'hold-out') return `${roughPercent(plan.share)} held out`
  if (plan.kind === 'disjoint-parts') return `${plan.parts} disjoint parts, each split 90/10`
  const { folds, repeats = 1 } = plan
  return `${repeats > 1 ? `${repeats} × ` : ''}${folds}-fold cross-validation`
}

/** What is held out, and how the folds are dealt. */
export function describeDesign({ dataset, plan }: Design): string {
  const heldOut = describeHeldOut(dataset, plan)
  const isStratified =
    isDealt(plan) && plan.groupBy === undefined && keptTogether(dataset).length === 0
  return isStratified ? `${heldOut} The folds are stratified by class.` : heldOut
}

/** Whether the score by whole word says anything that the score by item does not. */
export function differsByWord({ total, correct, words }: RunScore): boolean {
  return words !== undefined && (words.total !== total || words.correct !== correct)
}
