import type { EChartsCoreOption } from 'echarts/core'
import type { ItemFilter } from '../../tables/items'
import { counted } from '../../wording'
import type { Axis, Chart, Estimate, Plot, ScatterChart, Series, Why } from '../blocks/report'
import {
  chartLabel,
  chartLines,
  labelAxis,
  lettering,
  nameLines,
  shortNumber,
  valueAxis,
} from './axes'
import { dendrogramOption } from './dendrogram'
import { heatMapOption } from './heat-map'
import { placeLabels, type Side } from './labels'
import { FONT_SIZE, LINE, styleOf, type Look } from './look'
import { bandSeries, diagonalSeries, guideSeries, intervalSeries } from './overlays'
import {
  chartSize,
  labelLines,
  leading,
  legendHeight,
  legendLines,
  rowHeight,
  thicknessOf,
} from './size'
import { treeOption } from './tree'

/** The `data` of a bar, point or cell, as ECharts hands it to tooltips and click handlers. */
export interface Mark {
  /** Plain text that describes it. */
  readonly name: string
  readonly items?: ItemFilter
  readonly why?: Why
}

/** In pixels. Where rows are lower than this, only some are labelled. */
const SMALLEST_FONT = 8

/** What a plot's axes, with their names and numbers, take of its width and height. */
const AXES = { width: 82, height: 64 }

/** `side` is where its label has been given room, or null if it has none. */
type Point = Estimate & { readonly x: number; readonly label?: string; readonly side?: Side | null }

/**
 * For the screen and for print, at the size that `chartSize` gives for the same width. It needs
 * the parts of ECharts that importing `./parts` installs.
 */
export function chartOption(chart: Chart, look: Look, width: number): EChartsCoreOption {
  return {
    animation: false,
    textStyle: lettering(look),
    ...partsOf(chart, look, width),
  }
}

function partsOf(chart: Chart, look: Look, width: number): Record<string, unknown> {
  if (chart.kind === 'heat-map') return heatMapOption(chart, look, width)
  if (chart.kind === 'dendrogram') return dendrogramOption(chart, look, width)
  return chart.kind === 'tree' ? treeOption(chart, look, width) : plot(chart, look, width)
}

function plot(chart: Plot, look: Look, width: number): Record<string, unknown> {
  const isLying = 'categories' in chart
  const legend = legendHeight(chart, width)
  const measure = valueAxis(chart.measure, look, chart.kind === 'bars')
  const other = otherAxis(chart, look)
  const points = chart.kind === 'scatter' ? withSides(chart, width) : pointsOf(chart)
  const { guide } = chart
  return {
    grid: {
      top: legend + 20,
      right: 24,
      bottom: 44 + LINE * (nameLines((isLying ? chart.measure : chart.along).label).length - 1),
      left: 12,
      outerBounds: { left: 6, right: 6 },
    },
    legend: {
      show: legend > 0,
      data: leading(chart.series).map(({ label }) => chartLabel(label)),
      formatter: (name: string) => chartLines(legendLines(name)),
      top: 2,
      left: 8,
      // A line that is hidden with a click would leave its intervals behind.
      selectedMode:
        chart.kind === 'lines' &&
        !chart.hasBands &&
        points.flat().every(({ low }) => low === undefined),
      textStyle: lettering(look),
      itemHeight: 9,
      itemWidth: chart.kind === 'lines' ? 28 : 14,
      itemGap: 12,
    },
    xAxis: isLying ? measure : other,
    yAxis: isLying ? other : measure,
    series: [
      ...points.flatMap((own, at) => seriesOf(chart, own, at, look)),
      ...(guide && canShow(chart.measure, guide.value) ? [guideSeries(guide, isLying, look)] : []),
      ...('hasDiagonal' in chart && chart.hasDiagonal ? [diagonalSeries(chart, look)] : []),
    ],
  }
}

