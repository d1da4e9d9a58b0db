import type { TaggingRequest } from '../core/bridge'
import type { Dataset } from '../core/data/dataset'
import { readDictionary } from '../core/tagging/dictionary'
import type { Tagging } from '../core/tagging/set-up'
import type { Workbench } from './workbench'

/** Fetches from the project what a request refers to. */
export async function taggingFor(
  { store }: Workbench,
  { vocabulary }: TaggingRequest,
  corpus: Dataset,
): Promise<Tagging> {
  if (vocabulary === undefined) return {}
  if (vocabulary === 'closed') return { closedVocabulary: true }
  const dictionary = await store.loadDataset(vocabulary)
  return { dictionary: { name: dictionary.file, entries: readDictionary(dictionary, corpus) } }
}
