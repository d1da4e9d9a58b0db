// What the step has found in one training part, and how that is shown.
import type { View } from '../../../../sdk'
import { gainHeading, showGain } from '../../../evaluation/joints'
import { amount, counted, percent } from '../../../wording'
import type { Candidate } from './candidates'
import { nameOf } from './joints'
import { helps, type Trial, type Verdict } from './trials'

export interface Findings {
  readonly candidates: readonly Candidate[]
  /** Those that become features. With no learner to try them, that is all. */
  readonly kept: readonly Trial[]
  readonly verdict?: Verdict
  /** Why the job's learner could not try them. */
  readonly obstacle?: string
}

const TITLE = 'Joint features'

export function findingsView({ candidates, verdict, obstacle }: Findings): View {
  if (obstacle) return { kind: 'text', title: TITLE, paragraphs: [obstacle] }
  if (verdict) return verdictView(verdict)
  if (candidates.length === 0) {
    const paragraphs = ['No features say more together than they do apart.']
    return { kind: 'text', title: 'No joint features', paragraphs }
  }
  return {
    kind: 'table',
    title: TITLE,
    note: 'Each says this much more of the answer than its parts do apart. Every learner will try them in this order, and keep those that help it.',
    columns: ['Joint feature', 'Adds (bits a row)'],
    rows: candidates.map((one) => [nameOf(one), one.bits]),
  }
}

function verdictView({ learner, tested, isShare, before, trials, isClear }: Verdict): View {
  const score = isShare ? `got ${percent(before)} right` : `had an RMSE of ${amount(before)}`
  const fateOf = (trial: Trial): string => {
    if (trial.adds === undefined) return 'No: refused by the learner'
    if (!helps(trial)) return 'No'
    return isClear ? 'Yes' : 'No: may be chance'
  }
  return {
    kind: 'table',
    title: TITLE,
    note: `With none of them, ${learner} ${score} on ${counted(tested, 'held-out row')} of its training data. Each was tried in turn, beside those above it that had helped. These rows chose them, so expect a little less on new data.`,
    columns: ['Joint feature', gainHeading({ isShare }), 'Kept'],
    rows: trials.map((trial) => [
      nameOf(trial),
      trial.adds === undefined ? '' : showGain(trial.adds, { isShare }),
      fateOf(trial),
    ]),
  }
}
