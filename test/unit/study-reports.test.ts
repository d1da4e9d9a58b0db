import { describe, expect, test } from 'vitest'
import { range, textColumn } from '../../src/core/data/column'
import { pageOfItems } from '../../src/core/reports/items'
import { predictionsCsv, scoresCsv } from '../../src/core/reports/study-csv'
import { describeOutcome } from '../../src/core/reports/study-words'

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

function run(label: string, correct: number, state = 'finished') {
  const score = { total: 300, correct, accuracy: correct / 300, modelSize: 2 }
  return { label, state, finishedFolds: [2], score: { ...score, folds: [score] } }
}

describe('CSV', () => {
  test('guards text that a spreadsheet would run, and leaves numbers alone', () => {
    expect([...predictionsCsv(dataset, [{ label: 'A', folds }])].join('').split('\r\n')).toEqual([
      '\ufefflearner,fold,line,gold,predicted,p(-s),p(=en),fold (data)',
      `A,1,2,"'-s","'-s",0.75,0.25,"'@a"`,
      `A,1,3,"'=en","'-s",0.75,0.25,"b,""c"""`,
      `A,3,4,"'-s","'-s",0.75,0.25,-1.5`,
      `A,3,5,,"'-s",0.75,0.25,"'-1+2"`,
      '',
    ])
  })

  test('gives a score over all folds only for a run that has finished', () => {
    const lines = scoresCsv('=x', [run('A', 100), run('B', 150, 'cancelled')]).split('\r\n')
    expect(lines.slice(1)).toEqual([
      `"'=x",A,2,300,100,${1 / 3},2`,
      `"'=x",A,all,300,100,${1 / 3},2`,
      `"'=x",B,2,300,150,0.5,2`,
      '',
    ])
  })
})

describe('items', () => {
  const page = (filter) => pageOfItems(dataset, folds, { start: 0, count: 9, ...filter })
  const lines = (filter) => page(filter).items.map(({ line }) => line)

  test('are counted and listed by outcome, fold and class', () => {
    expect(page({ outcome: 'wrong' }).counts).toEqual({
      scored: 3,
      correct: 2,
      wrong: 1,
      unscored: 1,
    })
    expect(lines({ outcome: 'correct' })).toEqual([2, 4])
    expect(lines({ outcome: 'scored', fold: 3 })).toEqual([4])
    expect(lines({ outcome: 'scored', gold: '=en', predicted: '-s' })).toEqual([3])
    expect(lines({ outcome: 'scored', predicted: '=en' })).toEqual([])
  })

  test('come in pages that run across folds, each with its likeliest class first', () => {
    const { items } = page({ outcome: 'scored', start: 1, count: 2 })
    expect(items).toMatchObject([
      { fold: 1, position: 1 },
      { fold: 3, position: 0 },
    ])
    expect(items[0].distribution.map(({ name }) => name)).toEqual(['-s', '=en'])
  })
})

describe('the sentence about a study', () => {
  test('compares the best with the next, and claims no significance', () => {
    expect(describeOutcome([run('A', 100), run('B', 240), run('C', 233)])).toBe(
      'B got 80.00% of 300 test items right: 7 more than C, or 2.33 points. The difference has not been tested for significance.',
    )
  })

  test('names no winner in a tie', () => {
    expect(describeOutcome([run('A', 240), run('B', 240)])).toBe(
      'A and B each got 80.00% of 300 test items right.',
    )
  })

  test('waits until every run has finished', () => {
    expect(describeOutcome([run('A', 240), run('B', 20, 'failed')])).toBeUndefined()
  })
})
