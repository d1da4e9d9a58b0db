import type { Classifier, SettingsOf } from '../../src/sdk'
import { interleave } from '../library/exemplars'
import { randomOrder } from '../library/shuffle'
import { basisOfBoxes, listOfBoxes, orderedBoxes, type Boxes } from './boxes'
import { Pooled } from './hapaxes'
import { figure } from './model'
import { Memory, penaltyOf, type Exemplar } from './nge-memory'
import { rated } from './precedence'
import type { ngeSettings } from './settings'
import { BoxSpace } from './space/box-space'

/** No learned weight falls below this share of the largest. */
const LEAST_WEIGHT = 0.01

/** NGE (Salzberg 1991, as the program EACH): a box that is right stretches over the instance. */
export const nge: Classifier<Boxes, SettingsOf<typeof ngeSettings>> = {
  ...orderedBoxes,

  train(data, settings, context) {
    const { secondChance, strength, weightStep, seeds, ties } = settings
    const basis = basisOfBoxes(data, settings, context)
    const pooled = new Pooled(basis, data)
    const space = new BoxSpace(pooled.geometry, pooled.data)
    const vectors = interleave(basis.features.map(({ index }) => pooled.data.features[index].codes))
    const memory = new Memory(space, data.rows, strength)
    let weights = basis.features.map(({ weight }) => weight)

    randomOrder(data.rows, () => context.random()).forEach((row, seen) => {
      if (seen % 64 === 0) context.progress(seen / data.rows)
      const point = space.pointOf(vectors, row)
      const label = data.classes.codes[row]
      if (seen < seeds) return memory.store(point, label, row)
      const nearest = memory.nearest(point, secondChance ? 2 : 1)
      if (nearest.some((place) => memory.offer(place, point, label))) return
      memory.store(point, label, row)
      if (weightStep === 0) return
      weights = adjusted(
        weights,
        space.matches(memory.exemplars[nearest[0]].box, point),
        weightStep,
      )
      memory.scales = space.scalesFor(weights)
    })

    const boxes = rated(memory.exemplars, ties, pooled)
    const all = ties === 'evidence' ? [...boxes, ...exceptionsTo(boxes, memory, pooled)] : boxes
    const features = basis.features.map((feature, at) => ({ ...feature, weight: weights[at] }))
    return listOfBoxes({ ...basis, features }, pooled, all, ties, (listed) => ({
      ...(strength && { penalties: figure(listed, penaltyOf) }),
      figures: { Strength: figure(listed, ({ uses, correct }) => correct / uses) },
    }))
  },
}

/**
 * The second chance lets a box take in an instance that another box goes on getting wrong, however
 * often it recurs. So a repeated instance becomes a point, if that would rightly overrule its boxes.
 */
function exceptionsTo(boxes: readonly Exemplar[], memory: Memory, pooled: Pooled): Exemplar[] {
  const { instances } = pooled.evidence
  const { asSeen, labels, counts } = instances
  const firstRows = instances.firstRows()
  const overrules = ({ box, label, merit }: Exemplar): boolean => {
    let [own, other] = [0, 0]
    for (const place of memory.around(box)) {
      if (boxes[place].label === label) own = Math.max(own, boxes[place].merit)
      else other = Math.max(other, boxes[place].merit)
    }
    return own <= other && other < merit
  }
  // One at a time, since few of them are kept.
  const exceptions: Exemplar[] = []
  for (const type of asSeen.filter((type) => counts[type] > 1)) {
    const point = {
      box: instances.pointOf(type),
      label: labels[type],
      seed: firstRows[type],
      members: counts[type],
      uses: 1,
      correct: 1,
    }
    exceptions.push(...rated([point], 'evidence', pooled).filter(overrules))
  }
  return exceptions
}

/** After a mistake, the features that matched grow heavier and the others lighter. */
function adjusted(weights: readonly number[], matches: readonly boolean[], step: number): number[] {
  const moved = weights.map((weight, at) => weight * (matches[at] ? 1 + step : 1 - step))
  const largest = moved.reduce((most, weight) => Math.max(most, weight))
  return moved.map((weight) => (weight > 0 ? Math.max(LEAST_WEIGHT, weight / largest) : 0))
}
