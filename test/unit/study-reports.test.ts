import { describe, expect, test } from 'vitest'
import { range, textColumn } from '../../src/core/data/column'
import { confusionCells } from '../../src/core/outcomes/class/scores'
import { describeFinding } from '../../src/core/reports/dashboard/finding'
import { analyse } from '../../src/core/reports/panels/analysis'
import { pageOfItems } from '../../src/core/tables/items'
import { predictionsCsv } from '../../src/core/tables/predictions'
import { scoresCsv } from '../../src/core/tables/study-csv'

const dataset = {
  file: 'words.csv',
  rows: 4,
  lines: range(2, 6),
  columns: [
    textColumn('fold', ['@a', 'b,"c"', '-1.5', '-1+2']),
    textColumn('suffix', ['-s', '=en', '-s', '']),
  ],
  roles: { class: 'suffix', ignored: [] },
}

/** A fold that answers -s for each of its rows, with a probability of 0.75. */
function fold(number: number, rows: number[]) {
  const predictions = {
    predicted: new Int32Array(rows.length),
    starts: range(0, rows.length + 1).map((at) => 2 * at),
    classes: Int32Array.from(rows.flatMap(() => [1, 0])),
    probabilities: Float64Array.from(rows.flatMap(() => [0.25, 0.75])),
  }
  return { number, test: Int32Array.from(rows), result: { predictions } }
}
const folds = [fold(1, [0, 1]), fold(3, [2, 3])]

/** Each run is tested on one fold of 300 items, of which it gets `correct` right. */
function scoresOf(...runs: [label: string, correct: number, state?: string][]) {
  const tested = (correct: number) => {
    const one = fold(
      2,
      Array.from(range(0, 300), (item) => (item < correct ? 0 : 1)),
    )
    return { ...one, result: { ...one.result, modelSize: 2 } }
  }
  const all = runs.map(([label, correct, state = 'finished'], id) => ({
    ...{ id, label, learner: `l${id}`, settings: {} },
    state,
    folds: [tested(correct)],
  }))
  return scoresCsv({ datasets: [{ name: '=x', dataset, runs: all }] })
}

const RUN = { id: 1, label: 'A', learner: 'c45', settings: {} }

describe('CSV', () => {
  test('guards text that a spreadsheet would run, and leaves numbers alone', () => {
    expect([...predictionsCsv(dataset, [{ ...RUN, folds }])].join('').split('\r\n')).toEqual([
      '\ufefflearner,fold,file,line,gold,predicted,p(-s),p(=en),fold (data),learner_id',
      `A,1,words.csv,2,"'-s","'-s",0.75,0.25,"'@a",c45`,
      `A,1,words.csv,3,"'=en","'-s",0.75,0.25,"b,""c""",c45`,
      `A,3,words.csv,4,"'-s","'-s",0.75,0.25,-1.5,c45`,
      `A,3,words.csv,5,,"'-s",0.75,0.25,"'-1+2",c45`,
      '',
    ])
  })

  test('quotes a cell that a spreadsheet could split into a formula', () => {
    expect(scoresOf(['a;=1+1', 100], ['b\t=2', 100])).toMatch(/,"a;=1\+1",.*,"b\t=2",/s)
  })

  test('gives a score over all folds only for a run that has finished', () => {
    const lines = scoresOf(['A', 100], ['B', 150, 'cancelled']).split('\r\n')
    expect(lines.slice(1)).toEqual([
      `"'=x",A,2,300,100,${1 / 3},2,,l0`,
      `"'=x",A,all,300,100,${1 / 3},2,,l0`,
      `"'=x",B,2,300,150,0.5,2,,l1`,
      '',
    ])
  })
})

describe('items', () => {
  const page = (filter) => pageOfItems(dataset, folds, { start: 0, count: 9, ...filter })
  const lines = (filter) => page(filter).items.map(({ line }) => line)

  test('are counted and listed by status, fold and class', () => {
    expect(page({ status: 'wrong' }).counts).toEqual({
      scored: 3,
      correct: 2,
      wrong: 1,
      unscored: 1,
    })
    expect(lines({ status: 'correct' })).toEqual([2, 4])
    expect(lines({ status: 'scored', fold: 3 })).toEqual([4])
    expect(lines({ status: 'scored', gold: '=en', predicted: '-s' })).toEqual([3])
    expect(lines({ status: 'scored', where: { column: 'fold', value: '-1.5' } })).toEqual([4])
    expect(lines({ status: 'scored', predicted: '=en' })).toEqual([])
  })

  test('come in pages that run across folds, each with its likeliest class first', () => {
    const { items } = page({ status: 'scored', start: 1, count: 2 })
    expect(items).toMatchObject([
      { fold: 1, position: 1 },
      { fold: 3, position: 0 },
    ])
    expect(items[0].distribution.map(({ name }) => name)).toEqual(['-s', '=en'])
  })
})

