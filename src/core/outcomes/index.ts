import type { LearnerManifest, OutcomeKind } from '../../sdk'
import type { Dataset } from '../data/dataset'
import { sharedOutcome } from '../learners/suitability'
import { classOutcome } from './class'
import type { ClassRunScore } from './class/scores'
import { formOutcome, spelledOutcome } from './form'
import type { FormRunScore } from './form/scores'
import { numberOutcome } from './number'
import type { NumberRunScore } from './number/scores'
import type { Outcome, Presentation } from './outcome'
import type { TestedFold } from './results'

/** Its `outcome` says which. */
export type RunScore = ClassRunScore | NumberRunScore | FormRunScore
/** The score of answers that are right or wrong. */
export type TalliedScore = (ClassRunScore | FormRunScore) &
  Partial<Pick<FormRunScore, 'editDistance' | 'glosses'>>
export type FoldScore = RunScore['folds'][number]

const OUTCOMES: Record<OutcomeKind, Outcome<RunScore>> = {
  class: classOutcome,
  number: numberOutcome,
  form: formOutcome,
}

/** What a dataset has learners predict. */
export function outcomeOf({ provenance }: Pick<Dataset, 'provenance'>): Outcome<RunScore> {
  if (provenance?.outcome) return outcomeNamed(provenance.outcome)
  return spelledOutcome(provenance) ?? classOutcome
}

/** Which of the outcomes that a learner declares it learns a dataset as. */
export function learnedAs(dataset: Dataset, learner: LearnerManifest): OutcomeKind | undefined {
  return sharedOutcome(learner, { outcomes: outcomeOf(dataset).learnedAs })
}

/** What a learner is shown. Without `kind`, as for a model of the first release, it is the dataset itself. */
export function presented(dataset: Dataset, kind?: OutcomeKind): Presentation {
  const outcome = outcomeOf(dataset)
  const collector: Presentation['collector'] = (test) => outcome.collector(test.length)
  return (kind && outcome.presented?.(dataset, kind)) ?? { dataset, collector }
}

export function outcomeNamed(kind: OutcomeKind = 'class'): Outcome<RunScore> {
  return OUTCOMES[kind]
}

/** The one route from predictions to scores, for the app, the command line and every export. */
export function scoreRun(dataset: Dataset, folds: readonly TestedFold[]): RunScore {
  return outcomeOf(dataset).score(dataset, folds)
}
