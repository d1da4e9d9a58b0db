import {
  MISSING,
  type Cell as ViewCell,
  type ScatterPlotView,
  type TableView,
  type TreeView,
  type View,
} from '../../../sdk'
import { percentAxis } from '../blocks/percent-axis'
import type { Axis, Block, Cell, Guide, ScatterChart } from '../blocks/report'
import { MOST_VALUES } from './families'
import { listTable } from './list-table'
import { figureWriter, plainCell, plainPhrase } from './sentences'
import { childrenOf, nodePhrase, treeRows } from './tree'
import { hasDistributions, treeFigures } from './tree-blocks'
import { classTable, dendrogramOf } from './value-classes'

const ZERO: Guide = { label: '', value: 0 }

/** Any view, for a document. A list of rules, or a tree without distributions, becomes a table. */
export function blocksOfView(view: View): Block[] {
  if (view.kind === 'tree' && hasDistributions(view)) return treeFigures(view)
  if (view.kind === 'value-classes') return [...blocksOfView(classTable(view)), dendrogramOf(view)]
  if (view.kind === 'rule-list') return blocksOfView(listTable(view, MOST_VALUES))
  return [blockOfView(view.kind === 'tree' ? treeTable(view) : view) ?? []].flat()
}

function treeTable(view: TreeView): TableView {
  const { title, note } = view
  const rows = treeRows(childrenOf(view)).map(({ node, depth }) => [
    '· '.repeat(depth) + plainPhrase(nodePhrase(view.nodes[node])),
    ...view.nodes[node].figures,
  ])
  return { kind: 'table', title, note, columns: ['Branch and class', ...view.columns], rows }
}

/** A view as a block, to draw and export. Trees, lists and value classes are not single blocks. */
export function blockOfView(view: View): Block | undefined {
  const titled = { title: view.title, notes: view.note ? [view.note] : [] }
  switch (view.kind) {
    case 'table': {
      const write = figureWriter(view.rows)
      return {
        kind: 'table',
        ...titled,
        columns: view.columns.map((title) => ({ title })),
        rows: view.rows.map((row) =>
          view.columns.map((_, at) => cellOf(row[at], (figure) => write(figure, at))),
        ),
      }
    }
    case 'bar-chart':
      return {
        kind: 'bars',
        ...titled,
        measure: measureAxis(
          view.measure,
          view.bars.map(({ value }) => value),
        ),
        headings: { label: view.along },
        categories: view.bars.map(({ label }) => label),
        series: [{ label: '', values: view.bars.map(({ value }) => ({ value })) }],
      }
    case 'line-chart':
      return {
        kind: 'lines',
        ...titled,
        along: { label: view.along },
        measure: measureAxis(
          view.measure,
          view.lines.flatMap(({ points }) => points.map(([, y]) => y)),
        ),
        series: view.lines.map(({ label, points }) => ({
          label,
          points: points.map(([x, value]) => ({ x, value })),
        })),
      }
    case 'heat-map':
      return {
        kind: 'heat-map',
        ...titled,
        measure: { label: view.measure },
        rows: { labels: view.labels },
        columns: { labels: view.labels },
        cells: view.cells.flatMap((values, row) =>
          values.map((value, column) => ({ row, column, value })),
        ),
      }
    case 'scatter-plot':
      return { ...titled, ...scatterOf(view) }
    case 'interval-chart':
      return {
        kind: 'points',
        ...titled,
        measure: { label: view.measure },
        headings: { label: view.along },
        categories: view.estimates.map(({ label }) => label),
        series: [
          {
            label: '',
            values: view.estimates.map(({ value, interval: [low, high] }) => ({
              value,
              low,
              high,
            })),
          },
        ],
        guide: ZERO,
      }
    case 'text':
      return { kind: 'text', title: view.title, paragraphs: [...view.paragraphs, ...titled.notes] }
    default:
      return undefined
  }
}

function measureAxis(label: string, values: readonly number[]): Axis {
  return label.endsWith('(%)') ? percentAxis(label, values) : { label }
}

function scatterOf({ title, along, measure, points, guide }: ScatterPlotView): ScatterChart {
  return {
    kind: 'scatter',
    title,
    along: { label: along },
    measure: { label: measure },
    series: [{ label: '', points: points.map(([x, value]) => ({ x, value })) }],
    isCloud: true,
    hasDiagonal: guide === 'diagonal',
    guide: guide === 'zero' ? ZERO : undefined,
  }
}

function cellOf(cell: ViewCell = '', write: (figure: number) => string): Cell {
  if (typeof cell === 'string') return { text: cell }
  if (typeof cell === 'number')
    return { text: write(cell), ...(Number.isFinite(cell) && { value: cell }) }
  if ('p' in cell)
    return { text: plainCell(cell), ...(Number.isFinite(cell.p) && { value: cell.p }) }
  return cell.marked === MISSING
    ? { text: 'missing', emphasis: 'bold', mark: 'missing' }
    : { text: cell.marked, emphasis: 'bold', mark: 'value' }
}
