import type { Classifier, Prediction, SettingsOf } from '../../../src/sdk'
import { mergeDuplicates } from '../../library/exemplars'
import { mapInParts } from '../../library/parts'
import { Coverage } from '../../library/rules/coverage'
import { Tally } from '../../library/votes'
import type { famblSettings } from '../settings'
import { ruleOf } from '../views/family-table'
import { vectorsOf } from './coding'
import type { SoftModel } from './model'
import { Poll } from './poll'
import { trainSoft } from './training'
import { predictionFrom } from './verdict'
import { listOrder, showing, softViews, voteViews } from './views'

/** Kindred's own method: families keep the counts of their values, and all of them vote. */
export const soft = {
  train: trainSoft,

  predict(model, items, context): Prediction[] {
    const width = model.features.length
    const { exemplars, exemplarOf } = mergeDuplicates(vectorsOf(model.features, items), width)
    const poll = new Poll(model, model.weights)
    const tally = new Tally(model.frequencies)
    const answers = mapInParts(exemplars.size, context, (at) => {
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

  views: softViews,
  explain: (model, items, _context, row) => voteViews(model, items, row),

  covered(model, _list, place, items): Int32Array {
    const names = model.features.map(({ name }) => name)
    const { conditions } = ruleOf(showing(model)(listOrder(model)[place]), names)
    return new Coverage(items).rows(conditions)
  },

  account: ({ labels, codes }) => ({
    methods: `Soft families are Kindred’s own method, and not that of the cited paper. Each class was split into families where its members’ values depended on each other, and the families voted on an item by the shares of their members that had its values. The weights of the vote and the number of families were chosen by leave-one-out on the training data, which gave ${labels.length} families with ${codes.length} stored values.`,
  }),
} satisfies Classifier<SoftModel, SettingsOf<typeof famblSettings>>
