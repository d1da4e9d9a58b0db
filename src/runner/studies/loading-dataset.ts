// From one dataset's entry in a study file to its rows and its split.
import { createHash } from 'node:crypto'
import { dirname, resolve } from 'node:path'
import { makeDataset, unlabelledWarnings, type Dataset } from '../../core/data/dataset'
import { rolesFor } from '../../core/data/sheet'
import { InputError, located } from '../../core/errors'
import type { Split, SplitPlan } from '../../core/evaluation/split'
import type { ReadSource } from '../../core/formats/read'
import type { Source } from '../../core/formats/reading'
import { applyRecipe, datasetOf, describeProblem } from '../../core/recipes/apply'
import { sheetsNeeded, type Recipe } from '../../core/recipes/recipe'
import type { DatasetEntry, SourceEntry } from '../../core/studies/study-file'
import { readDictionary, readDictionarySource } from '../../core/tagging/dictionary'
import type { Tagging } from '../../core/tagging/set-up'
import { buildTestSheet, readPlan, type BuiltDataset, type Plan } from '../recipes/datasets'
import { collectSource, type SourceRequest } from '../sources'
import { readRecipe, textAt } from '../text-files'
import { splitWithNotes } from './preview'
import { savedFoldsFor } from './saved-folds'

export interface LoadedDataset {
  readonly name: string
  readonly credit?: string
  readonly plan: Plan
  readonly built: BuiltDataset
  readonly recipe?: Recipe
  readonly test?: { readonly file: SourceRequest; readonly read: ReadSource }
  readonly split: Split
  /** What the reading, the recipe and the split have to say. */
  readonly warnings: readonly string[]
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
  const recipeFile = entry.recipe && pathIn(folder, entry.recipe)
  const recipe = recipeFile ? await readRecipe({ file: recipeFile }) : undefined
  const others = (recipe ? sheetsNeeded(recipe) : []).map((reference) => {
    const given = new Map(Object.entries(entry.others ?? {})).get(reference)
    return [
      reference,
      requestFor(given ?? { file: pathIn(dirname(recipeFile ?? ''), reference) }),
    ] as const
  })
  const plan: Plan = {
    file: requestFor(entry, recipe?.reading),
    others: Object.fromEntries(others),
    steps: recipe?.steps ?? [],
    roles: { class: entry.class, ignored: entry.ignore, used: entry.use, weight: entry.weight },
  }
  const built = await buildAsTold(plan)
  const { dataset } = built
  const testFile =
    entry.test &&
    requestFor({ format: entry.format, reading: entry.reading, ...entry.test }, recipe?.reading)
  const test = testFile && {
    file: testFile,
    read: await buildTestSheet({ file: testFile, training: { ...plan, recipe: built.recipe } }),
  }
  const { tagging, warnings: doubts = [] } = await taggingOf(entry, dataset, folder)
  const { split, notes } = splitWithNotes({
    plan: splitPlan,
    dataset,
    test: test?.read.sheet,
    tagging,
  })

  const foldsFile = entry.folds && pathIn(folder, entry.folds)
  const saved = foldsFile
    ? savedFoldsFor(await textAt(foldsFile), foldsFile, splitPlan, split)
    : split.folds
  if (typeof saved === 'string') {
    const changed = saved === 'split' ? 'its split is not the one' : 'its instances are not those'
    differences.push(
      located(`${changed} that the study was saved with, so the folds are dealt afresh.`, dataset),
    )
  }
  const sheets = [dataset, ...(test ? [test.read.sheet] : [])]
  return {
    ...{
      name: entry.name ?? plan.file.source.name,
      credit: entry.credit,
      plan,
      built,
      recipe: built.recipe,
      test,
      differences,
    },
    split: typeof saved === 'string' ? split : { ...split, folds: saved },
    warnings: [
      ...[built, ...Object.values(built.others), ...(test ? [test.read] : [])].flatMap(
        (read) => read.warnings,
      ),
      ...sheets.flatMap((sheet) => unlabelledWarnings(sheet, dataset.roles.class)),
      ...doubts,
      ...notes,
    ],
  }
}

/** As on the command line, the roles are the ones that are given: no advice changes them. */
async function buildAsTold(plan: Plan): Promise<BuiltDataset> {
  const { read, others, input } = await readPlan(plan)
  const made = plan.steps.length > 0 ? applyRecipe(input) : undefined
  const howRead = others.map(([reference, { reading, warnings }]) => [
    reference,
    { reading, warnings },
  ])
  return {
    dataset: made
      ? datasetOf(made.material, plan.roles)
      : makeDataset(read.sheet, rolesFor(read.sheet, plan.roles)),
    recipe: made?.recipe,
    reading: read.reading,
    warnings: [...read.warnings, ...(made?.problems ?? []).map(describeProblem)],
    others: Object.fromEntries(howRead),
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
  const { entries, warnings } = readDictionary(makeDataset(sheet, rolesFor(sheet)), corpus)
  return { tagging: { ...rest, dictionary: { name: sheet.file, entries } }, warnings }
}

/** A study may have been written on Windows. */
export function pathIn(folder: string, path: string): string {
  return resolve(folder, path.replaceAll('\\', '/'))
}
