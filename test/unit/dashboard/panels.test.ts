import { describe, expect, test } from 'vitest'
import { analyse } from '../../../src/core/dashboard/analysis'
import { comparisonsCsv } from '../../../src/core/dashboard/comparisons-csv'
import { drawDashboard, drawPanel } from '../../../src/core/dashboard/draw'
import { blocksOf, reportOf } from '../../../src/core/dashboard/drawing'
import { describeFinding } from '../../../src/core/dashboard/finding'
import { PANELS } from '../../../src/core/dashboard/panels'
import { range, textColumn } from '../../../src/core/data/column'
import { chartTable } from '../../../src/core/exports/chart-table'
import { answered, rightOn } from '../../support/outcomes'

const SOFTWARE = { version: '9.9.9', manifests: [] }
const FOLDS = { kind: 'folds', folds: 5, seed: 1 }
const RECORD = {
  sizeUnit: 'rules',
  plugin: { id: 'p', version: '1' },
  settings: { k: 3, metric: 'overlap' },
}

function datasetOf(classes: string[]) {
  const speakers = classes.map((_, row) => (row < 40 ? 'Ann' : ''))
  return {
    file: 'words.csv',
    rows: classes.length,
    lines: range(2, classes.length + 2),
    columns: [textColumn('speaker', speakers), textColumn('suffix', classes)],
    roles: { class: 'suffix', ignored: [] },
  }
}
const words = datasetOf(Array.from({ length: 200 }, (_, row) => (row % 2 ? '=en' : '-s')))
/** A learner that is wrong on the first rows, and right on the rest. */
const missing = (count: number) => rightOn(words, (row) => row >= count)

function outcomeOf(learners, { plan = FOLDS, dataset = words, name = 'words', edit = {} } = {}) {
  const outcome = answered(dataset, plan, learners)
  const runs = outcome.runs.map((run) => {
    const whole = {
      ...RECORD,
      ...run,
      id: run.id + 1,
      learner: run.label.toLowerCase(),
      failures: [],
    }
    return { ...whole, ...edit[run.label]?.(whole) }
  })
  return { ...outcome, name, warnings: [], runs }
}

function studyOf(datasets, { plan = FOLDS, testing = {} } = {}) {
  return analyse({ name: 'Study', plan, datasets: [datasets].flat() }, SOFTWARE, testing)
}

function blocks(study, kind: string, options = {}) {
  const drawn = drawPanel(study, { id: 1, kind, options })
  expect(drawn.problem).toBeUndefined()
  return drawn.blocks
}

const texts = ({ rows }) => rows.map((row) => row.map(({ text }) => text))
const titles = ({ columns }) => columns.map(({ title }) => title)
const THREE = { Poor: missing(80), Good: missing(20), Close: missing(21) }
const three = studyOf(outcomeOf(THREE))

test.each([
  ['boxes', 'box'],
  ['families', 'family'],
  ['rules', 'rule'],
])('a model of one item has its unit in the singular: %s', (sizeUnit, one) => {
  const withOne = ({ folds }) => ({
    sizeUnit,
    folds: folds.map((fold) => ({ ...fold, result: { ...fold.result, modelSize: 1 } })),
  })
  const study = studyOf(outcomeOf({ Small: missing(0) }, { edit: { Small: withOne } }))
  const [table] = blocks(study, 'scores', { columns: ['size', 'unit'] })
  expect(texts(table)).toEqual([['Small', '1', one]])
})

