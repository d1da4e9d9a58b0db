import { classesOf, featuresOf, type Dataset } from '../data/dataset'
import { dictionaryOf, type TagDictionary } from './dictionary'

/** What a study tells its taggers beyond the training part. */
export interface Tagging {
  /** Gives them the possible tags of every word in the corpus, the test part's too. */
  readonly closedVocabulary?: boolean
  readonly dictionary?: TagDictionary
}

export function dictionaryFor(dataset: Dataset, tagging: Tagging = {}): TagDictionary | undefined {
  return tagging.closedVocabulary
    ? dictionaryOf(featuresOf(dataset)[0], classesOf(dataset))
    : tagging.dictionary
}
