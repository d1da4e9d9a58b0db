import { makeDataset } from '../../src/core/data/dataset'
import { rolesFor } from '../../src/core/data/sheet'
import { readSource } from '../../src/core/formats/read/read-source'
import { readNewRows } from '../../src/core/models/new-data'
import { planRun } from '../../src/runner/jobs/run'
import { trainModel } from '../../src/runner/jobs/training'
import { encodeModel } from '../../src/runner/models/file'
import { OpenModel } from '../../src/runner/models/open-model'
import { registry } from './learning'
import { file } from './reading'

/** Trains on a file's text, saves the model, and opens it again. */
export async function savedModel(
  learner: string,
  name: string,
  text: string,
  roles = {},
  settings = {},
) {
  const read = await readSource(file(name, text))
  const dataset = makeDataset(read.sheet, rolesFor(read.sheet, roles))
  const job = { registry, ...planRun(registry, learner, settings, dataset), dataset, seed: 7 }
  const bytes = encodeModel(await trainModel(job, { read }, () => {}))
  const model = new OpenModel({ name: 'saved', bytes }, registry)
  const rowsOf = (named: string, content: string) =>
    readNewRows(model.saved.pipeline, { source: file(named, content), reading: {} })
  return { read, job, bytes, model, rowsOf }
}
