// A tree of joins that lies on its side, with its labels on the left and its scale above and below.
import { membersOfNodes } from '../../../sdk'
import { widest } from '../blocks/page'
import type { Dendrogram } from '../blocks/report'
import { shortened } from '../blocks/strings'
import { shortNumber } from './axes'
import { FONT_SIZE, type Look } from './look'
import { Pen } from './pen'
import { TREE_LINE } from './tree-layout'

const ROW = 15
const LABEL_LETTERS = 48
const MARGIN = { top: 42, right: 16, bottom: 24 }
const TICKS = 5

export function dendrogramHeight({ labels }: Dendrogram): number {
  return MARGIN.top + ROW * labels.length + MARGIN.bottom
}

export function dendrogramOption(
  { labels, joins, measure, groups = [] }: Dendrogram,
  look: Look,
  width: number,
): Record<string, unknown> {
  const pen = new Pen(look, FONT_SIZE)
  const written = labels.map((label) => shortened(label, LABEL_LETTERS))
  const left = 16 + FONT_SIZE * widest(written)
  const [right, bottom] = [width - MARGIN.right, MARGIN.top + ROW * labels.length]
  const ticks = ticksAround(joins.map(([, , distance]) => distance))
  const [least, most] = [ticks[0], ticks[ticks.length - 1]]
  const xOf = (distance: number): number =>
    left + ((right - left) * (distance - least)) / (most - least)
  pen.text([measure.label], (left + right) / 2, 4)
  for (const tick of ticks) {
    pen.line([xOf(tick), MARGIN.top - 4], [xOf(tick), bottom + 4], look.line)
    for (const y of [MARGIN.top - 20, bottom + 8]) pen.text([shortNumber(tick)], xOf(tick), y)
  }

  const members = membersOfNodes(labels.length, joins)
  const order = members[members.length - 1]
  const points = written.map((label, value): [number, number] => {
    const y = MARGIN.top + ROW * (order.indexOf(value) + 0.5)
    pen.text([label], left - 6, y - TREE_LINE / 2, 'right')
    return [left, y]
  })
  joins.forEach(([first, second, distance], at) => {
    const own = members[labels.length + at]
    const isInGroup = groups.some((group) => own.every((value) => group.includes(value)))
    const [stroke, thickness] = isInGroup ? [look.colours[0], 2] : [look.grey, 1]
    const [x, [, top], [, below]] = [xOf(distance), points[first], points[second]]
    pen.line(points[first], [x, top], stroke, thickness)
    pen.line(points[second], [x, below], stroke, thickness)
    pen.line([x, top], [x, below], stroke, thickness)
    points.push([x, (top + below) / 2])
  })
  return { graphic: pen.shapes }
}

/** Round numbers from below the first join, or from 0, so that late joins are not squeezed together. */
function ticksAround(distances: readonly number[]): number[] {
  const [least, most] = [Math.min(...distances), Math.max(...distances)]
  const rough = Math.max(most - least, most / 10, Number.EPSILON) / TICKS
  const unit = 10 ** Math.floor(Math.log10(most > 0 ? rough : 1))
  const step = unit * ([1, 2, 5].find((times) => times * unit >= rough) ?? 10)
  const first = Math.max(0, Math.floor(least / step - 0.5))
  const steps = Math.max(1, Math.ceil(most / step) - first)
  return Array.from({ length: steps + 1 }, (_, at) => (first + at) * step)
}
