// Where the labels of a scatter plot's points go, so that none covers a point or another label.
import { emsOf } from '../blocks/page'
import { FONT_SIZE } from './look'

export type Side = 'right' | 'left' | 'top' | 'bottom'

/** In pixels, from the top left of the plot. */
export interface Spot {
  readonly x: number
  readonly y: number
  readonly label?: string
}

type Box = readonly [left: number, top: number, right: number, bottom: number]

const SIDES: readonly Side[] = ['right', 'left', 'top', 'bottom']
const MARK_RADIUS = 4
/** From the middle of a point to its label. */
const GAP = 9
/** A label may reach this far past the plot's top and right edges, where nothing else is. */
const MARGIN = 20
/** No plot has room for more, and trying each against every point takes time. */
const MOST_TRIED = 300

/** A side for each label that has room. The points furthest from the middle choose first. */
export function placeLabels(
  spots: readonly Spot[],
  width: number,
  height: number,
): (Side | undefined)[] {
  const taken = spots.map(({ x, y }): Box => [
    x - MARK_RADIUS,
    y - MARK_RADIUS,
    x + MARK_RADIUS,
    y + MARK_RADIUS,
  ])
  const isFree = ([left, top, right, bottom]: Box): boolean =>
    left >= 0 &&
    right <= width + MARGIN &&
    top >= -MARGIN &&
    bottom <= height + MARK_RADIUS &&
    !taken.some((box) => left < box[2] && box[0] < right && top < box[3] && box[1] < bottom)
  const [middleX, middleY] = (['x', 'y'] as const).map(
    (key) => spots.reduce((sum, spot) => sum + spot[key], 0) / spots.length,
  )
  const reach = (at: number): number => Math.hypot(spots[at].x - middleX, spots[at].y - middleY)
  const order = [...spots.keys()]
    .filter((at) => spots[at].label)
    .sort((a, b) => reach(b) - reach(a))

  const sides = spots.map((): Side | undefined => undefined)
  for (const at of order.slice(0, MOST_TRIED)) {
    const side = SIDES.find((one) => isFree(boxOf(spots[at], one)))
    if (side) taken.push(boxOf(spots[at], side))
    sides[at] = side
  }
  return sides
}

function boxOf({ x, y, label = '' }: Spot, side: Side): Box {
  const width = FONT_SIZE * emsOf(label)
  const [left, top] = {
    right: [x + GAP, y - FONT_SIZE / 2],
    left: [x - GAP - width, y - FONT_SIZE / 2],
    top: [x - width / 2, y - GAP - FONT_SIZE],
    bottom: [x - width / 2, y + GAP],
  }[side]
  return [left, top, left + width, top + FONT_SIZE]
}
