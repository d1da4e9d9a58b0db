import type { RunResults, StudyOverview } from '../bridge'
import { keptTogether } from '../evaluation/groups'
import { describeHeldOut, roughPercent } from '../evaluation/held-out'
import { isDealt, type DealtPlan } from '../evaluation/plan'
import type { Design, RunScore } from '../evaluation/scores'
import { counted, percent, whole } from '../wording'

type LabelledScore = RunScore & { readonly label: string }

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

/** What a study found, once all its runs have finished. Until then they cover different items. */
export function describeOutcome(runs: readonly RunResults[]): string | undefined {
  const ranked = runs
    .flatMap(({ label, state, score }) =>
      state === 'finished' && score ? { label, ...score } : [],
    )
    .sort((a, b) => b.correct - a.correct)
  if (ranked.length === 0 || ranked.length < runs.length) return undefined

  const [best] = ranked
  const leaders = ranked.filter(({ correct }) => correct === best.correct)
  const share = `${percent(best.accuracy)} of ${counted(best.total, 'test item')}`
  const result = `${whoGot(leaders)} ${share} right`
  const next = ranked.at(leaders.length)
  if (!next) return `${result}.${describeWords(ranked)}`

  const points = (100 * (best.accuracy - next.accuracy)).toFixed(2)
  const lead = `${whole(best.correct - next.correct)} more than ${next.label}, or ${points} points`
  return `${result}: ${lead}. The difference has not been tested for significance.${describeWords(ranked)}`
}

/** The learner that is best by item need not be the best by word. */
function describeWords(scores: readonly LabelledScore[]): string {
  const ranked = scores
    .flatMap(({ label, words }) => (words ? { label, ...words } : []))
    .sort((a, b) => b.correct - a.correct)
  if (ranked.length === 0) return ''
  if (!scores.some(differsByWord)) return ' Each item is a word, and must be wholly right.'
  const [best] = ranked
  const leaders = ranked.filter(({ correct }) => correct === best.correct)
  return ` ${whoGot(leaders)} ${percent(best.accuracy)} of ${counted(best.total, 'word')} wholly right.`
}

function whoGot(leaders: readonly { label: string }[]): string {
  const names = new Intl.ListFormat('en-GB').format(leaders.map(({ label }) => label))
  return `${names} ${leaders.length > 1 ? 'each got' : 'got'}`
}
