import type { Dataset } from '../data/dataset'
import { groupingColumn, keptTogether } from './groups'
import type { SplitPlan } from './split'

/** A sentence that says what a learner was tested on. */
export function describeHeldOut(dataset: Dataset, plan: SplitPlan): string {
  if (plan.kind === 'test-file') return 'Held out: the test file.'
  const names =
    plan.groupBy === undefined
      ? keptTogether(dataset)
      : [groupingColumn(dataset, plan.groupBy).name]
  const shared = names.map((name) => `"${name}"`).join(' or ')
  if (plan.kind === 'folds') {
    const together = shared && `, with rows that share their ${shared} in one fold`
    return `Held out: each of ${plan.folds} folds in turn${together}.`
  }
  return `Held out: each row in turn${shared && `, with all that share its ${shared}`}.`
}
