import type { LearnerManifest } from '../../sdk'
import { isMadeFor, outcomesOf, sharedOutcome, whyUnsuited, type DataTraits } from './suitability'

/**
 * What a new study starts with, of the learners that suit the dataset: the first that is made for
 * its class, with a baseline of the same kind, or else for whole forms those that ask to be proposed.
 */
export function proposedLearners(
  installed: readonly LearnerManifest[],
  data: DataTraits & { readonly hasWholeForms?: boolean },
): Partial<Record<NonNullable<LearnerManifest['proposedAs']>, LearnerManifest>> {
  const suited = installed.filter((learner) => !whyUnsuited(learner, data))
  const baselines = suited.filter(({ proposedAs }) => proposedAs === 'baseline')
  const made = suited.find((learner) => isMadeFor(learner, data))
  if (made) return { learner: made, baseline: baselines.find(({ kind }) => kind === made.kind) }
  // A dataset with features for classifiers was made for the user's own choice.
  if (data.hasWholeForms === false) return {}
  const isOwn = (learner: LearnerManifest): boolean =>
    sharedOutcome(learner, data) === outcomesOf(data)[0]
  return {
    learner: suited.filter(isOwn).find(({ proposedAs }) => proposedAs === 'learner'),
    baseline: baselines.find(isOwn),
  }
}