function otherAxis(chart: Plot, look: Look): object {
  if ('categories' in chart) {
    const labels = chart.categories.map((label) => chartLines(labelLines(label)))
    const room = rowHeight(chart)
    const fontSize = Math.max(SMALLEST_FONT, Math.min(FONT_SIZE, Math.floor(room)))
    const label = { interval: Math.ceil(fontSize / room) - 1, fontSize, lineHeight: LINE }
    // Lines between the rows keep each category's many marks together.
    const show = chart.series.length > 2 || chart.series.some(({ observed }) => observed)
    const splitLine = { show, lineStyle: { color: look.line } }
    return { ...labelAxis(labels, look, '', label), inverse: true, splitLine }
  }
  if (chart.kind === 'scatter') return valueAxis(chart.along, look)
  if (chart.steps) return labelAxis(chart.steps.map(chartLabel), look, chart.along.label)
  const isCount = chart.series.every(({ points }) => points.every(({ x }) => Number.isInteger(x)))
  return { ...valueAxis(chart.along, look), ...(isCount && { minInterval: 1 }) }
}

function canShow({ log }: Axis, value = NaN): boolean {
  return Number.isFinite(value) && (!log || value > 0)
}

/** The points of each series that can be drawn. A category's `x` is its position. */
function pointsOf(chart: Plot): Point[][] {
  const all =
    'categories' in chart
      ? chart.series.map(({ values }) => values.map((estimate, x) => ({ ...estimate, x })))
      : chart.series.map(({ points }) => points.filter(({ x }) => canShow(chart.along, x)))
  return all.map((points) => points.filter(({ value }) => canShow(chart.measure, value)))
}

/** Labels can be placed only where the chart gives the ends of both axes. Elsewhere ECharts thins them. */
function withSides(chart: ScatterChart, width: number): Point[][] {
  const points = pointsOf(chart)
  const shareOf = ({ min = NaN, max = NaN, log }: Axis, value: number): number =>
    log ? NaN : (value - min) / (max - min)
  const wide = width - AXES.width
  const high = chartSize(chart, width).height - legendHeight(chart, width) - AXES.height
  const spots = points.flat().map(({ x, value, label }) => ({
    x: wide * shareOf(chart.along, x),
    y: high * (1 - shareOf(chart.measure, value)),
    label,
  }))
  if (chart.isCloud || spots.some(({ x, y }) => Number.isNaN(x + y))) return points
  const sides = placeLabels(spots, wide, high)
  let next = 0
  return points.map((own) => own.map((point) => ({ ...point, side: sides[next++] ?? null })))
}

