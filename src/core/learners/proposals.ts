import type { LearnerManifest } from '../../sdk'
import { baselineFor } from './ranking'
import { isMadeFor, outcomesOf, sharedOutcome, whyUnsuited, type DataTraits } from './suitability'

/**
 * What a new study starts with, of the learners that suit the dataset: the first that is made for
 * its class, with a baseline of the same kind, or else for whole forms those that ask to be proposed.
 */
export function proposedLearners(
  installed: readonly LearnerManifest[],
  data: DataTraits,
): Partial<Record<NonNullable<LearnerManifest['proposedAs']>, LearnerManifest>> {
  const suited = installed.filter((learner) => !whyUnsuited(learner, data))
  const made = suited.find((learner) => isMadeFor(learner, data))
  if (made) return { learner: made, baseline: baselineFor(installed, data, made.kind) }
  // A dataset with features for classifiers was made for the user's own choice.
  if (data.hasWholeForms === false || outcomesOf(data)[0] !== 'form') return {}
  return {
    learner: suited.find(
      (one) => one.proposedAs === 'learner' && sharedOutcome(one, data) === 'form',
    ),
    baseline: baselineFor(installed, data),
  }
}
