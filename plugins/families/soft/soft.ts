import type { Classifier, Prediction, SettingsOf } from '../../../src/sdk'
import { mergeDuplicates } from '../../library/exemplars'
import { Tally } from '../../library/votes'
import type { famblSettings } from '../settings'
import { vectorsOf } from './coding'
import type { SoftModel } from './model'
import { Poll } from './poll'
import { trainSoft } from './training'
import { predictionFrom } from './verdict'

/** Kindred's own method: families keep the counts of their values, and all of them vote. */
export const soft = {
  train: trainSoft,

  predict(model, items, context): Prediction[] {
    const width = model.features.length
    const { exemplars, exemplarOf } = mergeDuplicates(vectorsOf(model.features, items), width)
    const poll = new Poll(model, model.weights)
    const tally = new Tally(model.frequencies)
    const answers = Array.from(exemplars.labels, (_, at) => {
      if (at % 256 === 0) context.progress(at / exemplars.size)
      const ballot = poll.take(exemplars.vectors.subarray(at * width, (at + 1) * width))
      return predictionFrom(ballot, model.weights, tally)
    })
    return Array.from(exemplarOf, (at) => answers[at])
  },

  summarise: ({ labels, codes, types, weights }) => ({
    size: labels.length,
    details: {
      families: labels.length,
      storedValues: codes.length,
      compression: 1 - labels.length / types,
      sizePower: weights.size,
      sharpness: weights.sharpness,
    },
  }),
} satisfies Classifier<SoftModel, SettingsOf<typeof famblSettings>>
