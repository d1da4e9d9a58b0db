import { describe, expect, test } from 'vitest'
import { withChartsAsTables } from '../../../src/core/reports/blocks/chart-table'
import { drawSvg } from '../../../src/core/reports/charts/svg'
import { comparisonsCsv } from '../../../src/core/reports/dashboard/comparisons-csv'
import { drawDashboard } from '../../../src/core/reports/dashboard/draw'
import { reportOf } from '../../../src/core/reports/dashboard/drawing'
import { describeFinding } from '../../../src/core/reports/dashboard/finding'
import { analyse } from '../../../src/core/reports/panels/analysis'
import { compareItems } from '../../../src/core/tables/item-comparison'
import { pageOfItems } from '../../../src/core/tables/items'
import { scoresCsv } from '../../../src/core/tables/study-csv'
import { amount } from '../../../src/core/wording'
import { howFarOff } from '../../../src/renderer/items/item-words'
import { softwareOf } from '../../../src/runner/plugins/software'
import { blocks, missing, resultsOf, studyOf, texts, titles } from '../../support/dashboards'
import { datasetOf, registry } from '../../support/learning'
import { asNumbers } from '../../support/results'

/** 400 or 600, so that the mean is off by 100. */
const observed = (row: number) => (row % 2 ? 600 : 400)
const timesOf = (rows: number) =>
  asNumbers(
    datasetOf(
      Array.from({ length: rows }, (_, row) => [row < 50 ? 'Ann' : 'Bo', `${observed(row)}`]),
    ),
  )
const times = timesOf(200)
/** Too low by `size` on Ann's quarter of the rows, and right on the rest: its RMSE is half of that. */
const off = (size: number) => (row: number) => observed(row) - (row < 50 ? size : 0)
const numbers = (learners, more = {}) =>
  resultsOf(learners, { dataset: times, name: 'times', ...more })
const three = studyOf(numbers({ Poor: off(240), Good: off(40), Fair: off(100) }))
const PAGE = { status: 'scored', start: 0, count: 3 }
const wholeReport = (study) => reportOf({ ...drawDashboard(study), spec: {} })

