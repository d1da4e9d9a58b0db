// What must be said beside a score, lest it be taken for more than it is.
import type { Dataset } from '../data/dataset'
import { outcomeOf, type RunScore } from '../outcomes'
import { counted, inWords, whole } from '../wording'
import { whatIsSeen } from './seen-items'

export interface ScoredRun {
  readonly learner: string
  readonly label: string
  readonly score: RunScore
}

/** On runs that have the same test items. */
export function cautionsOn(dataset: Dataset, runs: readonly ScoredRun[]): string[] {
  const seen = runs.length > 0 ? describeSeen(dataset, runs[0].score) : undefined
  return [seen, describeFoundClasses(dataset), describeLosers(dataset, runs)].filter(
    (caution) => caution !== undefined,
  )
}

/** Nothing unless some test items occur in training. */
export function describeSeen(dataset: Dataset, { total, newItems }: RunScore): string | undefined {
  if (!newItems) return undefined
  const how = `seen in training, with ${whatIsSeen(dataset)}`
  const seen = total - newItems.total
  if (newItems.total > 0)
    return `Of the ${counted(total, 'test item')}, ${whole(seen)} ${seen === 1 ? 'was' : 'were'} ${how}.`
  const all = total === 1 ? 'The test item was' : `All ${whole(total)} test items were`
  return `${all} ${how}, so no new item was tested.`
}

/** Nothing unless the recipe uses a value class that was found in the dataset's own rows. */
export function describeFoundClasses({ provenance }: Dataset): string | undefined {
  const names = provenance?.foundClasses?.map((name) => `“${name}”`) ?? []
  if (names.length === 0) return undefined
  const subject = names.length > 1 ? `classes ${inWords(names)} were` : `class ${names[0]} was`
  return `The value ${subject} found with the help of this dataset’s answers, so a score on its own rows may be too high. A separate test file gives a fair one.`
}

/** Names the learners that did worse than always answering the commonest class, or the mean. */
export function describeLosers(dataset: Dataset, runs: readonly ScoredRun[]): string | undefined {
  const { of, higherIsBetter, phrases } = outcomeOf(dataset).headline
  const isWorse = (score: RunScore): boolean =>
    higherIsBetter ? of(score) < score.baseline : of(score) > score.baseline
  // The baseline as a learner goes by the training items, so it can fall just short of this one.
  const losers = runs.filter(({ learner, score }) => isWorse(score) && learner !== 'majority')
  if (losers.length === 0) return undefined
  return `${inWords(losers.map(({ label }) => label))} ${phrases.lost(losers[0].score.baseline)}.`
}
