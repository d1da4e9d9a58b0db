import type { RunResults, StudyOverview } from '../bridge'
import { counted, percent, whole } from '../wording'

/** What was held out: "10-fold cross-validation, stratified by class, seed 1". */
export function describeSplit(study: Pick<StudyOverview, 'split' | 'testFileName'>): string {
  const { split } = study
  if (split.kind === 'test-file') return `tested on ${study.testFileName}`
  if (split.kind === 'leave-one-out') {
    return split.groupBy === undefined ? 'leave-one-out' : `leaving out one “${split.groupBy}”`
  }
  const dealing =
    split.groupBy === undefined ? 'stratified by class' : `grouped by “${split.groupBy}”`
  return `${split.folds}-fold cross-validation, ${dealing}, seed ${split.seed}`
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
  const names = new Intl.ListFormat('en-GB').format(leaders.map(({ label }) => label))
  const share = `${percent(best.accuracy)} of ${counted(best.total, 'test item')}`
  const result = `${names} ${leaders.length > 1 ? 'each ' : ''}got ${share} right`
  const next = ranked.at(leaders.length)
  if (!next) return `${result}.`

  const points = (100 * (best.accuracy - next.accuracy)).toFixed(2)
  const lead = `${whole(best.correct - next.correct)} more than ${next.label}, or ${points} points`
  return `${result}: ${lead}. The difference has not been tested for significance.`
}
