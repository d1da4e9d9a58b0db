// From one dataset's entry in a study file to its rows and its split.
import { createHash } from 'node:crypto'
import { makeDataset, type Dataset } from '../../core/data/dataset'
import { rolesFor } from '../../core/data/sheet'
import { InputError, located } from '../../core/errors'
import type { ReadSource } from '../../core/formats/read/read-source'
import type { Source, SourceRequest } from '../../core/formats/reading'
import { readDictionary, readDictionarySource } from '../../core/learners/dictionary'
import type { Tagging } from '../../core/learners/tagging'
import type { Pipeline } from '../../core/recipes/pipeline'
import { fittingAsSaved, type Recipe } from '../../core/recipes/recipe'
import type { Split, SplitPlan } from '../../core/splits/split'
import type { DatasetEntry, SourceEntry, StudyFile } from '../../core/studies/study-file'
import type { BuiltDataset } from '../datasets/datasets'
import { collectSource } from '../datasets/sources'
import { loadData, openRecipeFile, pathIn, unaskedNotes } from '../datasets/typed-pipelines'
import { readString } from '../files/text-files'
import { splitWithNotes } from './preview'
import { savedFoldsFor } from './saved-folds'

export interface LoadedDataset {
  readonly name: string
  readonly credit?: string
  readonly pipeline: Pipeline
  readonly built: BuiltDataset
  readonly recipe?: Recipe
  readonly test?: { readonly file: SourceRequest; readonly read: ReadSource }
  readonly split: Split
  /** What the reading, the recipe and the split have to say. */
  readonly warnings: readonly string[]
  /** What the defaults did to the data, and how the study file can undo it. */
  readonly unasked: readonly string[]
  /** What is not as it was when the study was saved, and so may change its numbers. */
  readonly differences: readonly string[]
}

/** Of a single file, what `sha256sum` gives. Of several, the hash of their hashes, a line each. */
export function hashOf(source: Source): string {
  const content =
    'files' in source ? source.files.map((file) => `${hashOf(file)}\n`).join('') : source.bytes
  return createHash('sha256').update(content).digest('hex')
}

export async function loadDataset(
  entry: DatasetEntry,
  splitPlan: SplitPlan,
  folder: string,
  version: StudyFile['version'],
): Promise<LoadedDataset> {
  const differences: string[] = []
  const requestFor = (
    { file, format, reading, sha256 }: SourceEntry,
    usual = {},
  ): SourceRequest => {
    const source = collectSource([file].flat().map((path) => pathIn(folder, path)))
    if (sha256 !== undefined && sha256.toLowerCase() !== hashOf(source))
      differences.push(
        located('it is not the file that the study was saved with.', { file: source.name }),
      )
    return { source, reading: { ...usual, ...reading, ...(format && { format }) } }
  }
  const recipe = await openRecipeFile(entry.recipe && pathIn(folder, entry.recipe))
  const given = new Map(Object.entries(entry.others ?? {}))
  const others = recipe.sheets.map(([name, file, reading]) => [
    name,
    requestFor(given.get(name) ?? { file }, reading),
  ])
  const pipeline: Pipeline = {
    file: requestFor(entry, recipe.reading),
    others: Object.fromEntries(others),
    steps: entry.folds === undefined ? recipe.steps : recipe.steps.map(fittingAsSaved),
    roles: {
      class: entry.class,
      treat: entry.treat,
      ignored: entry.ignore,
      used: entry.use,
      weight: entry.weight,
    },
  }
  const testFile =
    entry.test &&
    requestFor({ format: entry.format, reading: entry.reading, ...entry.test }, recipe.reading)
  // The recipe of a study that was saved already says what becomes of a class of numbers.
  // In version 1 each number was a class.
  const keepsNumbers = entry.folds !== undefined || version === 1 || undefined
  const loaded = await loadData(pipeline, { test: testFile, keepsNumbers })
  const { built } = loaded
  const { dataset } = built
  const test = testFile && loaded.test && { file: testFile, read: loaded.test }
  const { tagging, warnings: doubts = [] } = await taggingOf(entry, dataset, folder)
  const { split, notes } = splitWithNotes({
    plan: splitPlan,
    dataset,
    test: test?.read.sheet,
    tagging,
  })

  const foldsFile = entry.folds && pathIn(folder, entry.folds)
  const saved = foldsFile
    ? savedFoldsFor(await readString(foldsFile), foldsFile, splitPlan, split)
    : split.folds
  if (typeof saved === 'string') {
    const changed = saved === 'split' ? 'its split is not the one' : 'its instances are not those'
    differences.push(
      located(`${changed} that the study was saved with, so the folds are dealt afresh.`, dataset),
    )
  }
  return {
    name: entry.name ?? pipeline.file.source.name,
    credit: entry.credit,
    pipeline,
    built,
    recipe: built.recipe,
    test,
    differences,
    split: typeof saved === 'string' ? split : { ...split, folds: saved },
    warnings: [...loaded.warnings, ...doubts, ...notes],
    unasked: unaskedNotes(pipeline, built, 'study'),
  }
}

async function taggingOf(
  { tagging = {} }: DatasetEntry,
  corpus: Dataset,
  folder: string,
): Promise<{ tagging: Tagging; warnings?: readonly string[] }> {
  const { dictionary, ...rest } = tagging
  if (rest.closedVocabulary && dictionary)
    throw new InputError('Give taggers a closed vocabulary or a dictionary, not both.')
  if (typeof dictionary !== 'string')
    return { tagging: { ...rest, ...(dictionary && { dictionary }) } }
  const { sheet } = await readDictionarySource(collectSource([pathIn(folder, dictionary)]))
  const { warnings, ...content } = readDictionary(makeDataset(sheet, rolesFor(sheet)), corpus)
  return { tagging: { ...rest, dictionary: { name: sheet.file, ...content } }, warnings }
}