describe('the dashboard of numbers', () => {
  test('has their measures beside the baseline, with the lowest RMSE in bold', () => {
    const [table] = blocks(three, 'scores')
    expect(table.title).toBe('Prediction error')
    expect(titles(table).slice(1, 6)).toEqual([
      'RMSE',
      '95% interval',
      'Baseline RMSE',
      'MAE',
      'R²',
    ])
    expect(
      texts(table).map(([label, rmse, , ...rest]) => [label, rmse, ...rest.slice(0, 3)]),
    ).toEqual([
      ['Poor', '120.00', '100.00', '60.00', '−0.4400'],
      ['Good', '20.00', '100.00', '10.00', '0.9600'],
      ['Fair', '50.00', '100.00', '25.00', '0.7500'],
    ])
    expect(table.rows.map((row) => row[1].emphasis)).toEqual([undefined, 'bold', undefined])
  })

  test('says who is best, by how much RMSE, and who lost to the mean', () => {
    expect(describeFinding(three)).toMatch(
      /^Good had a typical error \(RMSE\) of 20.00 on 200 test items, and accounted for 96.00% of their variance \(R²\)\. Good is more accurate than Fair by 30.0 in RMSE \(95% interval \d.* Poor lost to the mean: .* an RMSE of 100.0\.$/,
    )
    expect(texts(blocks(three, 'significance')[0])).toMatchObject([
      ['Good', expect.stringMatching(/^30\*/), expect.stringMatching(/^100\*/)],
      ['Fair', '', expect.stringMatching(/^70\*/)],
    ])
    expect(comparisonsCsv(three).split('\r\n')[1]).toMatch(
      /^times,poor,good,corrected-t,100,.*,rmse$/,
    )
  })

  test('gives new items beside the whole', () => {
    const seenAnn = (run) => ({
      folds: run.folds.map((fold) => {
        const familiarity = Array.from(fold.test, (row: number) => Number(row < 25)).join('')
        return { ...fold, result: { ...fold.result, familiarity } }
      }),
    })
    const study = studyOf(numbers({ A: off(70) }, { edit: { A: seenAnn } }))
    const rmse = (70 / Math.sqrt(7)).toFixed(2)
    expect(describeFinding(study)).toContain(`(RMSE) of ${rmse} on 175 new items`)
    const [table] = blocks(study, 'scores')
    expect(texts(table)[0][titles(table).indexOf('New items')]).toBe(rmse)
  })

  test('draws every panel that it offers, and none speaks of classes or of accuracy', () => {
    const { kinds } = drawDashboard(three).summary
    expect(kinds.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['predicted', 'residuals', 'worst']),
    )
    for (const { kind } of kinds) {
      const drawn = blocks(three, kind).map(({ title, notes, paragraphs, measure }) => [
        title,
        notes,
        paragraphs,
        measure,
      ])
      expect(drawn.length, kind).toBeGreaterThan(0)
      expect(JSON.stringify(drawn).replaceAll('“class”', ''), kind).not.toMatch(
        /accuracy|classes|points\b|McNemar|Wilson/i,
      )
    }
  })

  test('gives the RMSE by column and by fold', () => {
    expect(texts(blocks(three, 'by-column')[0])).toEqual([
      ['Bo', '150', '0.00', '0.00', '0.00'],
      ['Ann', '50', '240.00', '40.00', '100.00'],
    ])
    const squares = blocks(three, 'folds')[0].rows.map((row) => row[3].value ** 2)
    expect(squares.reduce((a, b) => a + b) / 5).toBeCloseTo(400, 9)
  })

  test('shows what a variation costs as a rise, and a curve in RMSE', () => {
    const edit = {
      Without: () => ({
        variation: { kind: 'ablation', of: 1, group: { name: 'f1', features: ['f1'] } },
      }),
      Swept: () => ({ variation: { kind: 'sweep', of: 1, setting: 'k', value: 1 } }),
    }
    const study = studyOf(numbers({ A: off(40), Without: off(100), Swept: off(60) }, { edit }))
    const [{ measure, series }] = blocks(study, 'ablation')
    const [{ value, low, high }] = series[0].values
    expect([measure.label, value]).toEqual(['Rise in RMSE', expect.closeTo(30, 9)])
    expect([0, low, value, high]).toEqual([0, low, value, high].toSorted((a, b) => a - b))
    const [curve] = blocks(study, 'sweep')
    expect(curve.series[0].points.map((point) => [point.x, point.value])).toEqual([
      [1, 30],
      [3, 20],
    ])
    expect(curve.notes.join()).toContain('The lowest point flatters')
  })

  test('names the test of one test set, and finds nothing between learners that agree', () => {
    const plan = { kind: 'hold-out', share: 0.5, seed: 1 }
    const [methods] = blocks(
      studyOf(numbers({ A: off(40), B: off(99) }, { plan }), { plan }),
      'methods',
    )
    expect(methods.paragraphs.at(-1)).toMatch(/corrected paired t-test on items.*squared errors/)
    for (const size of [40, 0]) {
      const twins = studyOf(numbers({ A: off(size), B: off(size) }))
      expect(describeFinding(twins)).toContain('A and B had the same RMSE (p = 1.000)')
    }
  })

  test('thins a cloud of many items, and leaves it out where charts are tables', () => {
    const study = studyOf(numbers({ A: off(40) }, { dataset: timesOf(5000) }))
    const [cloud] = blocks(study, 'predicted')
    expect(cloud.series[0].points).toHaveLength(2000)
    expect(cloud.notes).toContain('The points are a random 2,000 of 5,000 predictions.')
    expect([cloud.along.min, cloud.along.max]).toEqual([cloud.measure.min, cloud.measure.max])
    const residuals = blocks(study, 'residuals')[0].series[0].points
    expect(new Set(residuals.map(({ x, value }) => `${x} ${value}`))).toEqual(
      new Set(['400 0', '600 0', '360 40', '560 40']),
    )
    const tables = withChartsAsTables(wholeReport(study)).blocks
    expect(Math.max(...tables.map(({ rows = [] }) => rows.length))).toBe(10)
  })
})

describe('the items of numbers', () => {
  /** Too high by the number of the row, with an interval that reaches 149 either way. */
  const drifting = (row: number) => [0, -149, 149].map((end) => observed(row) + row + end)
  const results = numbers({ Drifting: drifting, Level: (row) => observed(row) + 190 })
  const [{ folds }, level] = results.runs

  test('come with the worst first, on every page', () => {
    const page = (start) => pageOfItems(times, folds, { ...PAGE, start }).items
    expect([...page(0), ...page(3)].map(({ line }) => line)).toEqual([200, 199, 198, 197, 196, 195])
    expect(page(0)[0]).toMatchObject({
      gold: '600',
      predicted: '799.0',
      residual: '−199.0',
      interval: '650.0 to 948.0',
      isWithin: false,
    })
    expect(page(198).map(({ line }) => line)).toEqual([2, 1])
  })

  test('are behind the coverage of a learner’s intervals, and behind each of the worst', () => {
    const study = studyOf(results)
    const [table] = blocks(study, 'scores')
    const column = (title) => texts(table).map((row) => row[titles(table).indexOf(title)])
    expect([column('Coverage'), column('Width')]).toEqual([
      ['75.00%', '–'],
      ['298.0', '–'],
    ])
    expect(pageOfItems(times, folds, PAGE).counts).toMatchObject({ correct: 150, wrong: 50 })

    const [first] = blocks(study, 'worst')[0].rows
    expect(first.map(({ text }) => text)).toEqual([
      'Bo',
      '200',
      '600.0',
      '799.0',
      '−199.0',
      '650.0 to 948.0',
    ])
    const { items } = pageOfItems(times, folds, { ...PAGE, ...first[4].items })
    expect(items.map(({ line }) => line)).toEqual([200])
  })

  test('are compared by how far the learners’ errors differ, or by their sum', () => {
    const lines = (selection) =>
      compareItems(times, [folds, level.folds], { ...PAGE, selection }).items.map(
        ({ line }) => line,
      )
    expect([lines('disputed'), lines('all')]).toEqual([
      [1, 2, 3],
      [200, 199, 198],
    ])
  })
})

