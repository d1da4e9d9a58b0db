// The joint features that a recipe kept for a learner, over its folds.
import { groupBy } from '../../sdk'
import { mean } from '../data/tally'
import type { JointFeature } from '../outcomes/results'
import { amount, inWords } from '../wording'

/** Accuracy is a share, and the RMSE is not. */
interface Measured {
  readonly isShare?: boolean
}

/** Its `adds` is the mean over the folds that kept it. */
export interface KeptJoint extends JointFeature {
  readonly folds: number
}

/** Those that most folds kept come first, and of these the one that adds most. */
export function keptJoints(byFold: readonly (readonly JointFeature[])[]): KeptJoint[] {
  return Array.from(
    groupBy(byFold.flat(), ({ name }) => name),
    ([name, kept]) => ({
      name,
      folds: kept.length,
      adds: mean(kept.map(({ adds }) => adds)),
    }),
  ).sort((a, b) => b.folds - a.folds || b.adds - a.adds)
}

/** Nothing unless the folds' recipe looks for joint features. */
export function jointsByFold(
  results: readonly { readonly joints?: readonly JointFeature[] }[],
): (readonly JointFeature[])[] | undefined {
  return results.some(({ joints }) => joints) ? results.map(({ joints = [] }) => joints) : undefined
}

export function gainHeading({ isShare }: Measured): string {
  return isShare ? 'Adds (points of accuracy)' : 'Lowers the RMSE by'
}

/** In points of accuracy, or in the unit of what is predicted. */
export function showGain(adds: number, { isShare }: Measured): string {
  if (!isShare) return amount(adds, adds, 3)
  const size = (100 * Math.abs(adds)).toFixed(2)
  return adds < 0 && Number(size) > 0 ? `−${size}` : size
}

/** "“verb × preposition” (adding 1.25 points; 9 of 10 folds) and …". */
export function describeJoints(
  byFold: readonly (readonly JointFeature[])[],
  measured: Measured,
): string {
  const phrases = keptJoints(byFold).map(({ name, adds, folds }) => {
    const size = showGain(adds, measured)
    const gain = measured.isShare ? `adding ${size} points` : `lowering the RMSE by ${size}`
    return `“${name}” (${gain}${byFold.length > 1 ? `; ${folds} of ${byFold.length} folds` : ''})`
  })
  return inWords(phrases)
}
