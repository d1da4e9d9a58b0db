import { expect, test } from 'vitest'
import { chartTable } from '../../../src/core/reports/blocks/chart-table'
import { PRINT_LOOK } from '../../../src/core/reports/charts/look'
import { chartOption } from '../../../src/core/reports/charts/option'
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
    expect.arrayContaining(['1', '10', '100', '1,000']),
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

test('a chart’s table writes large numbers as the other tables do', () => {
  const values = [2936.7, 1039, 90.066].map((value) => ({ value }))
  const { rows } = chartTable({ ...points, series: [{ label: '', values }] })
  expect(rows.map(([, { text }]) => text)).toEqual(['2,937', '1,039', '90.07'])
})