test('classes and numbers in one study share no table, and each is ranked its own way', () => {
  const ofWords = resultsOf({ Good: missing(20), Poor: missing(80) })
  const study = studyOf([ofWords, numbers({ Good: off(40), Poor: off(240) })])
  const tables = blocks(study, 'scores')
  expect(tables.map((table) => [table.title, ...texts(table)[0].slice(0, 2)])).toEqual([
    ['Performance: by accuracy', 'words', '90.00%'],
    ['Performance: by RMSE', 'times', '20.00'],
  ])
  const [ranks] = blocks(study, 'ranks')
  expect(texts(ranks).map((row) => row.slice(0, 2))).toEqual([
    ['Good', '1.00'],
    ['Poor', '2.00'],
  ])
  expect(ranks.notes.join()).toContain('by accuracy on words; by RMSE on times')
  const titled = (kind) => blocks(study, kind).map(({ title }) => title)
  expect(
    [...titled('measures'), ...titled('confusion'), ...titled('worst')].filter((title) =>
      title.includes('times'),
    ),
  ).toEqual(['Worst items: times, Good'])
  for (const { kind } of drawDashboard(study).summary.kinds)
    expect(titled(kind), kind).not.toEqual([])
  const lines = scoresCsv(study).split('\r\n')
  expect(lines[0]).toContain('total,correct,accuracy,model_size,unseen_values,rmse,mae,r2')
  expect(lines).toContain('words,Good,all,200,180,0.9,1,,,,,good')
  expect(lines).toContain('times,Good,all,200,,,1,,20,10,0.96,good')
})

test.each([
  [1234, ', which is 1,234 too low'],
  [-1234, ', which is 1,234 too high'],
  [0, ', which is right'],
])('a residual of %d is told the right way round', (residual, text) => {
  expect(howFarOff({ residual: amount(residual) })).toBe(text)
})

test('a study of classes and numbers names each baseline, and each test, that it has', () => {
  const plan = { kind: 'hold-out', share: 0.5, seed: 1 }
  const edit = (label: string) => ({ Majority: () => ({ label, settings: {} }) })
  const datasets = [
    resultsOf(
      { Majority: missing(99), A: missing(20), B: missing(9) },
      { plan, edit: edit('Majority baseline') },
    ),
    numbers({ Majority: () => 500, A: off(40), B: off(9) }, { plan, edit: edit('Mean baseline') }),
  ]
  const study = analyse({ name: 'Study', plan, datasets }, softwareOf(registry))
  expect(blocks(study, 'methods')[0].paragraphs[0]).toMatch(/Majority baseline.* and Mean baseline/)
  expect(blocks(study, 'ranks')[0].notes.join()).toContain(
    'has them: Majority baseline and Mean baseline',
  )
  expect(drawDashboard(study).summary.testsMade).toEqual([
    'exact McNemar test',
    'corrected paired t-test on items',
  ])
})

test('an axis of accuracy ends at 100%, even with a single point', () => {
  const [chart] = blocks(studyOf(resultsOf({ A: missing(20) })), 'size')
  const labels = [...drawSvg(chart).matchAll(/>(\d+)<\/text>/g)].map(([, text]) => Number(text))
  expect(Math.max(...labels)).toBe(100)
})

test.each([
  [1234.56, 1234.56, '1,235'],
  [0.012346, 0.012346, '0.01235'],
  [-0.5, 120, '−0.5'],
  [0.00004, 120, '0.00004'],
  [-1e-15, 120, '0.0'],
  [2.5e-9, 2.5e-9, '2.500e-9'],
])('%d beside %d is written %s', (value, scale, text) => {
  expect(amount(value, scale)).toBe(text)
})
