// Sizes are in pixels, at 96 to the inch.
import { linesOf, widest } from '../blocks/page'
import type { CategoryChart, Chart, HeatMap, Plot, Series } from '../blocks/report'
import { nameLines, shortNumber } from './axes'
import { dendrogramHeight } from './dendrogram'
import { FONT_SIZE, LINE } from './look'
import { treeHeight, treeWidth } from './tree-layout'

/** 16 cm: the text of an A4 page. */
export const PRINT_WIDTH = 605
/** The text of an A4 page, less a caption and some notes. */
export const TALLEST_FIGURE = 820
/** In ems. A longer label wraps. */
const LONGEST = { label: 18, inLegend: 28 }
/** What a bar or point takes of its row. It is thinner where that keeps the chart on one page. */
const THICKNESS = { most: 13, least: 8 }
const ROW_GAP = 10
/** What the rows are squeezed into. Only those of a plain list of points give up their labels for it. */
const ROWS_HEIGHT = { list: 720, map: 600, other: 680 }
/** What each row and column of a heat map needs for a line of its label. */
export const LEAST_CELL = 10

/** The room that a chart needs, within a width. */
export function chartSize(chart: Chart, width = PRINT_WIDTH): { width: number; height: number } {
  switch (chart.kind) {
    case 'heat-map': {
      const { left, top, cell } = heatMapFrame(chart, width)
      const scale = heatMapScale(chart)
      return {
        width: Math.ceil(left + cell.width * chart.columns.labels.length + scale.width),
        height: Math.ceil(top + Math.max(scale.height, cell.height * chart.rows.labels.length) + 8),
      }
    }
    case 'tree':
      return { width: Math.max(width, treeWidth(chart.nodes)), height: treeHeight(chart) }
    case 'dendrogram':
      return { width, height: dendrogramHeight(chart) }
    case 'bars':
    case 'points':
      return {
        width,
        height:
          legendHeight(chart, width) +
          64 +
          LINE * (nameLines(chart.measure.label).length - 1) +
          Math.round(chart.categories.length * rowHeight(chart)),
      }
    default:
      return { width, height: legendHeight(chart, width) + 320 }
  }
}

/** The width below which a heat map or a tree would lose labels. A screen scrolls instead. */
export function leastWidth(chart: Chart): number {
  if (chart.kind === 'tree') return treeWidth(chart.nodes)
  if (chart.kind !== 'heat-map') return 0
  return (
    heatMapFrame(chart, 0).left +
    LINE * mostLines(chart.columns.labels) * chart.columns.labels.length +
    heatMapScale(chart).width
  )
}

export function labelLines(label: string): string[] {
  return linesOf(label, LONGEST.label)
}

export function legendLines(label: string): string[] {
  return linesOf(label, LONGEST.inLegend)
}

export function mostLines(labels: readonly string[]): number {
  return labels.reduce((most, label) => Math.max(most, labelLines(label).length), 1)
}

function roomFor(lines: readonly string[]): number {
  return FONT_SIZE * widest(lines)
}

export function thicknessOf({ categories, series }: CategoryChart): number {
  const room = (ROWS_HEIGHT.other / categories.length - ROW_GAP) / leading(series).length
  return series.length === 1
    ? THICKNESS.most
    : Math.max(THICKNESS.least, Math.min(THICKNESS.most, Math.floor(room)))
}

export function rowHeight(chart: CategoryChart): number {
  const { kind, categories, series } = chart
  const lines = mostLines(categories)
  const roomy = ROW_GAP + Math.max(thicknessOf(chart) * leading(series).length, LINE * lines)
  const isList = kind === 'points' && series.length === 1 && lines === 1
  return isList ? Math.min(roomy, ROWS_HEIGHT.list / categories.length) : roomy
}

/** The series that have a place of their own in the legend and in each row. The others follow them. */
export function leading(series: readonly Series[]): Series[] {
  return series.filter(({ observed }) => observed?.of === undefined)
}

/** 0 where a single series needs no legend. */
export function legendHeight(chart: Plot, width: number): number {
  const series = leading(chart.series)
  if (series.length < 2) return 0
  const labels = series.map(({ label }) => legendLines(label))
  let [rows, used] = [1, 0]
  for (const lines of labels) {
    const needed = 46 + roomFor(lines)
    if (used > 0 && used + needed > width - 16) [rows, used] = [rows + 1, 0]
    used += needed
  }
  const further = labels.reduce((total, lines) => total + lines.length - 1, 0)
  return 6 + 24 * rows + FONT_SIZE * further
}

export interface HeatMapFrame {
  readonly left: number
  readonly top: number
  readonly cell: { readonly width: number; readonly height: number }
  /** Whether the columns' labels stand on end, and whether the cells have room for their text. */
  readonly isTurned: boolean
  readonly hasText: boolean
}

export function heatMapFrame(chart: HeatMap, width: number): HeatMapFrame {
  const { rows, columns, cells } = chart
  const [forRows, forColumns] = [rows, columns].map(({ labels }) =>
    roomFor(labels.flatMap(labelLines)),
  )
  const left = 16 + forRows + (rows.title ? 22 : 0)
  const share = (width - left - heatMapScale(chart).width) / Math.max(1, columns.labels.length)
  const isTurned = forColumns + 4 > share
  const cellWidth = Math.min(share, Math.max(64, isTurned ? 0 : forColumns + 12))
  const lines = mostLines(rows.labels)
  const squeezed = Math.max(LINE + 1, ROWS_HEIGHT.map / rows.labels.length)
  const cell = {
    width: cellWidth,
    height: Math.max(Math.min(32, cellWidth, squeezed), lines > 1 ? LINE * lines : 0),
  }
  const above = isTurned ? forColumns : LINE * mostLines(columns.labels)
  const top = 16 + above + (columns.title ? 22 : 0)
  const hasText = cell.height >= LINE && roomFor(cells.map(({ text = '' }) => text)) < cell.width
  return { left, top, cell, isTurned, hasText }
}

/** A bar of shades with a number at each end, and beside it the measure's name on its side. */
interface HeatMapScale {
  readonly min: number
  readonly max: number
  /** The numbers at the top and at the bottom. */
  readonly ends: readonly string[]
  /** From the map's right edge. */
  readonly barLeft: number
  readonly labelLeft: number
  readonly width: number
  readonly height: number
}

export function heatMapScale({ cells, measure }: HeatMap): HeatMapScale {
  const values = cells.map(({ value }) => value).filter(Number.isFinite)
  const min = measure.min ?? values.reduce((least, value) => Math.min(least, value), 0)
  const most = measure.max ?? values.reduce((soFar, value) => Math.max(soFar, value), min)
  const max = most > min ? most : min + 1
  const ends = [max, min].map(shortNumber)
  const barLeft = 14
  const labelLeft = barLeft + Math.max(FONT_SIZE, roomFor(ends)) + 8
  const name = nameLines(measure.label)
  const height = Math.max(120, roomFor(name))
  return { min, max, ends, barLeft, labelLeft, width: labelLeft + LINE * name.length + 4, height }
}
