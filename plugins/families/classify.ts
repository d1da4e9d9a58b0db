import type { Context, Prediction, Table } from '../../src/sdk'
import { interleave, mergeDuplicates } from '../library/exemplars'
import { noteUnknownSegments } from '../library/metrics/phonological'
import { mapInParts } from '../library/parts'
import { commonest } from '../library/votes'
import { boxesOf } from './conditions'
import type { Model, OrderedModel } from './model'
import { BoxIndex } from './search/box-index'
import { isFar, nearestFromAfar } from './search/far'
import { Selection } from './search/selection'
import { Rings, type Ring } from './search/sinks'
import { BoxSpace } from './space/box-space'
import type { Box } from './space/sides'

/** One of the boxes that are nearest to an item. */
export interface Claim {
  readonly place: number
  readonly merit: number
}

/** Puts equally near boxes in order, with the one that decides first. */
export type Arbiter<Kind extends Model> = (
  model: Kind,
  places: readonly number[],
  point: Box,
  space: BoxSpace,
) => Claim[]

export const firstInList: Arbiter<OrderedModel> = ({ merits }, places) =>
  places.toSorted((a, b) => a - b).map((place) => ({ place, merit: merits[place] }))

/** A model's boxes, ready to be compared with the distinct items of a table. */
export class Matcher {
  readonly space: BoxSpace
  readonly index: BoxIndex
  /** How many distinct items there are, and which of them each row is. */
  readonly size: number
  readonly itemOf: Int32Array
  private readonly vectors: Int32Array
  private readonly switchedOn: Selection

  constructor(
    private readonly model: Model,
    items: Table,
  ) {
    const { features, written } = model
    const space = (this.space = new BoxSpace(model, items))
    this.index = new BoxIndex(space, written ? boxesOf(written, features, items) : model.boxes)
    this.switchedOn = new Selection(model.labels.length)
    written?.forEach(({ off }, place) => off && this.switchedOn.delete(place))
    const vectors = interleave(features.map(({ index }) => items.features[index].codes))
    const { exemplars, exemplarOf } = mergeDuplicates(vectors, features.length)
    this.size = exemplars.size
    this.vectors = exemplars.vectors
    this.itemOf = exemplarOf
  }

  pointOf(item: number): Box {
    return this.space.pointOf(this.vectors, item)
  }

  /** The boxes at the `count` smallest distances. */
  nearest(point: Box, count: number): Ring[] {
    const options = { among: this.switchedOn, penalties: this.model.penalties }
    if (isFar(this.space, point))
      return nearestFromAfar(this.space, { boxes: this.index.boxes, ...options }, point, count)
    return this.index.search(point, new Rings(count), options).rings
  }
}

export function classify<Kind extends Model>(
  model: Kind,
  items: Table,
  arbiter: Arbiter<Kind>,
  context: Context,
): Prediction[] {
  noteUnknownSegments(
    model,
    model.features.map(({ index }) => items.features[index]),
    context,
  )
  const matcher = new Matcher(model, items)
  const answers = mapInParts(matcher.size, context, (at) => {
    const point = matcher.pointOf(at)
    const [ring] = matcher.nearest(point, 1)
    // An edited list may have no rule that is switched on.
    if (!ring) return commonest(model.frequencies)
    return predictionFrom(arbiter(model, ring.boxes, point, matcher.space), model.labels)
  })
  return Array.from(matcher.itemOf, (item) => answers[item])
}

/** Each class has a share for its first claim, which counts for no more than those before it. */
function predictionFrom(claims: readonly Claim[], labels: Int32Array): Prediction {
  const votes = new Map<number, number>()
  let most = Infinity
  let total = 0
  for (const { place, merit } of claims) {
    if (votes.has(labels[place])) continue
    most = Math.min(most, merit)
    votes.set(labels[place], most)
    total += most
  }
  const distribution = [...votes]
    .map(([label, vote]) => [label, total > 0 ? vote / total : 1 / votes.size] as const)
    .filter(([, share]) => share > 0)
    .sort(([a], [b]) => a - b)
  return { label: labels[claims[0].place], distribution }
}