function seriesOf(chart: Plot, points: readonly Point[], at: number, look: Look): object[] {
  const isLying = 'categories' in chart
  const { observed } = chart.series[at]
  const place = observed?.of ?? at
  const { colour, symbol, dash, hatch } = styleOf(look, place)
  const thickness = isLying ? thicknessOf(chart) : 0
  const shift = thickness * (place - (leading(chart.series).length - 1) / 2)
  const hasBand = chart.kind === 'lines' && chart.hasBands === true
  const markSize = isLying ? Math.max(2, Math.min(8, thickness - 1, rowHeight(chart) - 2)) : 8
  const turn = chart.kind === 'scatter' ? lastThirdOf(chart) : Infinity
  const shapes = {
    bars: {
      type: 'bar',
      barWidth: thickness,
      barGap: 0,
      itemStyle: {
        decal: hatch !== undefined && {
          color: look.paper,
          dashArrayX: [1, 0],
          dashArrayY: [1, 4],
          rotation: hatch,
        },
      },
    },
    points: { type: 'scatter', symbolOffset: [0, shift] },
    lines: {
      type: 'line',
      showSymbol: points.length <= 30 && !hasBand,
      showAllSymbol: true,
      lineStyle: { type: dash, width: hasBand ? 2 : 1.5 },
    },
    scatter: {
      type: 'scatter',
      label: {
        ...lettering(look),
        show: true,
        formatter: ({ dataIndex }: { dataIndex: number }) =>
          chartLabel((points[dataIndex].side !== null && points[dataIndex].label) || ''),
      },
      ...(points[0]?.side === undefined && {
        labelLayout: { moveOverlap: points.length <= 30 ? 'shiftY' : undefined, hideOverlap: true },
      }),
    },
  }
  const marks = {
    name: chartLabel(chart.series[at].label),
    color: colour,
    symbol: hasBand ? 'none' : symbol,
    symbolSize: chart.kind === 'lines' ? 6 : markSize,
    z: chart.kind === 'bars' ? 2 : 4,
    itemStyle: { opacity: 1 },
    data: points.map((point) => ({
      value: isLying ? [point.value, point.x] : [point.x, point.value],
      name: describe(chart, chart.series[at].label, point),
      items: point.items,
      why: point.why,
      label: { position: point.side ?? (point.x > turn ? 'left' : 'right') },
    })),
    ...shapes[chart.kind],
    ...('isCloud' in chart && chart.isCloud && cloudStyle(points.length)),
    ...(observed && observedStyle(observed, points, colour, look)),
  }
  const spans = points
    .filter(({ low, high }) => canShow(chart.measure, low) && canShow(chart.measure, high))
    .map(({ x, low = NaN, high = NaN }) => [x, low, high])
  const stroke = chart.kind === 'bars' ? look.ink : colour
  if (spans.length === 0) return [marks]
  const cap = markSize < 8 ? 0 : undefined
  return [
    marks,
    hasBand ? bandSeries(spans, colour) : intervalSeries(spans, isLying, stroke, shift, cap),
  ]
}

/** A circle is the larger, the more rows it stands for. */
function observedStyle(
  { of, isCloud }: NonNullable<Series['observed']>,
  points: readonly Point[],
  colour: string,
  look: Look,
): object {
  const color = of === undefined ? look.grey : colour
  const dots = { type: 'scatter', symbol: 'circle', color, z: 2 }
  if (isCloud) return { ...dots, ...cloudStyle(points.length), silent: true }
  return {
    ...dots,
    itemStyle: { color: 'transparent', borderColor: color, borderWidth: 1.2, opacity: 1 },
    symbolSize: (_: unknown, { dataIndex }: { dataIndex: number }) =>
      4 + 2.5 * Math.min(4, Math.log10(points[dataIndex].rows ?? 1)),
  }
}

function cloudStyle(points: number): object {
  const [symbolSize, opacity] = points > 300 ? [4, 0.35] : [6, 0.6]
  return { symbolSize, itemStyle: { opacity }, label: { show: false }, z: 2 }
}

/** Where labels move to the left of their points, so as to stay on the chart. */
function lastThirdOf(chart: ScatterChart): number {
  const xs = pointsOf(chart).flatMap((points) => points.map(({ x }) => x))
  const least = chart.along.min ?? xs.reduce((a, b) => Math.min(a, b), Infinity)
  const most = chart.along.max ?? xs.reduce((a, b) => Math.max(a, b), -Infinity)
  return chart.along.log ? Math.cbrt(least * most ** 2) : (least + 2 * most) / 3
}

function describe(
  chart: Plot,
  series: string,
  { x, label, value, low, high, rows }: Point,
): string {
  const place =
    'categories' in chart
      ? chart.categories[x]
      : `${chart.along.label} ${('steps' in chart && chart.steps?.[x]) || shortNumber(x)}`
  const limits = [low, high].filter((limit) => limit !== undefined).filter(Number.isFinite)
  const interval = limits.length === 2 ? ` (${limits.map(shortNumber).join(' to ')})` : ''
  const count = rows === undefined ? '' : `, of ${counted(rows, 'row')}`
  return `${[label, series, place].filter(Boolean).join(', ')}: ${shortNumber(value)}${interval}${count}`
}
