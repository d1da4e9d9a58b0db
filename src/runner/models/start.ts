import { featuresOf, type Dataset } from '../../core/data/dataset'
import { InputError } from '../../core/errors'
import type { SourceFile } from '../../core/formats/reading'
import { listed } from '../../core/wording'
import type { Column } from '../../sdk'
import type { Registry } from '../registry'
import { OpenModel } from './open-model'

/** What the model that a tagger starts from makes of each token. It is shown the features alone. */
export function startingTags(start: SourceFile, registry: Registry, dataset: Dataset, notes: Set<string>): Column {
  const model = new OpenModel(start, registry)
  const { kind, inputs, trainedOn } = model.saved.facts
  const columns = featuresOf(dataset)
  const absent = inputs.columns.filter((name) => !columns.some((column) => column.name === name))
  const place = { file: start.name }
  if (kind !== 'tagger') throw new InputError('this model is no tagger.', place)
  if (absent.length > 0)
    throw new InputError(`this model needs ${listed(absent)} among the features of ${dataset.file}.`, place)
  if (dataset.file.split(/[\\/]/).at(-1) === trainedOn)
    notes.add(`${start.name} was trained on ${trainedOn} too. Scores on words that it saw will flatter.`)
  return model.tagsOf({ ...dataset, columns })
}
