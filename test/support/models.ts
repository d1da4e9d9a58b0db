import { readNewRows } from '../../src/core/models/new-data'
import { readSource } from '../../src/core/formats/read'
import { rolesFor } from '../../src/core/data/sheet'
import { makeDataset } from '../../src/core/data/dataset'
import { encodeModel, OpenModel, trainModel } from '../../src/runner/models'
import { planRun } from '../../src/runner/run'
import { registry } from './learning'

export function sourceOf(name: string, text: string) {
  return { name, bytes: new TextEncoder().encode(text) }
}

/** Trains on a file's text, saves the model, and opens it again. */
export async function savedModel(learner: string, name: string, text: string, roles = {}) {
  const read = await readSource(sourceOf(name, text))
  const dataset = makeDataset(read.sheet, rolesFor(read.sheet, roles))
  const job = { registry, ...planRun(registry, learner, {}, dataset), dataset, seed: 7 }
  const bytes = encodeModel(await trainModel(job, { read }, () => {}))
  const model = new OpenModel({ name: 'saved', bytes }, registry)
  const rowsOf = (file: string, content: string) =>
    readNewRows(model.saved.preparation, { source: sourceOf(file, content), reading: {} })
  return { read, job, bytes, model, rowsOf }
}
