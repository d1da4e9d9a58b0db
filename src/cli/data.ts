// From a command's options to the pipeline of its data.
import { basename } from 'node:path'
import { Option, type Command } from 'commander'
import { TREATMENTS, type Treatment } from '../core/data/sheet'
import type { Reading, Source } from '../core/formats/reading'
import type { Pipeline } from '../core/recipes/pipeline'
import {
  loadData,
  openRecipeFile,
  unaskedNotes,
  type LoadedData,
  type RecipeFile,
} from '../runner/datasets/typed-pipelines'
import { sourceAt } from '../runner/files/files'
import { chosenReading, type ReadingOptions } from './reading'
import { warn } from './terminal'

export interface DataOptions extends ReadingOptions {
  readonly recipe?: string
  readonly features?: string
  readonly treat?: Treatment
  /** The columns that the chosen learner is made to predict. */
  readonly defaultClass?: readonly string[]
}

export function addRecipeOptions(command: Command): Command {
  const treat = new Option(
    '--treat <how>',
    'how a column of numbers is predicted (default: as a number, or ordered if it has few values)',
  )
  return command
    .option('--recipe <file>', 'make instances from words or text by this recipe')
    .option('--features <file>', "a table of phonological features, in place of Kindred's own")
    .addOption(treat.choices(TREATMENTS))
}

/** `implied` is the reading that a TiMBL line asks for. `inputs` must not be written over. */
export async function pipelineOf(
  paths: readonly string[],
  options: DataOptions,
  implied: Partial<Reading> = {},
): Promise<{ pipeline: Pipeline; inputs: (Source | string | undefined)[] }> {
  const source = sourceAt(...paths)
  const { steps, reading, sheets } = await withFeatures(
    await openRecipeFile(options.recipe),
    options.features,
  )
  const others = sheets.map(([name, path, reading]) => [name, { source: sourceAt(path), reading }])
  const { ignore, use, weight, treat, defaultClass: preferred } = options
  const tiers = options.tier && { tiers: { ...reading?.tiers, ...options.tier } }
  const pipeline = {
    file: { source, reading: { ...implied, ...reading, ...chosenReading(options), ...tiers } },
    others: Object.fromEntries(others),
    steps,
    roles: { class: options.class, preferred, ignored: ignore, used: use, weight, treat },
  }
  return { pipeline, inputs: [source, options.recipe, ...sheets.map(([, path]) => path)] }
}

/** The recipe after a step that takes this table. A model keeps the step, so it names no folder. */
async function withFeatures(recipe: RecipeFile, path?: string): Promise<RecipeFile> {
  if (path === undefined) return recipe
  const { partsOfReference } = await import('../core/recipes/recipe')
  const { file, ...reading } = partsOfReference(path)
  let sheet = basename(path).normalize()
  while (recipe.sheets.some(([reference]) => reference === sheet)) sheet += ' (features)'
  return {
    ...recipe,
    steps: [{ step: 'feature-table', options: { sheet } }, ...recipe.steps],
    sheets: [[sheet, file, reading], ...recipe.sheets],
  }
}

/**
 * Loads the data, and says all that there is to say of it.
 * @param hasFormula A regression takes ratings as numbers, since it cannot take them as classes.
 */
export async function loadAndTell(
  pipeline: Pipeline,
  testSource?: Source,
  hasFormula = false,
): Promise<LoadedData> {
  const test = testSource && { source: testSource, reading: pipeline.file.reading }
  const loaded = await loadData(pipeline, { test })
  const { isChosen, step } = loaded.built.numericClass ?? {}
  if (hasFormula && !isChosen && step?.options.treat === 'ordered') {
    warn([`"${loaded.built.dataset.roles.class}" is predicted as a number.`])
    return loadAndTell({ ...pipeline, roles: { ...pipeline.roles, treat: 'number' } }, testSource)
  }
  warn([...loaded.warnings, ...unaskedNotes(pipeline, loaded.built, 'command')])
  return loaded
}
