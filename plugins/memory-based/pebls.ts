import { MISSING, type Classifier, type Column, type SettingsOf, type Table } from '../../src/sdk'
import { extent, hasRange } from '../library/features'
import { firstNumbers } from '../library/splitter'
import { firstOfEachClass } from './held-out-order'
import { euclidean, memorise, plainSettings, type Memory } from './memory'
import { heldOutByRules, heldOutNeighbours, nearestNeighbours } from './nearest'
import type { peblsSettings } from './settings'
import { predictionStrengths } from './strengths'

interface Binning {
  readonly low: number
  readonly high: number
  readonly bins: number
}

interface Pebls extends Memory {
  /** For each feature of the data: how its numbers are cut, or `null`. */
  readonly binnings: readonly (Binning | null)[]
}

/**
 * PEBLS (Cost and Salzberg 1993): the nearest instance by Σ δʳ, where δ is the value difference.
 * Its δ is twice MVDM's, which changes no answer, so distances are shown on MVDM's scale.
 */
export const pebls: Classifier<Pebls, SettingsOf<typeof peblsSettings>> = {
  ...nearestNeighbours,

  train(data, { strength, power, numbers, bins }, context) {
    const binnings = data.features.map((column) => {
      const [low, high] = extent(column.numbers)
      return numbers === 'amounts' && hasRange(column) ? { low, high, bins } : null
    })
    const stored = memorise(
      binned(data, binnings),
      plainSettings({ metric: 'mvdm', featureMetrics: {} }),
      context,
    )
    const memory = euclidean(stored.memory, power === 2)
    if (!strength) return { ...memory, binnings }
    return {
      ...memory,
      binnings,
      exemplarWeights: predictionStrengths({ ...stored, memory }, context),
    }
  },

  predict: (model, items, context) =>
    nearestNeighbours.predict(model, binned(items, model.binnings), context),
  explain: (model, item, context) =>
    nearestNeighbours.explain(model, binned(item, model.binnings), context),
  neighbours: (model, items, context) =>
    nearestNeighbours.neighbours(model, binned(items, model.binnings), context),

  leaveOneOut: {
    neighbours: (model, data, context) =>
      heldOutNeighbours(model, binned(data, model.binnings), context),
    predict: (model, data, context) =>
      heldOutByRules(model, [model.rules], binned(data, model.binnings), context)[0],

    retrained({ exemplarWeights, binnings }, data) {
      const rows = firstNumbers(data.rows)
      // Each row adds to the records of the others.
      if (exemplarWeights) return rows
      const firsts = new Set(firstOfEachClass(data))
      // The bins lie between the least and the greatest number.
      const ends = data.features.flatMap(({ codes, numbers }, index) => {
        const binning = binnings[index]
        return (binning ? [binning.low, binning.high] : []).map((end) =>
          codes.findIndex((code) => numbers[code] === end),
        )
      })
      return rows.filter((row) => firsts.has(row) || ends.includes(row))
    },
  },
}

function binned<Data extends Table>(data: Data, binnings: Pebls['binnings']): Data {
  const features = data.features.map((column, index) => {
    const binning = binnings[index]
    return binning ? binnedColumn(column, binning) : column
  })
  return { ...data, features }
}

/** Bins of equal width. A number outside the range of training goes to the nearest bin. */
function binnedColumn({ name, codes, numbers }: Column, { low, high, bins }: Binning): Column {
  const edge = (bin: number): number => Number((low + (bin * (high - low)) / bins).toPrecision(4))
  const binOf = (number: number): number =>
    Number.isNaN(number)
      ? bins
      : Math.max(0, Math.min(bins - 1, Math.floor((bins * (number - low)) / (high - low))))
  return {
    name,
    type: 'text',
    codes: codes.map((code) => binOf(numbers[code])),
    values: [
      ...Array.from({ length: bins }, (_, bin) => `${edge(bin)} to ${edge(bin + 1)}`),
      MISSING,
    ],
    numbers: new Float64Array(0),
  }
}
