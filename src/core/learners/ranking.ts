// Which learners suit a dataset best, by what their manifests declare.
import type { DataKind, LearnerManifest } from '../../sdk'
import { isMadeFor, outcomesOf, sharedOutcome, whyUnsuited, type DataTraits } from './suitability'

/** Beyond these, coefficients and trees are too many to read, and too slow to fit. */
const MOST_FOR_FACTORS = { classes: 12, features: 40, rows: 50_000 }
/** A feature with more values holds words or names, and is no factor with levels. */
export const MOST_LEVELS = 30
const FEW = 5

export function dataKindOf(data: DataTraits): DataKind {
  const { features, classCount = 0, rows = 0 } = data
  if (data.isCorpus) return 'tags'
  if (data.hasWholeForms) return 'forms'
  if (outcomesOf(data)[0] === 'number') return 'measurements'
  const wordy = features.filter(
    ({ type, values = 0 }) => type !== 'numeric' && values > MOST_LEVELS,
  )
  const isSmall =
    classCount <= MOST_FOR_FACTORS.classes &&
    features.length <= MOST_FOR_FACTORS.features &&
    rows <= MOST_FOR_FACTORS.rows
  return isSmall && !data.hasMadeFeatures && 2 * wordy.length <= features.length
    ? 'factors'
    : 'patterns'
}

/** The few learners that suit the data best: any that is made for its class, and then by their `ranks`. */
export function bestLearners(
  installed: readonly LearnerManifest[],
  data: DataTraits,
): LearnerManifest[] {
  const kind = dataKindOf(data)
  const rankOf = (learner: LearnerManifest): number =>
    isMadeFor(learner, data) ? 0 : (learner.ranks?.[kind] ?? Infinity)
  return installed
    .filter((learner) => rankOf(learner) < Infinity && !whyUnsuited(learner, data))
    .sort((a, b) => rankOf(a) - rankOf(b))
    .slice(0, FEW)
}

/** The baseline of this kind that suits the data, and if possible one of the data's own outcome. */
export function baselineFor(
  installed: readonly LearnerManifest[],
  data: DataTraits,
  kind: LearnerManifest['kind'] = data.isCorpus ? 'tagger' : 'classifier',
): LearnerManifest | undefined {
  const baselines = installed.filter(
    (one) => one.proposedAs === 'baseline' && one.kind === kind && !whyUnsuited(one, data),
  )
  const wanted = data.hasWholeForms === false ? outcomesOf(data).at(-1) : outcomesOf(data)[0]
  return baselines.find((one) => sharedOutcome(one, data) === wanted) ?? baselines.at(0)
}
