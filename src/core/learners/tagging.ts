import type { LearnerManifest, MorphEntry } from '../../sdk'
import type { Dataset } from '../data/dataset'
import { dictionaryOf, type DictionaryContent, type TagDictionary } from './dictionary'

/** What taggers are told beyond the training part. Classifiers are told none of it. It is JSON data. */
export interface Tagging {
  /** Gives them the possible tags of every word in the corpus, the test part's too. */
  readonly closedVocabulary?: boolean
  readonly dictionary?: DictionaryContent & { readonly name: string }
  /** The file of an earlier model, whose tags they start from and adapt to this corpus. */
  readonly start?: { readonly name: string; readonly base64: string }
}

/** The tags of words and the lexicon of morphs, each for a tagger that declares that it reads them. */
export function dictionariesFor(
  { capabilities }: LearnerManifest,
  dataset: Dataset,
  { closedVocabulary, dictionary: given }: Tagging = {},
): { dictionary?: TagDictionary; morphLexicon?: readonly MorphEntry[] } {
  const entries = given?.entries.length ? given.entries : undefined
  return {
    ...(capabilities.lexicon && { dictionary: closedVocabulary ? dictionaryOf(dataset) : entries }),
    ...(capabilities.morphLexicon && { morphLexicon: given?.morphs }),
  }
}

/** What a run's label must say, since its scores cannot be compared with the usual ones. */
export function describeTagging(learner: LearnerManifest, shared?: Tagging): string[] {
  const tagging = taggingOf(learner, shared)
  return [
    ...(tagging.closedVocabulary ? ['closed vocabulary'] : []),
    ...(tagging.dictionary ? [`dictionary ${tagging.dictionary.name}`] : []),
    ...(tagging.start ? [`starting from ${tagging.start.name}`] : []),
  ]
}

/** Why a learner cannot follow the set-up, or nothing if it can. */
export function whyUnable(
  { name, kind, capabilities }: LearnerManifest,
  { closedVocabulary, dictionary }: Tagging = {},
): string | undefined {
  if (kind !== 'tagger' || !(closedVocabulary || dictionary)) return
  if (capabilities.morphLexicon && dictionary?.morphs) return
  if (dictionary?.morphs && dictionary.entries.length === 0)
    return `${name} cannot use a lexicon of morphs.`
  return capabilities.lexicon ? undefined : `${name} cannot keep to a dictionary of possible tags.`
}

/** A tagger that cannot adapt a model is trained as usual, so that a study can compare the two. */
export function taggingOf({ kind, capabilities }: LearnerManifest, tagging: Tagging = {}): Tagging {
  if (kind !== 'tagger') return {}
  return capabilities.adapts ? tagging : { ...tagging, start: undefined }
}
