import type { AnyPrediction, Learner, Table } from '../../../src/sdk'
import { answersOf, meanOf, scaleOf } from '../scales'
import { accountOf } from './account'
import { companionViews } from './companions'
import { Grower } from './grower'
import { Lots } from './lots'
import {
  byRow,
  compact,
  keyColumns,
  placeStartsOf,
  type Forest,
  type Settings,
  type Tree,
} from './model'
import { medianOf, Placing } from './places'
import { pooled, rowsNeeded } from './pooling'
import { predictInParts } from './predicting'
import { Sample } from './sample'
import { forestViews } from './views'

/** A random forest (Breiman 2001), for classes or a number. */
export const forest: Learner<Table, Forest, Settings, AnyPrediction> = {
  train(data, chosen, context) {
    const scales = data.features.map((column) => scaleOf(column, chosen.numbers))
    const tried = chosen.featuresTried || Math.floor(Math.sqrt(scales.length))
    const settings = { ...chosen, featuresTried: Math.min(tried, scales.length) }
    const keys = keyColumns(scales, data)
    const placeStarts = placeStartsOf(scales)
    const answers = answersOf(data)
    const { isNumber, labels, amounts } = answers
    const centre = isNumber ? meanOf(amounts) : 0
    const centred = { ...answers, amounts: amounts.map((amount) => amount - centre) }
    const needed = scales.map((scale, at) =>
      settings.rareValues === 'pooled' ? rowsNeeded(scale, keys[at], centred) : 1,
    )
    const learned = scales.map((scale, at) => pooled(keys[at], scale, needed[at]))
    const sample = new Sample(learned, data.classes.codes, centred)
    const placings = scales.map(
      (scale, at) => new Placing(scale, sample.keys[at], sample, medianOf(learned[at], scale)),
    )
    const grower = new Grower(sample, placings, placeStarts, settings)
    const seeds = Array.from({ length: settings.trees }, () => context.random())
    const grow = (start: number, end: number): Tree[] =>
      seeds.slice(start, end).map((seed, at) => {
        context.progress((start + at) / seeds.length)
        return grower.grow(new Lots(seed))
      })
    const trees =
      settings.featureDraws === 'afresh'
        ? context.inParts(seeds.length, grow).flat()
        : grow(0, seeds.length)
    return {
      settings,
      scales,
      needed,
      placeStarts,
      trees,
      outcomeName: data.classes.name,
      ...(!isNumber && { classes: data.classes.values }),
      centre,
      keys: byRow(keys),
      answers: isNumber ? amounts : compact(labels),
      seed: context.random(),
    }
  },
  predict: predictInParts,
  summarise: ({ trees, settings }) => ({
    size: trees.reduce((sum, { features }) => sum + features.length, 0),
    details: { trees: trees.length, featuresTried: settings.featuresTried },
  }),
  views: (model, context) => forestViews(model, context.progress),
  explain: (model, items, _context, row) => companionViews(model, items, row),
  account: accountOf,
}
