import { basename } from 'node:path'
import { Option, type Command } from 'commander'
import { makeDataset, type Dataset } from '../core/data/dataset'
import { rolesFor } from '../core/data/sheet'
import { InputError } from '../core/errors'
import { readDictionary, readDictionarySource } from '../core/learners/dictionary'
import type { Tagging } from '../core/learners/tagging'
import { readBytes, sourceAt } from '../runner/files/files'
import type { LearnerManifest } from '../sdk'
import { warn } from './terminal'

export interface TaggingOptions {
  readonly closedVocabulary?: boolean
  readonly dictionary?: string
  readonly startFrom?: string
}

export function addTaggingOptions(command: Command): Command {
  return command
    .option(
      '--dictionary <file>',
      'for a tagger: a table of words and their tags, or a lexicon of morphs',
    )
    .option('--start-from <model>', "for a tagger that can: adapt this model's tags to the corpus")
}

export const CLOSED_VOCABULARY = new Option(
  '--closed-vocabulary',
  "for a tagger: tell it every word's possible tags, the test words' too",
).conflicts('dictionary')

export async function chosenTagging(
  { id, kind, capabilities }: LearnerManifest,
  { closedVocabulary, dictionary, startFrom }: TaggingOptions,
  corpus: Dataset,
): Promise<Tagging> {
  if (kind !== 'tagger' && (closedVocabulary || dictionary !== undefined))
    throw new InputError(`${id} is a classifier, and only a tagger takes a dictionary.`)
  if (startFrom !== undefined && !capabilities.adapts)
    throw new InputError(`${id} cannot start from an earlier model.`)
  return {
    ...(closedVocabulary && { closedVocabulary }),
    ...(dictionary !== undefined && { dictionary: await dictionaryAt(dictionary, corpus) }),
    ...(startFrom !== undefined && {
      start: {
        name: basename(startFrom),
        base64: Buffer.from(readBytes(startFrom)).toString('base64'),
      },
    }),
  }
}

async function dictionaryAt(path: string, corpus: Dataset): Promise<Tagging['dictionary']> {
  const { sheet, warnings } = await readDictionarySource(sourceAt(path))
  const { warnings: doubts, ...content } = readDictionary(
    makeDataset(sheet, rolesFor(sheet)),
    corpus,
  )
  warn([...warnings, ...doubts])
  return { name: basename(path), ...content }
}
