import { commaFor, membersOfNodes } from '../../../sdk'
import { rounded } from '../../wording'
import type {
  Block,
  Cell,
  Chart,
  Dendrogram,
  Estimate,
  HeatMap,
  Plot,
  Report,
  Table,
  TreeChart,
} from './report'

export function isChart(block: Block): block is Chart {
  return block.kind !== 'text' && block.kind !== 'table'
}

/** The numbers that a chart draws, for those who cannot see it or would draw it in their own way. */
export function chartTable(chart: Chart): Table {
  if (chart.kind === 'heat-map') return gridOf(chart)
  if (chart.kind === 'tree') return nodesOf(chart)
  if (chart.kind === 'dendrogram') return joinsOf(chart)
  const { title, notes, measure } = chart
  const places = placesOf(chart).filter(({ estimate }) => Number.isFinite(estimate.value))
  const hasIntervals = places.some(({ estimate }) => estimate.low !== undefined)
  const hasRows = places.some(({ estimate }) => estimate.rows !== undefined)
  const isNamed = places.some(({ name }) => name)
  const headings = [
    ...(isNamed ? ['Name'] : []),
    'along' in chart ? chart.along.label : 'Category',
    measure.label,
    ...(hasIntervals ? ['From', 'To'] : []),
    ...(hasRows ? ['Rows'] : []),
  ]
  const rows = places.map(({ name, place, estimate }) => [
    ...(isNamed ? [{ text: name }] : []),
    estimate.why ? { ...place, why: estimate.why } : place,
    { ...numberCell(estimate.value), items: estimate.items },
    ...(hasIntervals ? [numberCell(estimate.low), numberCell(estimate.high)] : []),
    ...(hasRows ? [numberCell(estimate.rows)] : []),
  ])
  return { kind: 'table', title, notes, columns: headings.map((name) => ({ title: name })), rows }
}

/** For a format that cannot hold pictures. */
export function withChartsAsTables(report: Report): Report {
  // A cloud would take dozens of pages, and its numbers are among the predictions.
  const blocks = report.blocks
    .filter((block) => block.kind !== 'scatter' || !block.isCloud)
    .map((block) => (isChart(block) ? chartTable(block) : block))
  return { ...report, blocks }
}

function placesOf(chart: Plot): { name: string; place: Cell; estimate: Estimate }[] {
  if ('categories' in chart) {
    return chart.series.flatMap(({ label, values }) =>
      values.map((estimate, at) => ({
        name: label,
        place: { text: chart.categories[at] },
        estimate,
      })),
    )
  }
  const steps = chart.kind === 'lines' ? chart.steps : undefined
  // A cloud behind some lines would bury their numbers.
  return chart.series
    .filter(({ observed }) => !observed?.isCloud)
    .flatMap(({ label, points }) =>
      points.map((point) => ({
        name: [label, 'label' in point && point.label].filter(Boolean).join(', '),
        place: steps ? { text: steps[point.x] } : numberCell(point.x),
        estimate: point,
      })),
    )
}

function gridOf({ title, rows, columns, cells, totals, measure }: HeatMap): Table {
  const grid = rows.labels.map(() => columns.labels.map((): Cell => ({ text: '' })))
  for (const { row, column, value, count, text, items } of cells) {
    grid[row][column] = { ...numberCell(count ?? value), ...(text && { text }), items }
  }
  return {
    kind: 'table',
    title,
    columns: [
      { title: rows.title ?? measure.label },
      ...(totals ? [{ title: 'All' }] : []),
      ...columns.labels.map((label) => ({
        title: label,
        group: columns.title,
        align: 'right' as const,
      })),
    ],
    rows: grid.map((row, at) => [
      { text: rows.labels[at] },
      ...(totals ? [{ ...numberCell(totals[at].value), items: totals[at].items }] : []),
      ...row,
    ]),
  }
}

const QUARTILES = ['Least', 'Lower quartile', 'Median', 'Upper quartile', 'Greatest']

function nodesOf({ title, classes, nodes }: TreeChart): Table {
  const figures = classes.length > 0 ? classes : QUARTILES
  const headings = ['Node', 'Parent', 'Condition', 'Split on', 'p', 'Rows', ...figures]
  return {
    kind: 'table',
    title,
    columns: headings.map((name) => ({ title: name })),
    rows: nodes
      .toSorted((a, b) => a.number - b.number)
      .map(({ number, parent, condition, split, rows, counts, quartiles }) => [
        numberCell(number),
        numberCell(nodes[parent]?.number),
        ...[condition, split?.feature, split?.p].map((text = '') => ({ text })),
        numberCell(rows),
        ...figures.map((_, at) => numberCell((quartiles ?? counts)?.[at])),
      ]),
  }
}

function joinsOf({ title, notes, measure, labels, joins }: Dendrogram): Table {
  const members = membersOfNodes(labels.length, joins)
  const cellOf = (node: number): Cell => {
    const own = members[node].map((at) => labels[at])
    return { text: own.length > 1 ? `{${own.join(commaFor(own))}}` : own[0] }
  }
  return {
    kind: 'table',
    title,
    notes,
    columns: ['Group', 'Joined with', measure.label].map((name) => ({ title: name })),
    rows: joins.map(([first, second, at]) => [cellOf(first), cellOf(second), numberCell(at)]),
  }
}

function numberCell(value = NaN): Cell {
  if (!Number.isFinite(value)) return { text: '' }
  return { text: rounded(value).replace(/^-/, '−'), value }
}
