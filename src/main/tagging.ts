import type { TaggingRequest } from '../core/bridge'
import type { Dataset } from '../core/data/dataset'
import { readDictionary } from '../core/tagging/dictionary'
import type { Tagging } from '../core/tagging/set-up'
import type { Workbench } from './workbench'

/** Fetches from the project what a request refers to. */
export async function taggingFor(
  { store }: Workbench,
  { vocabulary, startFrom }: TaggingRequest,
  corpus: Dataset,
): Promise<Tagging> {
  const dictionary = typeof vocabulary === 'number' && (await store.loadDataset(vocabulary))
  const start = startFrom !== undefined && (await store.loadModel(startFrom))
  return {
    ...(vocabulary === 'closed' && { closedVocabulary: true }),
    ...(dictionary && {
      dictionary: { name: dictionary.file, entries: readDictionary(dictionary, corpus) },
    }),
    ...(start && {
      start: { name: start.name, base64: Buffer.from(start.bytes).toString('base64') },
    }),
  }
}
