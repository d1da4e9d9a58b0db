// Whatever the test rows' labels are, a fold must give the very same model and predictions.
import { describe, expect, test } from 'vitest'
import { classesOf } from '../../../src/core/data/dataset'
import { distributionOf, labelsOf } from '../../../src/core/outcomes/class/predictions'
import { seededRandom } from '../../../src/core/random'
import { resultsOfFile, studyFile } from '../../support/studies'

type Row = { part: string; cells: string[]; label: string }

/** The first rows are tested, so that their labels also decide the order of the class codes. */
function invent(rows: number, make: (below: (count: number) => number) => [string[], string]) {
  const random = seededRandom(3)
  return Array.from({ length: rows }, (_, row): Row => {
    const [cells, label] = make((count) => Math.floor(random() * count))
    return { part: row < rows / 3 ? 'test' : 'train', cells, label }
  })
}

const numbersAndSymbols = (rows: number) =>
  invent(rows, (below) => {
    const [a, b, size] = [below(4), below(6), below(100)]
    const label = below(5) === 0 ? below(3) : (a + Number(size > 60)) % 3
    return [[`a${a}`, `b${b}`, String(size)], 'XYZ'[label]]
  })

const SOUNDS = { p: 'p', t: 't', a: 'a', o: 'o', x: 'k s', h: '' }
const pronunciations = invent(60, (below) => {
  const letters = ['pt'[below(2)], 'ao'[below(2)], 'xh'[below(2)], 'ao'[below(2)], 'pt'[below(2)]]
  return [
    [letters.join('')],
    letters
      .map((letter) => SOUNDS[letter])
      .filter(Boolean)
      .join(' '),
  ]
})

const CASES = {
  'feature weights and value differences': {
    rows: numbersAndSymbols(90),
    learner: { id: 'ib1', settings: { metric: 'mvdm', k: 3 } },
  },
  "a learner's own bins": {
    rows: numbersAndSymbols(90),
    learner: { id: 'ib1', settings: { k: 3, featureMetrics: { size: 'numeric' } } },
  },
  tuning: {
    rows: numbersAndSymbols(90),
    learner: { id: 'ib1', tune: { k: [1, 3, 5, 9], metric: ['overlap', 'mvdm'] } },
  },
  'tuning on growing samples': {
    rows: numbersAndSymbols(1800),
    learner: { id: 'ib1', tune: { k: [1, 2, 3, 4, 5] } },
  },
  "a recipe's bins, under tuning and in every variation": {
    rows: numbersAndSymbols(90),
    learner: { id: 'ib1', tune: { k: [1, 3] } },
    steps: [{ step: 'bin', options: { columns: ['size'] } }],
    variations: { learningCurve: [0.5], ablation: true, permutation: true },
  },
  'joint features': {
    rows: invent(450, (below) => {
      const [a, b] = [below(3), below(3)]
      return [[`a${a}`, `b${b}`, `s${below(2)}`], 'XYZ'[below(8) === 0 ? below(3) : (a + b) % 3]]
    }),
    learner: { id: 'naive-bayes' },
    steps: [{ step: 'interactions', options: {} }],
  },
  'an aligner': {
    rows: pronunciations,
    header: 'word',
    learner: { id: 'ib1' },
    steps: [{ step: 'align', options: { word: 'word', phonemes: 'label' } }],
  },
  'a first stage': {
    rows: pronunciations.map((row) => ({ ...row, label: row.cells[0].replace('x', '+x') })),
    header: 'word',
    learner: { id: 'ib1' },
    steps: [
      { step: 'morphs', options: { word: 'word', analysis: 'label' } },
      { step: 'first-stage', options: { learner: 'igtree' } },
    ],
  },
}

/** All that each run learned and predicted, with classes by name. */
async function learned({ header = 'a,b,size', learner, steps, variations }, rows: Row[]) {
  const lines = rows.map(({ part, cells, label }) => [part, ...cells, label].join())
  const study = {
    datasets: [{ file: 'table.csv', recipe: steps && 'recipe.json' }],
    learners: [learner],
    split: { kind: 'column', column: 'part', tested: 'test' },
    variations,
  }
  const file = studyFile(study, {
    'table.csv': `part,${header},label\n${lines.join('\n')}\n`,
    'recipe.json': JSON.stringify({ version: 1, steps }),
  })
  const [{ dataset, runs }] = (await resultsOfFile(file)).datasets
  return runs.map(({ failures, folds: [fold] }) => {
    expect(failures).toEqual([])
    const { predictions, tuned, joints, modelSize, details } = fold.result
    const names = labelsOf(classesOf(dataset), fold.result)
    const answers = Array.from(predictions.predicted, (code, item) => [
      names[code],
      Object.fromEntries([...distributionOf(predictions, item)].map(([own, p]) => [names[own], p])),
    ])
    return { tuned, joints, modelSize, details, answers }
  })
}

function relabelled(rows: Row[], part: string) {
  const other = ({ cells: [word], label }: Row) => {
    if (label.includes(' ')) return label.split(' ').reverse().join(' ')
    return label.length > 1 ? `${word[0]}+${word.slice(1)}` : { X: 'Z', Y: 'W', Z: 'X' }[label]
  }
  return rows.map((row) => (row.part === part ? { ...row, label: other(row) } : row))
}

describe.for(Object.entries(CASES))('%s', ([, one]) => {
  test("owe nothing to the test fold's labels, and something to the training part's", async () => {
    const usual = await learned(one, one.rows)
    expect(await learned(one, relabelled(one.rows, 'test'))).toEqual(usual)
    expect(await learned(one, relabelled(one.rows, 'train'))).not.toEqual(usual)
  })
})
