import type { FormTagger } from '../../src/sdk'
import type { Settings } from './manifest'
import { lexiconsOf, rankerOf, train, withExamples, type Model } from './model'
import { tokensOf } from './tokens'
import { account, explain, modelViews } from './views'

/** A lemma that is less likely than this is not worth offering. */
const LEAST_OFFERED = 0.001

export const lemmatiser: FormTagger<Model, Settings> = {
  train,
  withExamples,

  *predict(model, items, context) {
    const { rank } = rankerOf(model)
    const settled = items.annotation?.find(({ name }) => name === model.corpora[0].classes.name)
    for (const [row, token] of tokensOf(items).entries()) {
      if (row % 1024 === 0) context.progress(row / items.rows)
      const lemma = settled?.values[settled.codes[row]]
      const offered = lemma
        ? [{ lemma, probability: 1 }]
        : rank(token).filter(({ probability }, at) => at === 0 || probability >= LEAST_OFFERED)
      yield { forms: offered.map(({ lemma, probability }) => [lemma, probability] as const) }
    }
  },

  summarise: (model) => ({
    size: new Set(lexiconsOf(model).flatMap(({ byLemma }) => [...byLemma.keys()])).size,
  }),
  views: modelViews,
  explain: (model, sentence, _context, row) => explain(model, tokensOf(sentence)[row]),
  account,
}
