// From a study file to its datasets and their splits, for the command line and the app alike.
import { createHash } from 'node:crypto'
import { basename, dirname, resolve } from 'node:path'
import { version } from '../../../package.json'
import type { StudyDesign } from '../../core/bridge'
import { makeDataset, unlabelledWarnings, type Dataset } from '../../core/data/dataset'
import { rolesFor } from '../../core/data/sheet'
import { InputError, located } from '../../core/errors'
import type { Split, SplitPlan } from '../../core/evaluation/split'
import { decode } from '../../core/formats/decode'
import { stemOf } from '../../core/formats/formats'
import { readSource, type ReadSource } from '../../core/formats/read'
import type { Source } from '../../core/formats/reading'
import { DEFAULT_SEED } from '../../core/random'
import { applyRecipe, datasetOf, describeProblem } from '../../core/recipes/apply'
import { parseRecipe, sheetsNeeded } from '../../core/recipes/recipe'
import {
  parseStudyFile,
  type DatasetEntry,
  type SourceEntry,
  type StudyFile,
} from '../../core/studies/study-file'
import { readDictionary } from '../../core/tagging/dictionary'
import type { Tagging } from '../../core/tagging/set-up'
import { readBytes } from '../files'
import { buildTestSheet, readPlan, type BuiltDataset, type Plan } from '../recipes-datasets'
import type { Registry } from '../registry'
import { collectSource, type SourceRequest } from '../sources'
import { splitWithNotes } from './preview'
import { savedFoldsFor } from './saved-folds'

export interface LoadedDataset {
  readonly name: string
  readonly credit?: string
  readonly plan: Plan
  readonly built: BuiltDataset
  readonly test?: { readonly file: SourceRequest; readonly read: ReadSource }
  readonly split: Split
  /** What the reading, the recipe and the split have to say. */
  readonly warnings: readonly string[]
  /** What is not as it was when the study was saved, and so may change its numbers. */
  readonly differences: readonly string[]
}

export interface LoadedStudy extends StudyDesign {
  readonly datasets: readonly LoadedDataset[]
  readonly versionDifferences: readonly string[]
  /** The paths of the study file, and of the data that it names. */
  readonly inputs: readonly string[]
}

export async function loadStudy({
  registry,
  file,
}: {
  registry: Registry
  file: string
}): Promise<LoadedStudy> {
  const study = parseStudyFile(await readText(file), file)
  const { name = stemOf(basename(file)), question, learners, variations } = study
  const hasTests = study.datasets.every(({ test }) => test)
  const split: SplitPlan =
    study.split ??
    (hasTests
      ? { kind: 'test-file', seed: DEFAULT_SEED }
      : { kind: 'folds', folds: 10, seed: DEFAULT_SEED })
  if (split.kind === 'test-file' ? !hasTests : study.datasets.some(({ test }) => test)) {
    throw new InputError(
      'each dataset has a "test" if the split is a "test-file", and none otherwise.',
      { file },
    )
  }

  const datasets: LoadedDataset[] = []
  for (const entry of study.datasets) {
    const loaded = await loadDataset({ tagging: study.tagging, ...entry }, split, dirname(file))
    let unused = loaded.name
    for (let number = 2; datasets.some((other) => other.name === unused); number++)
      unused = `${loaded.name} (${number})`
    datasets.push({ ...loaded, name: unused })
  }
  const versionDifferences = otherVersions(study, registry)
  const inputs = study.datasets
    .flatMap((entry) => [entry, entry.test, ...Object.values(entry.others ?? {})])
    .flatMap((source) => source?.file ?? [])
    .map((path) => pathIn(dirname(file), path))
  return {
    name,
    question,
    split,
    learners,
    variations,
    datasets,
    versionDifferences,
    inputs: [file, ...inputs],
  }
}

/** Of a single file, what `sha256sum` gives. Of several, the hash of their hashes, a line each. */
export function hashOf(source: Source): string {
  const content =
    'files' in source ? source.files.map((file) => `${hashOf(file)}\n`).join('') : source.bytes
  return createHash('sha256').update(content).digest('hex')
}

async function loadDataset(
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
  const recipe = recipeFile ? parseRecipe(await readText(recipeFile), recipeFile) : undefined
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
  const tagging = await taggingOf(entry, dataset, folder)
  const { split, notes } = splitWithNotes({
    plan: splitPlan,
    dataset,
    test: test?.read.sheet,
    tagging,
  })

  const foldsFile = entry.folds && pathIn(folder, entry.folds)
  const saved = foldsFile
    ? savedFoldsFor(await readText(foldsFile), foldsFile, splitPlan, split)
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
      test,
      differences,
    },
    split: typeof saved === 'string' ? split : { ...split, folds: saved },
    warnings: [
      ...[built, ...Object.values(built.others), ...(test ? [test.read] : [])].flatMap(
        (read) => read.warnings,
      ),
      ...sheets.flatMap((sheet) => unlabelledWarnings(sheet, dataset.roles.class)),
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
): Promise<Tagging> {
  const { dictionary, ...rest } = tagging
  if (rest.closedVocabulary && dictionary)
    throw new InputError('Give taggers a closed vocabulary or a dictionary, not both.')
  if (typeof dictionary !== 'string') return { ...rest, ...(dictionary && { dictionary }) }
  const { sheet } = await readSource(collectSource([pathIn(folder, dictionary)]))
  const entries = readDictionary(makeDataset(sheet, rolesFor(sheet)), corpus)
  return { ...rest, dictionary: { name: sheet.file, entries } }
}

function otherVersions({ madeWith }: StudyFile, { learners }: Registry): string[] {
  if (!madeWith) return []
  const versions = [
    { name: 'Kindred', then: madeWith.kindred, now: version },
    ...Object.entries(madeWith.plugins).map(([id, then]) => ({
      name: `the plugin ${id}`,
      then,
      now: learners.find(({ plugin }) => plugin.id === id)?.plugin.version,
    })),
  ]
  return versions
    .filter(({ then, now }) => then !== now)
    .map(
      ({ name, then, now }) =>
        `The study was saved with ${name} ${then}, but ${now ?? 'none'} is installed.`,
    )
}

/** A study may have been written on Windows. */
function pathIn(folder: string, path: string): string {
  return resolve(folder, path.replaceAll('\\', '/'))
}

async function readText(file: string): Promise<string> {
  return (await decode({ name: file, bytes: readBytes(file) })).text
}