describe('measures', () => {
  const dataset = datasetOf([...'AAAB'])
  const plan = { kind: 'leave-one-out', seed: 1 }
  const study = studyOf(outcomeOf({ Always: () => 0 }, { dataset, plan }), { plan })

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
    const study = studyOf(outcomeOf({ A: rightOn(words, isRight) }, { edit }))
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
    const [table] = blocks(studyOf(outcomeOf(THREE, { edit })), 'own')
    expect(table.columns.slice(1)).toMatchObject([
      { group: 'Probed', title: 'Families' },
      { title: 'Median distance' },
    ])
    expect(texts(table)).toEqual([['Good', '3', '0.2500']])
  })

  test('sets learners side by side where there are several datasets', () => {
    const other = outcomeOf(
      { Poor: missing(2), Good: missing(4), Close: missing(6) },
      { name: 'other' },
    )
    const study = studyOf([outcomeOf(THREE), other])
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

describe('differences', () => {
  test('stand above the diagonal, from the best learner down, with the test named', () => {
    const [table, { paragraphs }] = blocks(three, 'significance')
    expect(titles(table)).toEqual(['Learner', 'Close', 'Poor'])
    expect(texts(table)).toEqual([
      ['Good', '0.50', expect.stringMatching(/^30.00\*+$/)],
      ['Close', '', expect.stringMatching(/^29.50\*+$/)],
    ])
    expect(table.notes[1]).toMatch(
      /corrected resampled t-test, two-sided, with Holm’s correction for 3/,
    )
    expect(paragraphs).toEqual([
      expect.stringMatching(
        /^Good scored 0.50 points above Close, but .* does not show that they are equally/,
      ),
      expect.stringMatching(/^Good is more accurate than Poor by 30.00 points \(95% interval/),
    ])
    expect(describeFinding(three)).toBe(`Good got 90.00% of 200 test items right. ${paragraphs[0]}`)
  })

  test('say under the stars where another test stood in', () => {
    const steady = studyOf(
      outcomeOf({ A: missing(0), B: rightOn(words, (row, { test }) => test.indexOf(row) > 3) }),
    )
    const [{ notes }] = blocks(steady, 'significance', { sentences: 'none' })
    expect(notes.at(-1)).toContain('the exact McNemar test stands in for the t-test')
  })

  test('name no winner in a tie', () => {
    expect(describeFinding(studyOf(outcomeOf({ A: missing(9), B: missing(9) })))).toMatch(
      /^A and B each got 95.50% of 200 test items right. A and B got the same number/,
    )
  })

  test('follow one choice of test in the stars, the sentence and the methods', () => {
    const paper = studyOf(outcomeOf(THREE), { testing: { test: 'unpaired-t' } })
    expect(blocks(paper, 'significance')[0].notes[1]).toContain('one-tailed unpaired t-test')
    expect(describeFinding(paper)).toContain('90% interval')
    expect(blocks(paper, 'methods')[0].paragraphs[0]).toContain('one-tailed unpaired t-test')

    const few = studyOf(outcomeOf(THREE), { testing: { against: 'Poor' } })
    expect(titles(blocks(few, 'significance')[0])).toEqual(['Learner', 'Poor'])
    expect(describeFinding(few)).toContain('Good is more accurate than Poor')
    expect(blocks(few, 'methods')[0].paragraphs[0]).toMatch(/for 2 comparisons, each with Poor/)
  })

  test('go to a file in the study’s order, with the sign and interval of that order', () => {
    const [header, ...rows] = comparisonsCsv(three)
      .trim()
      .split('\r\n')
      .map((line) => line.split(','))
    expect(header.slice(0, 9).join()).toBe(
      'dataset,first,second,test,difference,p,p_adjusted,low,high',
    )
    expect(rows.map((row) => row.slice(1, 5).join(' '))).toEqual([
      'poor good corrected-t -0.3',
      'poor close corrected-t -0.295',
      'good close corrected-t 0.005',
    ])
    const [low, high, t] = rows[0].slice(7).map(Number)
    expect([low < -0.3, high > -0.3, high < 0, t < 0]).toEqual([true, true, true, true])
  })
})

test('the sentence is about the others if a learner has failed, and says so', () => {
  const failing = ({ folds }) => ({
    folds: folds.slice(0, 4),
    failures: [{ fold: 5, message: 'It stopped.' }],
    state: 'failed',
  })
  const edit = { Lucky: failing }
  const learners = { ...THREE, Lucky: missing(0) }
  const failed = outcomeOf(learners, { edit })
  expect(describeFinding(studyOf(failed))).toBe(
    `${describeFinding(three)} Lucky failed, and is left out.`,
  )
  expect(describeFinding(studyOf([failed, outcomeOf(learners, { name: 'more' })]))).toMatch(
    /^The mean ranks over 2 datasets (?!.*Lucky.*Lucky).* Lucky failed, and is left out\.$/,
  )

  const alone = outcomeOf({ Lucky: missing(0) }, { edit })
  expect(describeFinding(studyOf(alone))).toBeUndefined()
  expect(
    describeFinding(studyOf([alone, outcomeOf({ Lucky: missing(0) }, { name: 'more' })])),
  ).toBe(
    'On more, Lucky got 100.00% of 200 test items right. Lucky failed, and is left out where that happened.',
  )
})

test('a run that has not finished is marked where it shows, and is compared with nothing', () => {
  const edit = { Lucky: ({ folds }) => ({ folds: folds.slice(0, 2), state: 'cancelled' }) }
  const study = studyOf(outcomeOf({ ...THREE, Lucky: missing(0) }, { edit }))
  const [table] = blocks(study, 'scores')
  expect(texts(table)[3].slice(0, 2)).toEqual(['Lucky (only 2 of 5 folds)', '100.00%'])
  expect(table.rows.flat().filter(({ emphasis }) => emphasis)).toEqual([])
  expect(texts(blocks(study, 'folds')[0]).map((row) => row[5])).toEqual([
    '100.00%',
    '100.00%',
    '–',
    '–',
    '–',
  ])
  expect(describeFinding(study)).toBeUndefined()
  const [done, leftOut] = blocks(study, 'methods')[0].paragraphs
  expect(done).toMatch(/^We compared 3 learners .* for 3 comparisons\.$/)
  expect(done).not.toContain('Lucky')
  expect(leftOut).toBe('Lucky did not finish, and was left out.')
  const running = { Lucky: (run) => ({ ...edit.Lucky(run), state: 'running' }) }
  const underWay = studyOf(outcomeOf({ ...THREE, Lucky: missing(0) }, { edit: running }))
  expect(blocks(underWay, 'methods')).toEqual([])
  expect(blocks(study, 'confusion')[0].title).toBe('Confusion matrix: Good')
  expect(comparisonsCsv(study)).not.toContain('lucky')
  for (const kind of ['significance', 'intervals', 'size', 'by-column']) {
    const [{ notes, ...shown }] = blocks(study, kind)
    expect(JSON.stringify(shown)).not.toContain('Lucky')
    expect(notes.at(-1)).toBe('Left out until every fold has finished: Lucky.')
  }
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
    outcomeOf({ Base: missing(20), ...each(([count]) => missing(count)) }, { edit }),
  )
  const numbers = (kind: string) => texts(chartTable(blocks(study, kind)[0]))

  test('make curves that pass through the learner itself', () => {
    expect(numbers('sweep')).toEqual([
      ['Base', '1', '80'],
      ['Base', '3', '90'],
      ['Base', '5', '85'],
    ])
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
    expect(numbers('permutation')[0].slice(1, 3)).toEqual(['coda', '40'])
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
    outcome: 'scored',
    where: { column: 'speaker', value: 'Ann' },
  })
})

describe('a confusion matrix', () => {
  const guessing = (classes: number, rows: number) => {
    const dataset = datasetOf(Array.from({ length: rows }, (_, row) => `c${row % classes}`))
    return studyOf(outcomeOf({ Next: (row) => (row + 1) % classes }, { dataset }))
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
    outcomeOf({ A: missing(1), B: missing(2) }, { edit: { A: waiting, B: waiting } }),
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
