import { basename } from 'node:path'
import { Option, type Command } from 'commander'
import type { Dataset } from '../core/data/dataset'
import { InputError } from '../core/errors'
import { readSource } from '../core/formats/read'
import { readDictionary } from '../core/tagging/dictionary'
import type { Tagging } from '../core/tagging/set-up'
import type { LearnerManifest } from '../sdk'
import { datasetFrom, sourceAt } from './reading'
import { warn } from './terminal'

export interface TaggingOptions {
  readonly closedVocabulary?: boolean
  readonly dictionary?: string
}

export function addTaggingOptions(command: Command): Command {
  return command.option(
    '--dictionary <file>',
    'for a tagger: a table of words and their possible tags',
  )
}

export const CLOSED_VOCABULARY = new Option(
  '--closed-vocabulary',
  "for a tagger: tell it every word's possible tags, the test words' too",
).conflicts('dictionary')

export async function chosenTagging(
  { id, kind }: LearnerManifest,
  { closedVocabulary, dictionary }: TaggingOptions,
  corpus: Dataset,
): Promise<Tagging> {
  if (kind !== 'tagger' && (closedVocabulary || dictionary !== undefined))
    throw new InputError(`${id} is a classifier, and only a tagger takes a dictionary.`)
  if (dictionary === undefined) return { closedVocabulary }
  const { sheet, warnings } = await readSource(sourceAt(dictionary), {})
  warn(warnings)
  return {
    dictionary: {
      name: basename(sheet.file),
      entries: readDictionary(datasetFrom(sheet, {}), corpus),
    },
  }
}
