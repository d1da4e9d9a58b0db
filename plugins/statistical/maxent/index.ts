import type { Tagger } from '../../../src/sdk'
import { tagSentence } from './beam'
import type { Model } from './model'
import { Scorer } from './scorer'
import { train, type Settings } from './training'
import { explanation, modelViews } from './views'

export const maxent: Tagger<Model, Settings> = {
  train,

  *predict(model, items, context) {
    const scorer = new Scorer(model, items)
    const { sentenceStarts: starts } = items
    for (let sentence = 1; sentence < starts.length; sentence++) {
      if (sentence % 256 === 0) context.progress(sentence / starts.length)
      yield* tagSentence(scorer, starts[sentence - 1], starts[sentence], model.beam)
    }
  },

  summarise: ({ weights: { values } }) => {
    let size = 0
    for (let at = 0; at < values.length; at++) if (values[at] !== 0) size++
    return { size }
  },
  views: modelViews,
  explain: (model, sentence, _context, row) => [explanation(model, sentence, row)],
}