describe('whole words', () => {
  // ab+c is predicted as abc, d+e as it is, and fg has no analysis.
  const letters = {
    file: 'forms',
    rows: 7,
    lines: Int32Array.of(1, 1, 1, 1, 1, 2, 2),
    documents: [
      { name: 'a', file: 'a.txt', start: 0 },
      { name: 'b', file: 'b.txt', start: 3 },
    ],
    columns: [
      textColumn('entry', [...'1112233']),
      textColumn('form', ['abc', 'abc', 'abc', 'de', 'de', 'fg', 'fg']),
      textColumn('letter', [...'abcdefg']),
      textColumn('class', ['+', '-', '+', '+', '+', '', '']),
    ],
    roles: { class: 'class', ignored: ['entry', 'form'] },
    provenance: {
      together: ['form'],
      learned: [],
      sequence: { column: 'entry' },
      spelling: { kind: 'morphs', column: 'form', letter: 'letter', mark: '+', typeMark: ':' },
    },
  }
  const classes = letters.columns[3]
  const answering = (number, rows, predicted, more = {}) => ({
    number,
    test: Int32Array.from(rows),
    result: { predictions: { predicted, starts: [] }, modelSize: 1, ...more },
  })
  const unseen = [{ feature: 'letter', values: 3 }]
  const tested = [
    answering(1, [0, 1, 2], [0, 1, 1], { unseen }),
    answering(2, [3, 4, 5, 6], [0, 0, 0, 1], { unseen }),
  ]

  test('are in the sentence and in each row of the scores', () => {
    const folds = [{ repetition: 1 }, { repetition: 1 }]
    const results = {
      name: 'd',
      dataset: letters,
      folds,
      runs: [{ ...RUN, state: 'finished', folds: tested }],
    }
    expect(describeFinding(analyse({ plan: { kind: 'folds' }, datasets: [results] }))).toBe(
      'A got 80.00% of 5 test items right. A got 50.00% of 2 words wholly right.',
    )
    expect(scoresCsv({ datasets: [results] }).split('\r\n')).toEqual([
      '\ufeffdataset,learner,fold,total,correct,accuracy,model_size,unseen_values,words_total,words_correct,words_accuracy,learner_id',
      `d,A,1,3,2,${2 / 3},1,3,1,0,0,c45`,
      'd,A,2,2,2,1,1,3,1,1,1,c45',
      'd,A,all,5,4,0.8,1,6,2,1,0.5,c45',
      '',
    ])
  })

  test('may have another winner than the items have', () => {
    const abc = [0, 1, 2]
    const spread = [answering(1, abc, [0, 1, 1]), answering(2, [3, 4], [0, 1])]
    const bunched = [answering(1, abc, [1, 0, 1]), answering(2, [3, 4], [0, 0])]
    const results = {
      dataset: letters,
      folds: [{ repetition: 1 }, { repetition: 1 }].map((fold) => ({
        ...fold,
        trainingSize: 3,
        testSize: 3,
      })),
      runs: [
        { id: 1, label: 'A', folds: spread },
        { id: 2, label: 'B', folds: bunched },
      ],
    }
    const plan = { kind: 'folds', folds: 2, seed: 1 }
    expect(describeFinding(analyse({ plan, datasets: [results] }))).toMatch(
      /^A got 60.00% .* B got 50.00% of 2 words wholly right. A and B lost to the majority baseline/,
    )
  })

  test('are listed once each, by their first wrong letter and with their own file', () => {
    const page = pageOfItems(letters, tested, {
      status: 'scored',
      byWord: true,
      start: 0,
      count: 9,
    })
    expect(page.counts).toEqual({ scored: 2, correct: 1, wrong: 1, unscored: 1 })
    expect(page.items).toMatchObject([
      { position: 2, file: 'a.txt', word: { word: 'abc', gold: 'ab+c', predicted: 'abc' } },
      { position: 0, file: 'b.txt', word: { word: 'de', gold: 'd+e', predicted: 'd+e' } },
    ])
  })

  test('that no row has keep their names across folds, and have no probabilities', () => {
    const novel = [
      answering(1, [0, 2], [3, 4], { novelClasses: ['x', 'y'] }),
      answering(2, [3], [3], { novelClasses: ['y'] }),
    ]
    expect(confusionCells(classes, novel)).toEqual([
      { gold: '+', predicted: 'x', count: 1 },
      { gold: '+', predicted: 'y', count: 2 },
    ])
    const plain = { ...letters, provenance: undefined }
    const lines = [...predictionsCsv(plain, [{ ...RUN, folds: novel }])].join('').split('\r\n')
    expect(lines[0]).toBe(
      '\ufefflearner,fold,file,line,gold,predicted,entry,form,letter,learner_id',
    )
    expect(lines[3]).toBe(`A,2,b.txt,1,"'+",y,2,de,d,c45`)
  })
})
