// Sizes are in pixels, at 96 to the inch.
import type { CategoryChart, Chart, HeatMap, Plot, Series } from '../blocks/report'
import { longest, wrapped } from '../blocks/strings'
import { shortNumber } from './axes'
import { dendrogramHeight } from './dendrogram'
import { treeHeight, treeWidth } from './tree-layout'

/** 16 cm: the text of an A4 page. */
export const PRINT_WIDTH = 605
/** The room that a letter may need, and a line. */
const LETTER = 6.5
const LINE = 15
/** A longer label wraps. */
const LABEL_LETTERS = 32
/** What a bar or point takes of its row. */
export const THICKNESS = 13
/** The rows of a long list of points are squeezed into this, so that it fits a page. */
const MOST_ROWS_HEIGHT = 720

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
          legendHeight(chart, width) + 64 + Math.round(chart.categories.length * rowHeight(chart)),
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
    heatMapFrame(chart, 0).left + LINE * chart.columns.labels.length + heatMapScale(chart).width
  )
}

export function labelLines(label: string): string[] {
  return wrapped(label, LABEL_LETTERS)
}

export function rowHeight({ kind, categories, series }: CategoryChart): number {
  const lines = categories.reduce((most, label) => Math.max(most, labelLines(label).length), 1)
  const roomy = 10 + Math.max(THICKNESS * leading(series).length, LINE * lines)
  const isList = kind === 'points' && series.length === 1 && lines === 1
  return isList ? Math.min(roomy, MOST_ROWS_HEIGHT / categories.length) : roomy
}

/** The series that have a place of their own in the legend and in each row. The others follow them. */
export function leading(series: readonly Series[]): Series[] {
  return series.filter(({ observed }) => observed?.of === undefined)
}

/** 0 where a single series needs no legend. */
export function legendHeight(chart: Plot, width: number): number {
  const series = leading(chart.series)
  if (series.length < 2) return 0
  let [lines, used] = [1, 0]
  for (const { label } of series) {
    // Without a screen, ECharts takes every sign outside ASCII to be twice as wide.
    const needed = 46 + LETTER * label.replace(/[^ -~]/g, '..').length
    if (used > 0 && used + needed > width - 16) [lines, used] = [lines + 1, 0]
    used += needed
  }
  return 6 + 22 * lines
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
  const room = (labels: readonly string[]): number =>
    LETTER * Math.min(LABEL_LETTERS, longest(labels))
  const left = 16 + room(rows.labels) + (rows.title ? 22 : 0)
  const cellWidth = Math.min(
    64,
    (width - left - heatMapScale(chart).width) / Math.max(1, columns.labels.length),
  )
  const cell = { width: cellWidth, height: Math.min(32, cellWidth) }
  const isTurned = room(columns.labels) > cell.width - 2
  const top = 16 + (isTurned ? room(columns.labels) : LINE) + (columns.title ? 22 : 0)
  const hasText = cell.height >= LINE && room(cells.map(({ text = '' }) => text)) <= cell.width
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
  const labelLeft = barLeft + LETTER * Math.max(2, longest(ends)) + 8
  const height = Math.max(120, LETTER * Math.min(LABEL_LETTERS, longest([measure.label])))
  return { min, max, ends, barLeft, labelLeft, width: labelLeft + LINE + 4, height }
}
