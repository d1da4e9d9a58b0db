import type { LearnerManifest } from '../../sdk'
import type { Dataset } from '../data/dataset'
import { dictionaryOf, type TagDictionary } from './dictionary'

/** What taggers are told beyond the training part. Classifiers are told none of it. */
export interface Tagging {
  /** Gives them the possible tags of every word in the corpus, the test part's too. */
  readonly closedVocabulary?: boolean
  readonly dictionary?: { readonly name: string; readonly entries: TagDictionary }
}

export function dictionaryFor(dataset: Dataset, tagging: Tagging = {}): TagDictionary | undefined {
  return tagging.closedVocabulary
    ? dictionaryOf(dataset, (tag) => [tag])
    : tagging.dictionary?.entries
}

/** What a run's label must say, since its scores cannot be compared with the usual ones. */
export function describeTagging({ kind }: LearnerManifest, tagging: Tagging = {}): string[] {
  if (kind !== 'tagger') return []
  return [
    ...(tagging.closedVocabulary ? ['closed vocabulary'] : []),
    ...(tagging.dictionary ? [`dictionary ${tagging.dictionary.name}`] : []),
  ]
}

/** Why a learner cannot follow the set-up, or nothing if it can. */
export function whyUnable(
  { name, kind, capabilities }: LearnerManifest,
  { closedVocabulary, dictionary }: Tagging = {},
): string | undefined {
  const lacksLexicon =
    kind === 'tagger' && (closedVocabulary || dictionary) && !capabilities.lexicon
  return lacksLexicon ? `${name} cannot keep to a dictionary of possible tags.` : undefined
}
