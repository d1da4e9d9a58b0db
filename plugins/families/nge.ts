import type { Classifier, SettingsOf } from '../../src/sdk'
import { interleave } from '../library/exemplars'
import { randomOrder } from '../library/shuffle'
import { smallestBox } from './boxes'
import {
  columnsOf,
  figure,
  inPrecedence,
  meritOfSize,
  statisticsWithNumbers,
  type OrderedModel,
} from './model'
import { BoxIndex } from './search/box-index'
import { Ranking } from './search/sinks'
import type { ngeSettings } from './settings'
import { BoxSpace } from './space/box-space'
import type { Box } from './space/sides'

/** No learned weight falls below this share of the largest. */
const LEAST_WEIGHT = 0.01

interface Exemplar {
  box: Box
  readonly label: number
  merit: number
  members: number
  uses: number
  correct: number
}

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

/** Squared, as distances are. */
function penaltyOf({ uses, correct }: Exemplar): number {
  return (uses / correct) ** 2
}

/** The boxes so far, with their records. */
class Memory {
  readonly exemplars: Exemplar[] = []
  scales: BoxSpace['scales']
  private readonly index: BoxIndex
  private readonly penalties?: Float64Array

  constructor(
    private readonly space: BoxSpace,
    capacity: number,
    strength: boolean,
  ) {
    this.index = new BoxIndex(space, [], capacity)
    this.scales = space.scales
    if (strength) this.penalties = new Float64Array(capacity).fill(1)
  }

  store(box: Box, label: number): void {
    this.index.put(this.exemplars.length, box)
    this.exemplars.push({ box, label, merit: 1, members: 1, uses: 1, correct: 1 })
  }

  /** Of equally near boxes the smaller comes first, and then the older. */
  nearest(point: Box, count: number): number[] {
    const { exemplars, scales, penalties } = this
    const ranking = new Ranking(count, (a, b) => exemplars[b].merit - exemplars[a].merit || a - b)
    return this.index.search(point, ranking, { scales, penalties }).boxes
  }

  /** Records whether a box has an instance's class and, if so, stretches it over the instance. */
  offer(place: number, point: Box, label: number): boolean {
    const exemplar = this.exemplars[place]
    exemplar.uses++
    if (exemplar.label === label) {
      exemplar.correct++
      exemplar.members++
      exemplar.box = this.space.join(exemplar.box, point)
      exemplar.merit = meritOfSize(this.space.sizeOf(exemplar.box))
      this.index.put(place, exemplar.box)
    }
    if (this.penalties) this.penalties[place] = penaltyOf(exemplar)
    return exemplar.label === label
  }
}
