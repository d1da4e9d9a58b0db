// An example is a folder in examples/projects, with an example.json and a data file.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import type { ExampleCard } from '../core/bridge'
import { InputError } from '../core/errors'
import { readSourceFile } from './chosen-files'
import { EXAMPLES } from './locations'
import { learnerChoices, roles, splitPlan } from './schemas'
import { createStudy } from './study-actions'
import type { Workbench } from './workbench'

const schema = z.object({
  title: z.string(),
  question: z.string(),
  credit: z.string(),
  file: z.string(),
  roles,
  study: z.object({ name: z.string(), split: splitPlan, learners: learnerChoices }),
})

function readExamples(): (z.infer<typeof schema> & ExampleCard)[] {
  return readdirSync(EXAMPLES, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name: id }) => ({
      id,
      ...schema.parse(JSON.parse(readFileSync(join(EXAMPLES, id, 'example.json'), 'utf8'))),
    }))
}

export function listExamples(): ExampleCard[] {
  return readExamples().map(({ id, title, question }) => ({ id, title, question }))
}

/** Makes the user a project of their own from the example, with its study ready to run. */
export async function openExample(workbench: Workbench, id: string): Promise<void> {
  const example = readExamples().find((one) => one.id === id)
  if (!example) throw new InputError(`There is no example "${id}".`)
  const { title, question, credit, study } = example
  const source = await readSourceFile(join(EXAMPLES, id, example.file))
  const read = await workbench.pool.run('readSource', { source, reading: {} }, { urgent: true })

  await workbench.createNamed(title)
  const dataset = { name: title, credit, roles: example.roles }
  const datasetId = await workbench.store.addDataset({ ...read, source }, dataset)
  await createStudy(workbench, { ...study, question, datasetId })
  workbench.tell({ kind: 'show', screen: 'Results' })
}
