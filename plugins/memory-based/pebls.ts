import {
  MISSING,
  type Classifier,
  type Column,
  type Context,
  type SettingsOf,
  type Table,
} from '../../src/sdk'
import { extent, hasRange } from '../library/features'
import { Searcher } from '../library/search/searcher'
import { LEEWAY, type Sink } from '../library/search/space'
import { firstNumbers } from '../library/splitter'
import { euclidean, memorise, plainSettings, type Memorised, type Memory } from './memory'
import { nearestNeighbours } from './nearest'
import { ownQueries } from './queries'
import type { peblsSettings } from './settings'
import { spaceOf } from './space-of'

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

  train(data, { strength, power, bins }, context) {
    const binnings = data.features.map((column) => {
      const [low, high] = extent(column.numbers)
      return hasRange(column) ? { low, high, bins } : null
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
}

/**
 * Each instance in turn is matched against those before it. The winner gains a use, and a correct
 * use if the classes agree; a newcomer inherits its record. Strength is correct uses over uses.
 */
function predictionStrengths({ memory, exemplarOf }: Memorised, context: Context): Float64Array {
  const { size, labels } = memory.exemplars
  const trie = new Searcher(spaceOf(memory, ownQueries(memory))).trieOf(firstNumbers(size))
  const uses = new Float64Array(size).fill(1)
  const correct = new Float64Array(size).fill(1)
  let stored = 1
  for (let row = 1; row < exemplarOf.length; row++) {
    const exemplar = exemplarOf[row]
    const match = new BestMatch(stored, uses, correct)
    trie.search(exemplar, match)
    uses[match.winner]++
    if (labels[match.winner] === labels[exemplar]) correct[match.winner]++
    if (exemplar === stored) {
      uses[exemplar] = uses[match.winner]
      correct[stored++] = correct[match.winner]
    }
    context.progress(row / exemplarOf.length)
  }
  return correct.map((count, exemplar) => count / uses[exemplar])
}

/** Finds the nearest of the first `stored` exemplars, and of equals the first. */
class BestMatch implements Sink {
  /** No strength is above 1, so the best weighted distance bounds the plain one. */
  bound = Infinity
  winner = 0
  private best = Infinity

  constructor(
    private readonly stored: number,
    private readonly uses: Float64Array,
    private readonly correct: Float64Array,
  ) {}

  offer(exemplar: number, distance: number): void {
    if (exemplar >= this.stored) return
    const weighted = (distance * this.uses[exemplar]) / this.correct[exemplar]
    if (weighted > this.best || (weighted === this.best && exemplar > this.winner)) return
    this.winner = exemplar
    this.best = weighted
    this.bound = weighted * LEEWAY
  }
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
