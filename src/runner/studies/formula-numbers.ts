// A formula can fill several lines, so a study's labels give a number, and its methods the rest.
import { formulaOf } from '../../core/learners/formulas'
import type { RunRecord } from '../../core/studies/results'
import type { LearnerManifest, Settings } from '../../sdk'
import type { Registry } from '../plugins/registry'

const LONGEST_IN_A_LABEL = 30
const NUMBERED = /\bformula (\d+)\b/

/** A variation's label has the number of the run that it varies, whatever its own formula. */
export type ExistingRun = RunRecord & { readonly variation?: unknown }

/** Gives the number of a run's formula, if that is long. Those of existing runs keep theirs. */
export function formulaNumberer(
  { learners }: Registry,
  existing: readonly ExistingRun[],
): (manifest: LearnerManifest, settings: Settings) => number | undefined {
  const numbers = new Map<string, number>()
  for (const { learner, label, settings, variation } of existing) {
    const manifest = learners.find((one) => one.manifest.id === learner)?.manifest
    const [formula, number] = [manifest && formulaOf(manifest, settings), NUMBERED.exec(label)?.[1]]
    if (formula && number && !variation) numbers.set(formula, Number(number))
  }
  return (manifest, settings) => {
    const formula = formulaOf(manifest, settings) ?? ''
    if (formula.length <= LONGEST_IN_A_LABEL) return undefined
    const number = numbers.get(formula) ?? Math.max(0, ...numbers.values()) + 1
    numbers.set(formula, number)
    return number
  }
}
