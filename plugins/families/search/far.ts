// A number far outside the range of training is almost equally far from every box. That common part
// would round away all that tells the boxes apart, so they are compared without it.
import type { BoxSpace } from '../space/box-space'
import { Numbers } from '../space/numbers'
import type { Box } from '../space/sides'
import type { Selection } from './selection'
import { Rings, type Ring } from './sinks'

interface Candidates {
  readonly boxes: readonly Box[]
  readonly among: Selection
  readonly penalties?: Float64Array
}

export function isFar({ dimensions, scales }: BoxSpace, point: Box): boolean {
  return scales.order.some((feature) => {
    const dimension = dimensions[feature]
    return dimension instanceof Numbers && dimension.isFar(point[feature])
  })
}

/** The boxes at the `count` smallest distances, by trying each. */
export function nearestFromAfar(
  { dimensions, scales }: BoxSpace,
  { boxes, among, penalties }: Candidates,
  point: Box,
  count: number,
): Ring[] {
  const places = [...boxes.keys()].filter((place) => among.has(place))
  const surpluses = new Float64Array(places.length)
  let common = 0
  for (const feature of scales.order) {
    const [dimension, own, factor] = [dimensions[feature], point[feature], scales.factors[feature]]
    if (!own) continue
    const sides = places.map((place) => boxes[place][feature])
    dimension.aim(own)
    const { least, beyond } =
      dimension instanceof Numbers && dimension.isFar(own)
        ? dimension.gapsFromAfar(sides)
        : { least: 0, beyond: sides.map((side) => (side ? dimension.gapTo(side) : 0)) }
    common += factor * least
    beyond.forEach((gap, at) => (surpluses[at] += factor * gap))
  }

  const penaltyOf = (place: number): number => penalties?.[place] ?? 1
  const mildest = places.reduce((least, place) => Math.min(least, penaltyOf(place)), Infinity)
  const nearest = new Rings(count)
  places.forEach((place, at) => {
    const penalty = penaltyOf(place)
    const surplus = penalty * surpluses[at] + (penalty > mildest ? (penalty - mildest) * common : 0)
    // As in any search, single precision makes sums equal that differ only in their rounding.
    const rounded = Math.fround(surplus) < Infinity ? Math.fround(surplus) : surplus
    if (rounded <= nearest.bound) nearest.offer(place, rounded)
  })
  return nearest.rings.map((ring) => ({ ...ring, distance: mildest * common + ring.distance }))
}
