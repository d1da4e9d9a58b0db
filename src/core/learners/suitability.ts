import type { LearnerManifest } from '../../sdk'
import type { ColumnSummary } from '../data/sheet'

/** What decides whether a learner suits a dataset. */
export interface DataTraits {
  readonly features: readonly Pick<ColumnSummary, 'name' | 'missing'>[]
  readonly isCorpus: boolean
  /** Whether its recipe has steps that each job must fit anew. */
  readonly learnsSteps: boolean
}

/** Why a learner cannot run on a dataset, or nothing if it can. */
export function whyUnsuited(
  { name, kind, capabilities }: LearnerManifest,
  { features, isCorpus, learnsSteps }: DataTraits,
): string | undefined {
  if (kind === 'tagger' && !isCorpus)
    return `${name} is a tagger: it needs a corpus of sentences, not a table.`
  if (kind === 'tagger' && learnsSteps)
    return `${name} is a tagger: it cannot follow recipe steps that learn.`
  const gappy = capabilities.missingValues ? undefined : features.find(({ missing }) => missing > 0)
  return gappy && `${name} cannot take missing values, and "${gappy.name}" has some.`
}
