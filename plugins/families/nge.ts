import type { Classifier, SettingsOf } from '../../src/sdk'
import { interleave } from '../library/exemplars'
import { randomOrder } from '../library/shuffle'
import { smallestBox } from './boxes'
import { columnsOf, figure, inPrecedence, statisticsWithNumbers, type OrderedModel } from './model'
import { Memory, penaltyOf } from './nge-memory'
import type { ngeSettings } from './settings'
import { BoxSpace } from './space/box-space'

/** No learned weight falls below this share of the largest. */
const LEAST_WEIGHT = 0.01

/** NGE (Salzberg 1991, as the program EACH): a box that is right stretches over the instance. */
export const nge: Classifier<OrderedModel, SettingsOf<typeof ngeSettings>> = {
  ...smallestBox,

  train(data, settings, context) {
    const { secondChance, strength, weightStep, seeds } = settings
    const statistics = statisticsWithNumbers(data, 'overlap', settings, context)
    const basis = { ...statistics, squared: true, missingGap: 1 }
    const space = new BoxSpace(basis, data)
    const vectors = interleave(basis.features.map(({ index }) => data.features[index].codes))
    const memory = new Memory(space, data.rows, strength)
    let weights = basis.features.map(({ weight }) => weight)

    randomOrder(data.rows, () => context.random()).forEach((row, seen) => {
      if (seen % 64 === 0) context.progress(seen / data.rows)
      const point = space.pointOf(vectors, row)
      const label = data.classes.codes[row]
      if (seen < seeds) return memory.store(point, label)
      const nearest = memory.nearest(point, secondChance ? 2 : 1)
      if (nearest.some((place) => memory.offer(place, point, label))) return
      memory.store(point, label)
      if (weightStep === 0) return
      weights = adjusted(
        weights,
        space.matches(memory.exemplars[nearest[0]].box, point),
        weightStep,
      )
      memory.scales = space.scalesFor(weights)
    })

    const entries = inPrecedence(memory.exemplars, statistics)
    return {
      ...basis,
      ...columnsOf(entries),
      ...(strength && { penalties: figure(entries, penaltyOf) }),
      features: basis.features.map((feature, at) => ({ ...feature, weight: weights[at] })),
      figures: {
        Members: figure(entries, ({ members }) => members),
        Strength: figure(entries, ({ uses, correct }) => correct / uses),
      },
    }
  },
}

/** After a mistake, the features that matched grow heavier and the others lighter. */
function adjusted(weights: readonly number[], matches: readonly boolean[], step: number): number[] {
  const moved = weights.map((weight, at) => weight * (matches[at] ? 1 + step : 1 - step))
  const largest = moved.reduce((most, weight) => Math.max(most, weight))
  return moved.map((weight) => (weight > 0 ? Math.max(LEAST_WEIGHT, weight / largest) : 0))
}
