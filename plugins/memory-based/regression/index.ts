import type { Context, ModelSummary, NumberPrediction, Regressor, Table } from '../../../src/sdk'
import { groupsOf } from '../../library/groups'
import type { NumberModel } from '../../library/outcomes'
import { fillInParts } from '../../library/parts'
import { firstNumbers } from '../../library/splitter'
import { noteUnknownSegments } from '../../library/metrics/phonological'
import { queriesOf } from '../queries'
import type { Ib1Settings } from '../settings'
import { withoutVotes } from '../sharing'
import { chooseK, type ChosenK } from './choose-k'
import { heldOutGroups } from './leave-one-out'
import { meanOf, Neighbours } from './neighbours'
import { store, type NumberMemory } from './store'
import { meanViews, numberViews } from './views'

type Model = NumberModel & NumberMemory & ChosenK

/** k-nearest-neighbour regression: the mean of the instances at the k smallest distances. */
export const ib1Regressor: Regressor<Model, Ib1Settings> = {
  train(data, settings, context) {
    const stored = store(data, settings, context)
    if (settings.k === 0) context.note('k was chosen by leave-one-out within the training part.')
    const chosen = settings.k === 0 ? chooseK(stored) : { k: settings.k, errors: [] }
    return { outcome: 'number', ...stored.memory, ...chosen }
  },

  predict: (model, items, context) => meansBy([model], items, context)[0],

  *predictEach(data, candidates, items, context) {
    // With k = 0 a candidate has a search of its own to do. Exact matches are settled in the search.
    const fixed = [...candidates.keys()].filter((at) => candidates[at].k > 0)
    const keyOf = (at: number): string =>
      JSON.stringify([candidates[at].exactMatch, ...withoutVotes(candidates[at])])
    for (const alike of groupsOf(fixed, keyOf)) {
      const { memory } = store(data, candidates[alike[0]], context)
      const models = alike.map((at) => ({
        ...memory,
        settings: candidates[at],
        k: candidates[at].k,
      }))
      for (const [turn, means] of meansBy(models, items, context).entries())
        yield [alike[turn], means, summarise(models[turn])]
    }
  },

  summarise,
  views: numberViews,
  explain: (model, item) =>
    meanViews(new Neighbours(model, queriesOf(model, item).queries), model.k),

  leaveOneOut: {
    predict(model, data, context) {
      const means = new Array<NumberPrediction>(data.rows)
      let done = 0
      for (const group of heldOutGroups(model, data, firstNumbers(data.rows), context)) {
        const { rows, ks, neighbours } = group
        let at = 0
        for (const rings of neighbours.rings(ks.reduce((a, b) => Math.max(a, b)))) {
          means[rows[at]] = { value: meanOf(rings, ks[at++], model) }
          context.progress(++done / data.rows)
        }
      }
      return means
    },
    explain(model, data, row, context) {
      const [{ neighbours, ks }] = heldOutGroups(model, data, Int32Array.of(row), context)
      return meanViews(neighbours, ks[0])
    },
  },
}

type Voter = NumberMemory & Pick<ChosenK, 'k'>

function summarise({ exemplars, k }: Voter): ModelSummary {
  return { size: exemplars.size, details: { k } }
}

/** The items' predictions by each of some models that measure distance alike, from one search. */
function meansBy(models: readonly Voter[], items: Table, context: Context): NumberPrediction[][] {
  const [first] = models
  const { queries, queryOf } = queriesOf(first, items)
  noteUnknownSegments(first, queries.columns, context)
  const neighbours = new Neighbours(first, queries)
  const means = models.map(() => new Array<NumberPrediction>(queries.size))
  const all = { places: firstNumbers(queries.size), least: neighbours.leastBatch }
  fillInParts(means, all, context, (asked, query) => {
    for (const rings of neighbours.rings(Math.max(...models.map(({ k }) => k)), asked)) {
      models.forEach((model, at) => (means[at][query] = { value: meanOf(rings, model.k, model) }))
      context.progress(++query / queries.size)
    }
  })
  return means.map((own) => Array.from(queryOf, (query) => own[query]))
}
