import { featuresOf, type Dataset } from '../../core/data/dataset'
import { InputError } from '../../core/errors'
import type { SavedModel } from '../../core/models/model'
import type { Tagging } from '../../core/tagging/set-up'
import { listed } from '../../core/wording'
import type { Column } from '../../sdk'
import type { Registry } from '../registry'
import { OpenModel } from './open-model'

/** In text that a model has not seen, more of the distinct words than this are seldom known to it. */
const SUSPICIOUS_SHARE = 0.97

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
  const tokens = model.tokensOf({ ...dataset, columns })
  const doubt = `${start.name} knows nearly every word here. If ${trainedOn} has these sentences, the scores flatter.`
  return {
    given: model.tagsOf(tokens),
    note: shareOfKnownWords(model.saved, tokens) > SUSPICIOUS_SHARE ? doubt : undefined,
  }
}

function shareOfKnownWords({ vocabulary: [own] }: SavedModel, tokens: Dataset): number {
  const known = new Set(own.values)
  const [{ codes, values }] = featuresOf(tokens)
  const words = [...new Set(codes)]
  return words.filter((code) => known.has(values[code])).length / words.length
}
