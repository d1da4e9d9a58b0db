import { commaFor, membersOfNodes } from '../../../sdk'
import { cellWriter } from './figures'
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

const countCell = cellWriter([])

export function isChart(block: Block): block is Chart {
  return block.kind !== 'text' && block.kind !== 'table'
}

/** The numbers that a chart draws, for those who cannot see it or would draw it in their own way. */
export function chartTable(chart: Chart): Table {
  if (chart.kind === 'heat-map') return gridOf(chart)
  if (chart.kind === 'tree') return nodesOf(chart)
  if (chart.kind === 'dendrogram') return joinsOf(chart)
  return numbersOf(chart)
}

function numbersOf(chart: Plot): Table {
  const { title, notes, measure, headings } = chart
  const places = placesOf(chart).filter(({ value }) => Number.isFinite(value))
  const steps = chart.kind === 'lines' ? chart.steps : undefined
  const along = cellWriter(places.map(({ x }) => x))
  const figure = cellWriter(places.flatMap(({ value, low, high }) => [value, low, high]))
  const has = (key: keyof Place): boolean =>
    places.some((place) => place[key] !== undefined && place[key] !== '')
  const columns: (false | [heading: string, cellOf: (place: Place) => Cell])[] = [
    has('series') && [headings?.series ?? 'Series', ({ series }) => ({ text: series })],
    has('label') && [headings?.label ?? 'Label', ({ label = '' }) => ({ text: label })],
    'along' in chart && [
      chart.along.label,
      ({ x = NaN, why }) => ({ ...(steps ? { text: steps[x] } : along(x)), ...(why && { why }) }),
    ],
    [measure.label, ({ value, items }) => ({ ...figure(value), items })],
    has('low') && ['Lower limit', ({ low }) => figure(low)],
    has('low') && ['Upper limit', ({ high }) => figure(high)],
    has('rows') && ['Rows', ({ rows }) => countCell(rows)],
  ]
  const shown = columns.filter((column) => column !== false)
  return {
    kind: 'table',
    title,
    notes,
    columns: shown.map(([heading]) => ({ title: heading })),
    rows: places.map((place) => shown.map(([, cellOf]) => cellOf(place))),
  }
}

/** For a format that cannot hold pictures. */
export function withChartsAsTables(report: Report): Report {
  // A cloud would take dozens of pages, and its numbers are among the predictions.
  const blocks = report.blocks
    .filter((block) => block.kind !== 'scatter' || !block.isCloud)
    .map((block) => (isChart(block) ? chartTable(block) : block))
  return { ...report, blocks }
}

type Place = Estimate & { readonly series: string; readonly label?: string; readonly x?: number }

function placesOf(chart: Plot): Place[] {
  if ('categories' in chart) {
    return chart.series.flatMap(({ label: series, values }) =>
      values.map((estimate, at) => ({ ...estimate, series, label: chart.categories[at] })),
    )
  }
  // A cloud behind some lines would bury their numbers.
  return chart.series
    .filter(({ observed }) => !observed?.isCloud)
    .flatMap(({ label: series, points }) => points.map((point) => ({ ...point, series })))
}

function gridOf({ title, rows, columns, cells, totals, measure }: HeatMap): Table {
  const grid = rows.labels.map(() => columns.labels.map((): Cell => ({ text: '' })))
  const figure = cellWriter(cells.map(({ count, value }) => count ?? value))
  for (const { row, column, value, count, text, items } of cells) {
    grid[row][column] = { ...figure(count ?? value), ...(text && { text }), items }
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
      ...(totals ? [{ ...countCell(totals[at].value), items: totals[at].items }] : []),
      ...row,
    ]),
  }
}

const QUARTILES = ['Least', 'Lower quartile', 'Median', 'Upper quartile', 'Greatest']

function nodesOf({ title, classes, nodes }: TreeChart): Table {
  const figures = classes.length > 0 ? classes : QUARTILES
  const figure = cellWriter(nodes.flatMap(({ quartiles, counts }) => quartiles ?? counts ?? []))
  const headings = ['Node', 'Parent', 'Condition', 'Split on', 'p', 'Rows', ...figures]
  return {
    kind: 'table',
    title,
    columns: headings.map((name) => ({ title: name })),
    rows: nodes
      .toSorted((a, b) => a.number - b.number)
      .map(({ number, parent, condition, split, rows, counts, quartiles }) => [
        countCell(number),
        countCell(nodes[parent]?.number),
        ...[condition, split?.feature, split?.p].map((text = '') => ({ text })),
        countCell(rows),
        ...figures.map((_, at) => figure((quartiles ?? counts)?.[at])),
      ]),
  }
}

function joinsOf({ title, notes, measure, labels, joins }: Dendrogram): Table {
  const members = membersOfNodes(labels.length, joins)
  const figure = cellWriter(joins.map(([, , distance]) => distance))
  const cellOf = (node: number): Cell => {
    const own = members[node].map((at) => labels[at])
    return { text: own.length > 1 ? `{${own.join(commaFor(own))}}` : own[0] }
  }
  return {
    kind: 'table',
    title,
    notes,
    columns: ['Group', 'Joined with', measure.label].map((name) => ({ title: name })),
    rows: joins.map(([first, second, at]) => [cellOf(first), cellOf(second), figure(at)]),
  }
}
