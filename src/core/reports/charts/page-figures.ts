// A chart that no page can hold becomes several figures on one scale.
import type { Axis, Block, CategoryChart, Chart, HeatMap, Report } from '../blocks/report'
import { roundRange } from './axes'
import {
  chartSize,
  heatMapFrame,
  heatMapScale,
  LEAST_CELL,
  mostLines,
  PRINT_WIDTH,
  TALLEST_FIGURE,
} from './size'

type Range = readonly [start: number, end: number]

export function withFiguresCut(report: Report): Report {
  return { ...report, blocks: report.blocks.flatMap(figuresOf) }
}

function figuresOf(block: Block): Block[] {
  const parts: Chart[] =
    block.kind === 'heat-map' ? tilesOf(block) : 'categories' in block ? stripsOf(block) : []
  if (parts.length <= 1) return [block]
  return parts.map((part, at) => ({
    ...part,
    title: `${part.title} (${at + 1} of ${parts.length})`,
    notes: at === parts.length - 1 ? part.notes : [],
  }))
}

function isLowEnough(chart: Chart): boolean {
  return chartSize(chart).height <= TALLEST_FIGURE
}

/** The fewest about equal ranges of so many things, each of which fits. */
function rangesOf(length: number, fits: (range: Range) => boolean): Range[] {
  for (let count = 1; ; count++) {
    const edge = (at: number): number => Math.ceil((at * length) / count)
    const ranges = Array.from({ length: count }, (_, at): Range => [edge(at), edge(at + 1)])
    if (count >= length || ranges.every(fits)) return ranges
  }
}

function stripsOf(chart: CategoryChart): CategoryChart[] {
  const strip = (range: Range): CategoryChart => ({
    ...chart,
    categories: chart.categories.slice(...range),
    series: chart.series.map((one) => ({ ...one, values: one.values.slice(...range) })),
  })
  const ranges = rangesOf(chart.categories.length, (range) => isLowEnough(strip(range)))
  const measure = scaleOf(chart)
  return ranges.map((range) => ({ ...strip(range), measure }))
}

function scaleOf({ kind, measure, series, guide }: CategoryChart): Axis {
  const ends = series.flatMap(({ values }) =>
    values.flatMap(({ value, low = value, high = value }) => [value, low, high]),
  )
  const drawn = [...ends, guide?.value ?? NaN, kind === 'bars' ? 0 : NaN].filter(
    (end) => Number.isFinite(end) && (!measure.log || end > 0),
  )
  if (drawn.length === 0) return measure
  const { min, max } = roundRange(measure.log ? drawn.map(Math.log10) : drawn)
  const [least, most] = measure.log ? [10 ** Math.floor(min), 10 ** Math.ceil(max)] : [min, max]
  return { ...measure, min: measure.min ?? least, max: measure.max ?? most }
}

function tilesOf(map: HeatMap): HeatMap[] {
  const { min, max } = heatMapScale(map)
  const tile = ([top, bottom]: Range, [left, right]: Range): HeatMap => ({
    ...map,
    measure: { ...map.measure, min, max },
    rows: { ...map.rows, labels: map.rows.labels.slice(top, bottom) },
    columns: { ...map.columns, labels: map.columns.labels.slice(left, right) },
    totals: map.totals?.slice(top, bottom),
    cells: map.cells
      .filter(({ row, column }) => row >= top && row < bottom && column >= left && column < right)
      .map((cell) => ({ ...cell, row: cell.row - top, column: cell.column - left })),
  })
  const across = rangesOf(map.columns.labels.length, (range) => {
    const part = tile([0, map.rows.labels.length], range)
    return heatMapFrame(part, PRINT_WIDTH).cell.width >= LEAST_CELL * mostLines(part.columns.labels)
  })
  const down = rangesOf(map.rows.labels.length, (rows) =>
    across.every((columns) => isLowEnough(tile(rows, columns))),
  )
  return down.flatMap((rows) => across.map((columns) => tile(rows, columns)))
}
