import { describe, expect, test } from 'vitest'
import { chartTable } from '../../../src/core/reports/blocks/chart-table'
import { drawDashboard, drawPanel } from '../../../src/core/reports/dashboard/draw'
import { blocksOf, reportOf } from '../../../src/core/reports/dashboard/drawing'
import { describeFinding } from '../../../src/core/reports/dashboard/finding'
import { PANELS } from '../../../src/core/reports/panels'
import {
  blocks,
  datasetOf,
  missing,
  resultsOf,
  studyOf,
  texts,
  THREE,
  three,
  titles,
  words,
} from '../../support/dashboards'
import { rightOn } from '../../support/results'

test.each([
  ['boxes', 'box'],
  ['families', 'family'],
  ['rules', 'rule'],
])('a model of one item has its unit in the singular: %s', (sizeUnit, one) => {
  const withOne = ({ folds }) => ({
    sizeUnit,
    folds: folds.map((fold) => ({ ...fold, result: { ...fold.result, modelSize: 1 } })),
  })
  const study = studyOf(resultsOf({ Small: missing(0) }, { edit: { Small: withOne } }))
  const [table] = blocks(study, 'scores', { columns: ['size', 'unit'] })
  expect(texts(table)).toEqual([['Small', '1', one]])
})

describe('measures', () => {
  const dataset = datasetOf([...'AAAB'])
  const plan = { kind: 'leave-one-out', seed: 1 }
  const study = studyOf(resultsOf({ Always: () => 0 }, { dataset, plan }), { plan })

  test('are the same in every panel, and each is labelled', () => {
    const [table] = blocks(study, 'measures', { columns: ['accuracy', 'macroF', 'weightedF'] })
    expect(titles(table)).toEqual(['Learner', 'Accuracy', 'Macro F', 'Weighted F'])
    expect(texts(table)).toEqual([['Always', '75.00%', '0.4286', '0.6429']])
    expect(table.notes).toContainEqual(expect.stringMatching(/^Macro F: The mean F-score/))
    expect(texts(blocks(study, 'classes')[0]).map((row) => row.slice(0, 5))).toEqual([
      ['A', '3', '0.7500', '1.0000', '0.8571'],
      ['B', '1', 'undefined', '0.0000', '0.0000'],
    ])
  })

  test('that are undefined or infinite say why, also in print', () => {
    expect(blocks(study, 'classes')[0].notes).toContain(
      'Precision of “B”: The class was never predicted.',
    )
    const [table] = blocks(study, 'measures', { columns: ['logLoss'] })
    expect(table.rows[0][1]).toMatchObject({ text: '∞' })
    expect(table.rows[0][1].value).toBeUndefined()
    expect(table.notes.at(-1)).toMatch(/^Log loss of Always: The true class of 1 item/)
  })
})

