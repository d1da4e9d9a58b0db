import type { LearnerManifest } from '../../sdk'
import type { ColumnSummary } from '../data/sheet'

/** Why a learner cannot run on a table with these features, or nothing if it can. */
export function whyUnsuited(
  { name, kind, capabilities }: LearnerManifest,
  features: readonly Pick<ColumnSummary, 'name' | 'missing'>[],
): string | undefined {
  if (kind === 'tagger') return `${name} is a tagger: it needs a corpus of sentences, not a table.`
  const gappy = capabilities.missingValues ? undefined : features.find(({ missing }) => missing > 0)
  return gappy && `${name} cannot take missing values, and "${gappy.name}" has some.`
}
