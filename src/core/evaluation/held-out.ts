import type { Dataset } from '../data/dataset'
import { groupingColumn, keptTogether } from './groups'
import type { SplitPlan } from './split'

/** "10%", "12.5%". */
export function roughPercent(share: number): string {
  return `${Number((100 * share).toPrecision(3))}%`
}

/** A sentence that says what a learner was tested on. */
export function describeHeldOut(dataset: Dataset, plan: SplitPlan): string {
  if (plan.kind === 'test-file') return 'Held out: the test file.'
  if (plan.kind === 'column') {
    const { name } = groupingColumn(dataset, plan.column)
    return plan.tested === undefined
      ? `Held out: the rows with each value of “${name}” in turn.`
      : `Held out: the rows whose “${name}” is “${plan.tested}”.`
  }
  const names =
    plan.groupBy === undefined
      ? keptTogether(dataset)
      : [groupingColumn(dataset, plan.groupBy).name]
  const shared = names.map((name) => `“${name}”`).join(' or ')
  if (plan.kind === 'leave-one-out')
    return `Held out: each row in turn${shared && `, with all that share its ${shared}`}.`

  const where = plan.kind === 'folds' ? 'in one fold' : 'on one side'
  const together = shared && `, with rows that share their ${shared} ${where}`
  if (plan.kind === 'hold-out')
    return `Held out: ${roughPercent(plan.share)} of the rows${together}.`
  if (plan.kind === 'disjoint-parts')
    return `Held out: a tenth of each of ${plan.parts} disjoint parts${together}.`
  const { folds, repeats = 1 } = plan
  const again = repeats > 1 ? `, dealt ${repeats} times` : ''
  return `Held out: each of ${folds} folds in turn${again}${together}.`
}