describe('the table of results', () => {
  const reporting = (more) => (run) => ({
    folds: run.folds.map((fold) => ({ ...fold, result: { ...fold.result, ...more(fold.number) } })),
  })

  test.each(['nodes', 'rules'])('has no compression for more %s than instances', (sizeUnit) => {
    const large = reporting(() => ({ modelSize: 2900, training: { instances: 160, types: 120 } }))
    const edit = { A: (run) => ({ ...large(run), sizeUnit }) }
    const study = studyOf(resultsOf({ A: rightOn(words, () => true) }, { edit }))
    expect(texts(blocks(study, 'scores')[0])[0].slice(-3)).toEqual(['2,900', sizeUnit, '–'])
  })

  test('is followed by the settings that tuning chose, unasked', () => {
    const chosen = reporting((fold) => ({ tuned: { k: fold === 2 ? 1 : 3 } }))
    const edit = { A: (run) => ({ ...chosen(run), tuning: { k: [1, 3] } }) }
    const study = studyOf(resultsOf({ A: rightOn(words, () => true) }, { edit }))
    const { blocks: all } = reportOf({ ...drawDashboard(study), spec: {} })
    expect(texts(all.find(({ title }) => title === 'Tuned settings'))).toEqual([
      ['A', 'k', '3', '4 of 5'],
      ['A', 'k', '1', '1 of 5'],
    ])
  })

  test('does not count unseen values for a learner that is given only words', () => {
    const notes = (learnedAs) => {
      const edit = { A: reporting(() => ({ unseen: [], learnedAs })) }
      return blocks(studyOf(resultsOf({ A: rightOn(words, () => true) }, { edit })), 'scores')[0]
        .notes[0]
    }
    expect(notes('class')).toContain('not seen in training: 0')
    expect(notes('form')).not.toContain('not seen in training')
  })

  test('has the mean, deviation, size, compression and time of the folds', () => {
    const edit = {
      A: reporting((fold) => ({
        modelSize: 10 * fold,
        training: { instances: 160, types: 120 },
        seconds: { training: 0.5, predicting: 0.1 },
      })),
    }
    // Wrong on one whole fold of five: 0, 100, 100, 100 and 100.
    const isRight = (_, { test }) => !test.includes(0)
    const study = studyOf(resultsOf({ A: rightOn(words, isRight) }, { edit }))
    expect(texts(blocks(study, 'scores')[0])).toEqual([
      ['A', '80.00%', '160', '40', '80.00%', '44.72', '30', 'rules', '75.00%'],
    ])
    const [times] = blocks(study, 'scores', { columns: ['training-time', 'predicting-time'] })
    expect(texts(times)).toEqual([['A', '2.50', '0.50']])
  })

  test('has a learner’s own figures as columns, under their groups', () => {
    const edit = {
      Good: reporting((fold) => ({
        details: { probed: { families: fold }, medianDistance: 0.25, name: 'x' },
      })),
    }
    const [table] = blocks(studyOf(resultsOf(THREE, { edit })), 'own')
    expect(table.columns.slice(1)).toMatchObject([
      { group: 'Probed', title: 'Families' },
      { title: 'Median distance' },
    ])
    expect(texts(table)).toEqual([['Good', '3', '0.2500']])
  })

  test('sets learners side by side where there are several datasets', () => {
    const other = resultsOf(
      { Poor: missing(2), Good: missing(4), Close: missing(6) },
      { name: 'other' },
    )
    const study = studyOf([resultsOf(THREE), other])
    const [table] = blocks(study, 'scores', { columns: ['accuracy'] })
    expect(table.columns.map(({ group }) => group)).toEqual([undefined, 'Poor', 'Good', 'Close'])
    expect(texts(table)).toEqual([
      ['words', '60.00%', '90.00%', '89.50%'],
      ['other', '99.00%', '98.00%', '97.00%'],
    ])
    expect(table.rows.map((row) => row.findIndex(({ emphasis }) => emphasis))).toEqual([2, 1])
    expect(texts(blocks(study, 'ranks')[0])[0]).toEqual(['Good', '1.50', '–'])
    expect(describeFinding(study)).toMatch(/^The mean ranks over 2 datasets/)
    expect(blocks(study, 'intervals', { datasets: ['other'] })).toMatchObject([
      { title: 'Accuracy with intervals: other' },
    ])
  })
})

describe('variations', () => {
  const group = (name) => ({ name, features: [name] })
  const changes = {
    k5: [30, { kind: 'sweep', setting: 'k', value: 5 }],
    k1: [40, { kind: 'sweep', setting: 'k', value: 1 }],
    mvdm: [10, { kind: 'sweep', setting: 'metric', value: 'mvdm' }],
    half: [60, { kind: 'learning-curve', share: 0.5, size: 80 }],
    noOnset: [22, { kind: 'ablation', group: group('onset') }],
    noCoda: [70, { kind: 'ablation', group: group('coda') }],
    shuffled: [100, { kind: 'permutation', group: group('coda') }],
  }
  const each = (of) =>
    Object.fromEntries(Object.entries(changes).map(([name, one]) => [name, of(one)]))
  const edit = each(([, change]) => () => ({ variation: { ...change, of: 1 } }))
  const study = studyOf(
    resultsOf({ Base: missing(20), ...each(([count]) => missing(count)) }, { edit }),
  )
  const numbers = (kind: string) => texts(chartTable(blocks(study, kind)[0]))

  test('make curves that pass through the learner itself', () => {
    expect(numbers('sweep')).toEqual([
      ['Base', '1', '80'],
      ['Base', '3', '90'],
      ['Base', '5', '85'],
    ])
    expect(blocks(study, 'sweep')[0].along.ticks).toEqual([1, 3, 5])
    expect(numbers('learning-curve')).toEqual([
      ['Base', '80', '70'],
      ['Base', '160', '90'],
    ])
  })

  test('leave values that have no order unjoined, and name a lone learner', () => {
    const [, chart] = blocks(study, 'sweep')
    expect(chart).toMatchObject({ kind: 'points', title: 'Sweep: metric' })
    expect(texts(chartTable(chart))).toEqual([
      ['Base', 'overlap', '90'],
      ['Base', 'mvdm', '95'],
    ])
    expect(chart.notes[0]).toBe('The learner is Base.')
  })

  test('show what is lost without a feature, the largest loss first and inside its interval', () => {
    const [{ categories, series }] = blocks(study, 'ablation')
    expect(categories).toEqual(['coda', 'onset'])
    const [coda, onset] = series[0].values
    expect([coda.value, onset.value]).toEqual([25, 1])
    expect([coda.low > 0, coda.low < 25, coda.high > 25]).toEqual([true, true, true])
    expect(numbers('permutation')[0].slice(1, 3)).toEqual(['coda', '40.00'])
  })

  test('get their panels unasked, and are no learners in the others', () => {
    expect(drawDashboard(study).summary.usualPanels.map(({ kind }) => kind)).toEqual([
      ...['scores', 'intervals', 'learning-curve', 'sweep', 'ablation', 'permutation'],
      ...['measures', 'confusion', 'folds', 'methods'],
    ])
    expect(blocks(study, 'scores')[0].rows).toHaveLength(1)
  })
})

