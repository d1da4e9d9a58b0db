import { createHash } from 'node:crypto'
import { featuresOf, type Dataset } from '../../core/data/dataset'
import { InputError } from '../../core/errors'
import type { Tagging } from '../../core/learners/tagging'
import type { SavedModel } from '../../core/models/model'
import { listed } from '../../core/wording'
import type { Column } from '../../sdk'
import type { Registry } from '../plugins/registry'
import { OpenModel } from './open-model'

/** In text that a model has not seen, more of the distinct words than this are seldom known to it. */
const SUSPICIOUS_SHARE = 0.97

type Start = NonNullable<Tagging['start']>

interface StartingTags {
  readonly given: Column
  readonly note?: string
}

/** Every fold of a study starts from the same tags, so a process keeps the last that it made. */
let last: { readonly key: string; readonly tags: StartingTags } | undefined

/** What the model that a tagger starts from makes of each token. It is shown the features alone. */
export function startingTags(start: Start, registry: Registry, dataset: Dataset): StartingTags {
  const key = keyOf(start, registry, dataset)
  if (last?.key !== key) last = { key, tags: tagged(start, registry, dataset) }
  return last.tags
}

/** Each job brings its own copy of these, so they are told apart by their content. */
function keyOf(start: Start, { learners }: Registry, dataset: Dataset): string {
  const features = featuresOf(dataset)
  const described = features.map(({ name, type, values }) => [name, type, values])
  const hash = createHash('sha256')
  hash.update(
    JSON.stringify([start, learners.map(({ plugin }) => plugin), dataset.rows, described]),
  )
  for (const { codes, numbers } of features) hash.update(codes).update(numbers)
  return hash.update(dataset.sentenceStarts ?? '').digest('hex')
}

function tagged(start: Start, registry: Registry, dataset: Dataset): StartingTags {
  const model = OpenModel.ofStart(start, registry)
  const { kind, inputs, trainedOn } = model.saved.facts
  const columns = featuresOf(dataset)
  const absent = inputs.columns.filter((name) => !columns.some((column) => column.name === name))
  const place = { file: start.name }
  if (kind !== 'tagger') throw new InputError('this model is no tagger.', place)
  if (model.saved.learnedAs === 'form')
    throw new InputError('this model gives forms, and a tagger can only start from tags.', place)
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
