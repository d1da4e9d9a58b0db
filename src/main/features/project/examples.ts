// An example is a folder in examples/projects, with an example.json, a source and any recipe.json.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import type { ExampleCard, ToTry } from '../../../core/api'
import { InputError } from '../../../core/errors'
import { parseRecipe } from '../../../core/recipes/recipe'
import { learnerSchema, splitSchema, variationsSchema } from '../../../core/studies/study-file'
import { EXAMPLE_PLUGINS, EXAMPLES } from '../../shell/locations'
import { task } from '../../workbench/deferred'
import type { Workbench } from '../../workbench/workbench'
import { createDataset } from '../data/actions'
import { createStudy } from '../studies/handlers'

const schema = z.object({
  /** Its place on the first screen. */
  order: z.number(),
  audience: z.string(),
  title: z.string(),
  question: z.string(),
  /** No two examples have the same one, since it is how their datasets are known again. */
  credit: z.string(),
  /** A file, or a folder of texts. */
  source: z.string(),
  /** The column to predict, unless the format or the recipe says. */
  class: z.string().optional(),
  study: z.object({
    name: z.string(),
    split: splitSchema,
    learners: z.array(learnerSchema),
    variations: z.optional(variationsSchema),
  }),
  toTry: z.array(z.string()).min(1),
  /** A folder in examples/plugins, named for the plugin's id. */
  plugin: z.string().optional(),
})

type Example = z.infer<typeof schema> & ExampleCard

function readExamples(): Example[] {
  return readdirSync(EXAMPLES, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name: id }) => ({
      id,
      ...schema.parse(JSON.parse(readFileSync(join(EXAMPLES, id, 'example.json'), 'utf8'))),
    }))
    .sort((a, b) => a.order - b.order)
}

function findExample(id: string): Example {
  const example = readExamples().find((one) => one.id === id)
  if (!example) throw new InputError(`There is no example "${id}".`)
  return example
}

export function listExamples(): ExampleCard[] {
  return readExamples().map(({ id, audience, title, question }) => ({
    id,
    audience,
    title,
    question,
  }))
}

export function toTryWith(credit: string): ToTry | undefined {
  const example = readExamples().find((one) => one.credit === credit)
  return example && { exampleId: example.id, questions: example.toTry, plugin: example.plugin }
}

export async function offerExamplePlugin({ plugins }: Workbench, id: string): Promise<void> {
  const { title, plugin } = findExample(id)
  if (!plugin) throw new InputError(`${title} comes with no plugin.`)
  await plugins.offer(join(EXAMPLE_PLUGINS, plugin))
}

/** Makes the user a project of their own from the example, with its study ready to run. */
export async function openExample(workbench: Workbench, id: string): Promise<void> {
  const { title, question, credit, source, class: predicted, study } = findExample(id)
  const recipeFile = join(EXAMPLES, id, 'recipe.json')
  const { reading = {}, steps = [] } = existsSync(recipeFile)
    ? parseRecipe(readFileSync(recipeFile, 'utf8'), recipeFile)
    : {}
  const file = { source: task('collectSource', [join(EXAMPLES, id, source)]), reading }

  await workbench.createNamed(title)
  const datasetId = await createDataset(
    workbench,
    { file, others: {}, steps, roles: { class: predicted } },
    { name: title, credit },
  )
  await createStudy(workbench, { ...study, question, datasets: [{ datasetId }] })
}