test('accuracy by a column leads to the items with each value', () => {
  const [table] = blocks(three, 'by-column', { column: 'speaker', learners: ['Good', 'Poor'] })
  expect(texts(table)).toEqual([
    ['missing', '160', '75.00%', '100.00%'],
    ['Ann', '40', '0.00%', '50.00%'],
  ])
  expect(table.rows[1][3].items).toEqual({
    runId: 2,
    status: 'scored',
    where: { column: 'speaker', value: 'Ann' },
  })
})

describe('a confusion matrix', () => {
  const guessing = (classes: number, rows: number) => {
    const dataset = datasetOf(Array.from({ length: rows }, (_, row) => `c${row % classes}`))
    return studyOf(resultsOf({ Next: (row) => (row + 1) % classes }, { dataset }))
  }

  test('goes to a table as counts', () => {
    const table = chartTable(blocks(three, 'confusion', { learner: 'Close' })[0])
    expect(table.rows.map((row) => row.map(({ text, value }) => value ?? text))).toEqual([
      ['-s', 100, 89, 11],
      ['=en', 100, 10, 90],
    ])
  })

  test('keeps the commonest classes, and can list all errors', () => {
    const [matrix, errors] = blocks(guessing(120, 240), 'confusion', { length: 'all' })
    expect([matrix.rows.labels.length, errors.rows.length]).toEqual([80, 120])
    expect(matrix.notes).toContain('These are the 80 commonest of 120 classes.')
    expect(blocks(guessing(200, 200), 'confusion')[0].paragraphs[0]).toContain('almost empty')
  })
})

test('every panel copes with a study in which nothing has run', () => {
  const waiting = () => ({ folds: [], state: 'ready' })
  const study = studyOf(
    resultsOf({ A: missing(1), B: missing(2) }, { edit: { A: waiting, B: waiting } }),
  )
  const shown = [...PANELS.keys()].filter((kind) => blocks(study, kind).length > 0)
  expect(shown).toEqual(['scores'])
  expect(blocks(study, 'scores')[0].rows[0][1].text).toBe('Not run yet')
})

test('a panel takes its name, drops choices that are gone, and cannot break the others', () => {
  const named = { id: 1, kind: 'confusion', title: 'Errors $&', options: { learner: 'Gone' } }
  expect(blocksOf(named, drawPanel(three, named)).map(({ title }) => title)).toEqual([
    'Errors $&: Good',
    'Commonest errors: Good',
  ])
  const panels = [{ id: 2, kind: 'constructor' }, named]
  const drawing = drawDashboard(three, panels)
  expect(Object.values(drawing.panels).map(({ problem }) => problem)).toEqual([
    'This version of Kindred has no such panel.',
    undefined,
  ])
  expect(reportOf({ ...drawing, spec: { panels } }).blocks.map(({ kind }) => kind)).toEqual([
    'text',
    'heat-map',
    'table',
  ])
})
