import { expect, test } from 'vitest'
import { chartTable } from '../../../src/core/reports/blocks/chart-table'
import { PRINT_LOOK } from '../../../src/core/reports/charts/look'
import { chartOption } from '../../../src/core/reports/charts/option'
import { withFiguresCut } from '../../../src/core/reports/charts/page-figures'
import { chartSize, TALLEST_FIGURE } from '../../../src/core/reports/charts/size'
import { chartSvg } from '../../../src/core/reports/export'
import { AWKWARD, awkwardCharts, textsIn } from '../../support/reports'

const items = { runId: 3, status: 'scored' }
const points = {
  kind: 'points',
  title: 'Accuracy',
  measure: { label: '%' },
  categories: ['IB1', 'failed', 'NGE'],
  series: [
    { label: '', values: [{ value: 80, low: 71, high: 94, items }, { value: NaN }, { value: 75 }] },
  ],
}

test.each(awkwardCharts)('$kind show the user’s text as text, within 16 cm', async (chart) => {
  const svg = await chartSvg(chart)
  expect(textsIn(svg, 'text')).toEqual(expect.arrayContaining([...AWKWARD, 'a&b (%)']))
  expect(textsIn(svg, 'title')).toEqual([chart.title])
  expect(Number(/width="([\d.]+)mm"/.exec(svg)[1])).toBeLessThan(160.5)
  expect(svg).not.toContain('NaN')
})

test('the axis reaches over the intervals and the guide', async () => {
  const ticks = async (chart) =>
    textsIn(await chartSvg(chart), 'text')
      .map(Number)
      .filter(Number.isFinite)
  expect(await ticks(points)).toEqual([70, 75, 80, 85, 90, 95])
  expect(Math.min(...(await ticks({ ...points, guide: { label: 'Baseline', value: 52 } })))).toBe(
    50,
  )
  expect(Math.min(...(await ticks({ ...points, kind: 'bars' })))).toBe(0)
})

test('each mark says what it is and leads to its items, and what is undefined is not drawn', () => {
  expect(chartOption(points, PRINT_LOOK, 600).series[0].data).toMatchObject([
    { value: [80, 0], name: 'IB1: 80 (71 to 94)', items },
    { value: [75, 2], name: 'NGE: 75' },
  ])
})

test('series differ in more than colour', () => {
  const lines = chartOption(awkwardCharts[2], PRINT_LOOK, 600).series.filter(
    ({ type }) => type === 'line',
  )
  const looks = lines.map(({ symbol, lineStyle }) => `${symbol} ${lineStyle.type}`)
  expect(new Set(looks).size).toBe(AWKWARD.length)
})

test('a logarithmic axis skips 0, and steps can have names', async () => {
  const series = [{ label: '', points: [0, 1, 1000].map((x) => ({ x, value: 5 + x })) }]
  const chart = {
    kind: 'lines',
    title: '',
    along: { label: 'n', log: true },
    measure: { label: '%' },
    series,
  }
  expect(textsIn(await chartSvg(chart), 'text')).toEqual(
    expect.arrayContaining(['1', '10', '100', '1000']),
  )
  const stepped = {
    ...chart,
    along: { label: 'metric' },
    steps: ['overlap', 'mvdm'],
    series: [{ label: '', points: series[0].points.slice(0, 2) }],
  }
  expect(textsIn(await chartSvg(stepped), 'text')).toEqual(expect.arrayContaining(stepped.steps))
})

test('labels that name what all objects share are drawn, and change no object', async () => {
  const labels = ['__proto__', 'constructor', 'toString']
  const shared = () => [Object.prototype, Object, Object.prototype.toString].flatMap(Object.keys)
  const before = shared()
  const marks = labels.map((label, x) => ({ label, x, value: x }))
  const common = { title: '', measure: { label: labels[0] }, along: { label: labels[1] } }
  const charts = [
    { ...points, categories: labels },
    { ...common, kind: 'scatter', series: labels.map((label) => ({ label, points: marks })) },
    { ...common, kind: 'heat-map', rows: { labels }, columns: { labels }, cells: [] },
  ]
  for (const chart of charts) {
    const texts = textsIn(await chartSvg(chart), 'text').map((text) => text.replace('\u2060', ''))
    expect(texts).toEqual(expect.arrayContaining(labels))
  }
  expect(shared()).toEqual(before)
})

