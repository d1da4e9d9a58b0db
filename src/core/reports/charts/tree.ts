// A tree from the top down, with a plot in each leaf. ECharts has no such series, so it is shapes.
import { sum } from '../../data/tally'
import type { Axis, TreeChart } from '../blocks/report'
import { shortNumber } from './axes'
import type { Look } from './look'
import { Pen } from './pen'
import {
  CONTINUED,
  FORK_HEIGHT,
  legendOf,
  MOST_CLASSES,
  placedNodes,
  PLOT_HEIGHT,
  roomFor,
  SCALE_WIDTH,
  SPLIT_HEIGHT,
  TREE_LINE,
  type PlacedNode,
} from './tree-layout'

const PLOT_WIDTH = 26

export function treeOption(chart: TreeChart, look: Look, width: number): Record<string, unknown> {
  const pen = new Pen(look)
  const nodes = placedNodes(chart, width)
  const plotTop = Math.max(...nodes.map(({ top }) => top)) + 2 * TREE_LINE + 4
  const heightOf = drawScale(pen, chart.measure, plotTop, Math.max(...nodes.map(({ x }) => x)))
  for (const node of nodes) {
    if (node.parent >= 0) drawBranch(pen, nodes[node.parent], node)
    if (node.isLeaf) drawLeaf(pen, node, heightOf)
    else drawSplit(pen, node)
    if (node.isLeaf && node.split) pen.text([CONTINUED], node.x, plotTop + PLOT_HEIGHT + 2)
  }
  drawLegend(pen, chart.classes, plotTop + PLOT_HEIGHT + 20)
  return { graphic: pen.shapes }
}

/** Gives where a value lies in the leaves' plots. */
function drawScale(
  pen: Pen,
  { min = 0, max = 1 }: Axis,
  top: number,
  right: number,
): (value: number) => number {
  const heightOf = (value: number): number => top + (PLOT_HEIGHT * (max - value)) / (max - min)
  for (const tick of [min, (min + max) / 2, max]) {
    const y = heightOf(tick)
    pen.line([SCALE_WIDTH, y], [right + PLOT_WIDTH, y], pen.look.line)
    pen.text([shortNumber(tick)], SCALE_WIDTH - 3, y - TREE_LINE / 2, 'right')
  }
  return heightOf
}

function drawBranch(pen: Pen, parent: PlacedNode, { x, top, branch }: PlacedNode): void {
  const fork = parent.top + SPLIT_HEIGHT + FORK_HEIGHT
  pen.line([parent.x, parent.top + SPLIT_HEIGHT], [x, fork])
  pen.text(branch, x, fork + 1)
  pen.line([x, fork + 3 + TREE_LINE * branch.length], [x, top])
}

function drawSplit(pen: Pen, { x, top, lines, number }: PlacedNode): void {
  const width = roomFor(lines) + 14
  pen.box(x - width / 2, top, width, SPLIT_HEIGHT, pen.look.paper, 8)
  pen.text(lines, x, top + (SPLIT_HEIGHT - TREE_LINE * lines.length) / 2)
  pen.text([String(number)], x - width / 2 + 4, top - TREE_LINE, 'left')
}

function drawLeaf(pen: Pen, leaf: PlacedNode, heightOf: (value: number) => number): void {
  const { x, counts = [], quartiles } = leaf
  const left = x - PLOT_WIDTH / 2
  pen.text(leaf.lines, x, leaf.top + 1)
  if (quartiles) {
    const [min, q1, median, q3, max] = quartiles.map(heightOf)
    pen.line([x, min], [x, max])
    for (const end of [min, max]) pen.line([x - 5, end], [x + 5, end])
    pen.box(left, q3, PLOT_WIDTH, q1 - q3, pen.look.line)
    pen.box(left, median - 0.5, PLOT_WIDTH, 1, pen.look.ink)
  }
  const stacked = [...counts.slice(0, MOST_CLASSES), sum(counts.slice(MOST_CLASSES))]
  let below = 0
  stacked.forEach((count, at) => {
    if (count === 0) return
    const [from, to] = [below, (below += count)].map((rows) => heightOf(rows / sum(counts)))
    pen.box(left, to, PLOT_WIDTH, from - to, pen.fillOf(at))
  })
}

function drawLegend(pen: Pen, classes: readonly string[], top: number): void {
  legendOf(classes).forEach(({ name, x, line }, at) => {
    const y = top + TREE_LINE * line
    pen.box(x, y + 2, 14, 8, pen.fillOf(at))
    pen.text([name], x + 18, y, 'left')
  })
}
