import { featuresOf, type Dataset } from '../../core/data/dataset'
import { InputError } from '../../core/errors'
import type { Tagging } from '../../core/tagging/set-up'
import { listed } from '../../core/wording'
import type { Column } from '../../sdk'
import type { Registry } from '../registry'
import { OpenModel } from './open-model'

/** What the model that a tagger starts from makes of each token. It is shown the features alone. */
export function startingTags(
  start: NonNullable<Tagging['start']>,
  registry: Registry,
  dataset: Dataset,
): { given: Column; note?: string } {
  const model = OpenModel.ofStart(start, registry)
  const { kind, inputs, trainedOn } = model.saved.facts
  const columns = featuresOf(dataset)
  const absent = inputs.columns.filter((name) => !columns.some((column) => column.name === name))
  const place = { file: start.name }
  if (kind !== 'tagger') throw new InputError('this model is no tagger.', place)
  if (absent.length > 0)
    throw new InputError(
      `this model needs ${listed(absent)} among the features of ${dataset.file}.`,
      place,
    )
  const mayHaveSeen = dataset.file.split(/[\\/]/).at(-1) === trainedOn
  return {
    given: model.tagsOf({ ...dataset, columns }),
    note: mayHaveSeen
      ? `${start.name} was trained on ${trainedOn} too, so scores on that will flatter.`
      : undefined,
  }
}