test('a heat map’s scale has its name clear of its longest number', async () => {
  const axis = { labels: ['a'] }
  const cells = [{ row: 0, column: 0, value: 0.0083721 }]
  const chart = {
    kind: 'heat-map',
    title: '',
    measure: { label: 'Cost' },
    rows: axis,
    columns: axis,
    cells,
  }
  const svg = await chartSvg(chart)
  const xOf = (text: string) =>
    Number(new RegExp(`([\\d.]+)[ ,][\\d.]+\\)"[^>]*>${text}<`).exec(svg)[1])
  // The number is centred there, and a digit is about 6 pixels wide.
  expect(xOf('Cost')).toBeGreaterThan(xOf('0.0083721') + (9 * 6) / 2)
})

test.each([
  [[2936.7, 1039, 90.066], '2,937 1,039 90'],
  [[12.6, 4, 0.4, -0.001], '12.60 4.00 0.40 0.00'],
  [[-6.3404, 0.5, 1e-17], '−6.340 0.500 0.000'],
  [[25, 0.0012, 0.003], '25.0000 0.0012 0.0030'],
  [[1200, 3, 0], '1,200 3 0'],
  [[2e-9, 3.5e-12], '2.000e-9 3.500e-12'],
])('a chart’s numbers have one number of decimals: %j', (numbers, written) => {
  const values = numbers.map((value) => ({ value }))
  const categories = numbers.map(String)
  const { rows } = chartTable({ ...points, categories, series: [{ label: '', values }] })
  expect(rows.map(([, { text }]) => text).join(' ')).toBe(written)
  expect(rows.map(([, { value }]) => value)).toEqual(numbers)
})

const numbered = (count: number) => Array.from({ length: count }, (_, at) => at)
const cut = (chart) => withFiguresCut({ title: '', blocks: [chart] }).blocks

test('a chart is drawn closer to fit a page, and else cut into figures that share a scale', () => {
  const shuffled = (learners: number) => ({
    ...points,
    notes: ['How to read it.'],
    categories: numbered(14).map((at) => `feature ${at}`),
    series: numbered(learners).map((learner) => ({
      label: `learner ${learner}`,
      values: numbered(14).map((at) => ({ value: 10 * at + learner, low: -1, high: 140 })),
    })),
  })
  expect(cut(shuffled(5))).toEqual([shuffled(5)])
  expect(chartSize(shuffled(5)).height).toBeLessThanOrEqual(TALLEST_FIGURE)

  const parts = cut(shuffled(9))
  expect(parts.map(({ title, notes }) => [title, ...notes])).toEqual([
    ['Accuracy (1 of 2)'],
    ['Accuracy (2 of 2)', 'How to read it.'],
  ])
  expect(parts[0].measure).toEqual({ label: '%', min: -10, max: 140 })
  expect(parts[1].measure).toEqual(parts[0].measure)
  const numbers = (...charts) => new Set(charts.flatMap((one) => chartTable(one).rows))
  expect(numbers(...parts)).toEqual(numbers(shuffled(9)))
})

test('a large heat map is cut into tiles, and each cell keeps its labels and its shade', () => {
  const axis = (name: string) => ({ labels: numbered(80).map((at) => `${name}${at}`) })
  const cells = numbered(80).map((row) => ({ row, column: (7 * row) % 80, value: row }))
  const map = { ...points, kind: 'heat-map', rows: axis('r'), columns: axis('c'), cells }
  const tiles = cut(map)
  const named = ({ rows, columns, cells }) =>
    cells.map(({ row, column, value }) => `${rows.labels[row]} ${columns.labels[column]} ${value}`)
  expect(tiles).toHaveLength(4)
  expect(tiles.flatMap(named).sort()).toEqual(named(map).sort())
  expect(tiles.map(({ measure }) => measure)).toEqual(
    Array(4).fill({ label: '%', min: 0, max: 79 }),
  )
})
