// Where the parts of a tree go, in pixels. Each node has a column of the page to itself, which its
// children share, so that no two labels can meet.
import { sum } from '../../data/tally'
import { whole } from '../../wording'
import { widest } from '../blocks/page'
import type { TreeChart, TreeChartNode } from '../blocks/report'
import { shortened } from '../blocks/strings'

export const TREE_FONT_SIZE = 10
export const TREE_LINE = 12
/** On the left, for the scale of the leaves' plots. */
export const SCALE_WIDTH = 40
export const SPLIT_HEIGHT = 2 * TREE_LINE + 6
/** From a split down to the labels of its branches. */
export const FORK_HEIGHT = 16
export const PLOT_HEIGHT = 76
/** The classes beyond these share one colour. */
export const MOST_CLASSES = 6

/** Under a leaf that is a split in another figure. */
export const CONTINUED = 'continued'

const PADDING = 6
/** A name has the page's width to itself before it is cut. */
const NAME_LETTERS = 72
const LEGEND = { width: 552, columns: 4, key: 28 }
const TOP = 14
/** A leaf's two lines, its plot, a line below that, and the legend. */
const FOOT = 2 * TREE_LINE + 4 + PLOT_HEIGHT + 22

export interface PlacedNode extends TreeChartNode {
  readonly x: number
  /** Of its box, or in a leaf of its heading. */
  readonly top: number
  readonly isLeaf: boolean
  /** What its box or its heading says. */
  readonly lines: readonly string[]
}

/** The least that leaves room for every label. */
export function treeWidth(nodes: readonly TreeChartNode[]): number {
  const widths = columnWidths(nodes)
  return Math.ceil(SCALE_WIDTH + sum(widths.filter((_, at) => nodes[at].parent < 0)))
}

export function treeHeight({ nodes, classes }: TreeChart): number {
  return (
    Math.max(...topsOf(nodes)) + FOOT + TREE_LINE * ((legendOf(classes).at(-1)?.line ?? -1) + 1)
  )
}

export function roomFor(lines: readonly string[]): number {
  return TREE_FONT_SIZE * widest(lines)
}

/** The classes in as many columns as their names leave room for. */
export function legendOf(classes: readonly string[]): { name: string; x: number; line: number }[] {
  const names = classes
    .slice(0, MOST_CLASSES + 1)
    .map((name, at) =>
      at === MOST_CLASSES && classes.length > at + 1
        ? 'Other classes'
        : shortened(name, NAME_LETTERS),
    )
  const fitting = Math.floor(LEGEND.width / (LEGEND.key + roomFor(names)))
  const columns = Math.max(1, Math.min(LEGEND.columns, fitting))
  return names.map((name, at) => ({
    name,
    x: SCALE_WIDTH + (LEGEND.width / columns) * (at % columns),
    line: Math.floor(at / columns),
  }))
}

/** Leaves stand in a row at the bottom, and a split stands midway above its children. */
export function placedNodes({ nodes }: TreeChart, width: number): PlacedNode[] {
  const children = childrenIn(nodes)
  const needed = columnWidths(nodes)
  const tops = topsOf(nodes)
  const bottom = Math.max(...tops)
  const placed: PlacedNode[] = []
  const place = (siblings: readonly number[], start: number, room: number): void => {
    const spare = (room - sum(siblings.map((at) => needed[at]))) / siblings.length
    for (const at of siblings) {
      const [node, own, column] = [nodes[at], children[at], needed[at] + spare]
      place(own, start, column)
      const isLeaf = own.length === 0
      const half = ownWidth(node, isLeaf) / 2
      const middle = isLeaf
        ? start + column / 2
        : (placed[own[0]].x + placed[own.at(-1) ?? 0].x) / 2
      const x = Math.min(Math.max(middle, start + half), start + column - half)
      placed[at] = {
        ...node,
        x,
        top: isLeaf ? bottom : tops[at],
        isLeaf,
        lines: linesOf(node, isLeaf),
      }
      start += column
    }
  }
  // A small tree would look lost if it were spread across the page.
  const room = Math.min(width, 2 * treeWidth(nodes)) - SCALE_WIDTH
  place(
    [...nodes.keys()].filter((at) => nodes[at].parent < 0),
    SCALE_WIDTH,
    room,
  )
  return placed
}

function linesOf({ number, rows, split }: TreeChartNode, isLeaf: boolean): string[] {
  if (isLeaf || !split) return [`Node ${number}`, `n = ${whole(rows)}`]
  const feature = shortened(split.feature, NAME_LETTERS)
  return split.p === undefined ? [feature] : [feature, `p ${split.p.replace(/^\d/, '= $&')}`]
}

function ownWidth(node: TreeChartNode, isLeaf: boolean): number {
  return (
    roomFor([...linesOf(node, isLeaf), ...node.branch, node.split ? CONTINUED : '']) +
    PADDING * (isLeaf ? 1 : 3)
  )
}

function columnWidths(nodes: readonly TreeChartNode[]): number[] {
  const below = nodes.map(() => 0)
  const widths = [...below]
  for (let at = nodes.length - 1; at >= 0; at--) {
    widths[at] = Math.max(below[at], ownWidth(nodes[at], below[at] === 0))
    if (nodes[at].parent >= 0) below[nodes[at].parent] += widths[at]
  }
  return widths
}

/** Siblings stand level, below the longest of their labels. */
function topsOf(nodes: readonly TreeChartNode[]): number[] {
  const children = childrenIn(nodes)
  const tops = nodes.map(() => TOP)
  children.forEach((own, at) => {
    const lines = Math.max(0, ...own.map((child) => nodes[child].branch.length))
    for (const child of own)
      tops[child] = tops[at] + SPLIT_HEIGHT + FORK_HEIGHT + TREE_LINE * lines + 16
  })
  return tops
}

export function childrenIn(nodes: readonly { readonly parent: number }[]): number[][] {
  const children = nodes.map((): number[] => [])
  nodes.forEach(({ parent }, node) => children[parent]?.push(node))
  return children
}
