import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { makeTasks, timblExample } from '../../build/shared-data.js'
import { inventor, joined } from '../support/invented'
import { scratchFile, scratchFolder } from '../support/scratch'
import { disagreements, kindredAsTimbl, timbl } from '../support/timbl'

const tasks = makeTasks(scratchFolder())
const make = inventor(7)
const dimin = [timblExample('dimin.train'), timblExample('dimin.test')]
const head = (file: string, count: number) =>
  scratchFile('head', `${readFileSync(file, 'utf8').split('\n').slice(0, count).join('\n')}\n`)
const pair = (rows: (count: number) => string[][], train: number, tested: number) => [
  scratchFile('train', joined(rows(train))),
  scratchFile('test', joined(rows(tested))),
]
const ties = pair(make.ties, 150, 300)
const numbers = pair(make.numbers, 500, 300)
const ratings = pair(make.ratings, 500, 300)
const weightedTies = scratchFile(
  'train',
  joined(
    make
      .ties(150)
      .map((row) => row.with(-1, `${row.at(-1)} ${(0.2 + 2 * make.random()).toFixed(2)}`)),
  ),
)
const ownWeights = scratchFile('weights', '1 0.7\n2 0.25\n3 0.1\n4 0.4\n5 0\n')

/** Every way to take one entry from each list. */
function crossed(...lists: string[][]): string[] {
  return lists.reduce((sets, list) =>
    sets.flatMap((set) => list.map((entry) => `${set} ${entry}`.trim())),
  )
}

const WEIGHTS = ['-w0', '-w1', '-w2', '-w3', '-w4']

/** The training file, the test file (none for leave-one-out), and the option sets. */
const grid: Record<string, [string[], string[]]> = {
  dimin: [
    dimin,
    [
      ...crossed(WEIGHTS, ['', '-k3', '-a1', '-mM -k3']),
      ...crossed(['-mM', '-mJ', '-mS'], ['', '-k5 -L3', '-k7 -dID']),
      ...crossed(['-a2 -q2', '-a4'], ['', '-k3', '-mM -k3 -dID', '-w0', '-k3 +x']),
      ...['-k7', '-k3 -dID', '-k5 -dED:2', '-k5 -dED:3:2', '-k3 +x', '+x', '-mL', '-mDC -k2'],
      ...[
        '-mO:I1-4,12',
        '-mM:O9-12:I5',
        '-mO:M10,11:J12 -k2',
        '-a1 -mO:I11',
        '-a2 -q5',
        '-a2 -q12',
        '-T12',
      ],
    ],
  ],
  PP: [
    [join(tasks, 'pp.train'), head(join(tasks, 'pp.test'), 1000)],
    [
      '',
      '-w0',
      '-w2 -k3',
      '-w3',
      '-w4 -k2',
      '-mM',
      '-mM -k3',
      '-mJ -k5 -L2 -dID',
      '-mS -k3',
      '-a1',
      '-a2 -q1',
      '-a4 -k3',
    ],
  ],
  numeric: [
    numbers,
    [
      ...crossed(WEIGHTS, ['-mO:N1-4', '-mM:N1-4 -k5 -dID']),
      ...['-mN', '-mN -B5 -k3', '-mN -k4 -dED:8', '-mO:N4:I1-3', '-mO:N4:I1-3 -k3', '-mM:N1,5'],
      ...['-a1 -mO:N1-4', '-a2 -q1 -mO:N1-3', '-a4 -mN -k3', `-a3 -b20 -mN -w ${ownWeights}`],
    ],
  ],
  'tie-heavy': [
    ties,
    [
      ...crossed(
        ['-w0', '-w1', '-w3'],
        [
          '',
          '-k2',
          '-k3 -dID',
          '-dID',
          '-dED:1',
          '+x -k2',
          '-mM',
          '-mJ -k2',
          '-a1',
          '-a2 -q2',
          '-a4',
        ],
      ),
      ...crossed([`-w ${ownWeights}`], ['', '-k2', '+x', '-a1', '-a4 -k2']),
      '-k400',
    ],
  ],
  // Equal steps under equal weights give distances that differ only by rounding.
  ratings: [
    ratings,
    crossed(['-mN -w0', '-mN'], ['', '-k3', '-k7', '-k7 -dID', '-a4 -k7', '-a2 -q1 -k5']),
  ],
  'ratings, leave-one-out': [[ratings[0]], ['-mN -w0 -k7']],
  strings: [
    pair(make.words, 400, 200),
    crossed(['-mL', '-mDC', '-mO:DC1,2'], ['', '-w0 -k2', '-k3 -dID']),
  ],
  'exemplar weights': [
    [weightedTies, ties[1]],
    crossed(['-s1'], ['', '-k3', '-w0 -k2', '-mM -k3 -dID', '+x -k2']),
  ],
  'equal exemplar weights': [
    [
      scratchFile(
        'train',
        joined(make.ties(300).map((row) => row.with(-1, `${row.at(-1)} ${1.5 + make.below(2)}`))),
      ),
      ties[1],
    ],
    crossed(['-s1'], ['', '-dID', '-w0', '+x']),
  ],
  'dimin, leave-one-out': [
    [head(dimin[0], 600)],
    crossed(
      ['', '-w2 -k3', '-w3', '-w4', '-w0', '-mM -k3', '-mJ -L2', '-mS -k2 -dID'],
      ['', '--sloppy'],
    ),
  ],
  'numeric, leave-one-out': [
    [head(numbers[0], 200)],
    crossed(['-mN', '-mM:N1-4 -k3 -dID', '-mN -w3 -B7'], ['', '--sloppy']),
  ],
  'tie-heavy, leave-one-out': [
    [ties[0]],
    crossed(['', '-w0', '-w0 -k2', '-mM', '+x -k2'], ['', '--sloppy']),
  ],
}

describe.each(Object.entries(grid))('%s', (_, [[train, tested], optionSets]) => {
  test.each(optionSets)('timbl %s gives the same classes and distributions', (options) => {
    const { answers } = kindredAsTimbl(options, train, tested)
    expect(answers.length).toBeGreaterThan(100)
    const found = disagreements(answers, timbl(options, train, tested).answers)
    expect(found.slice(0, 2), `${found.length} items differ`).toEqual([])
  })
})

// After its first tie, timbl forgets the inverse-linear votes, so it is asked about one line a run.
test.each(['-w0 -k3 -dIL', '-k4 -dIL', '-dIL', '-mM -k2 -dIL', '-a4 -k3 -dIL', '-k400 -dIL'])(
  'timbl %s gives the same for each line on its own',
  (options) => {
    const lines = readFileSync(ties[1], 'utf8').split('\n').slice(0, 60)
    const theirs = lines.flatMap(
      (line) => timbl(options, ties[0], scratchFile('test', `${line}\n`)).answers,
    )
    expect(
      disagreements(kindredAsTimbl(options, ties[0], head(ties[1], 60)).answers, theirs),
    ).toEqual([])
  },
)

test.each([
  ['', { correct: 919, total: 950 }],
  ['-a1', { correct: 918, total: 950, modelSize: 191 }],
  ['-a3 -b100', { modelSize: 273 }],
])('timbl %s has its published figures on dimin', (options, figures) => {
  expect(kindredAsTimbl(options, dimin[0], dimin[1]).score).toMatchObject(figures)
})

test('leave-one-out on dimin.train gets 2,893 of 2,999, and agrees on every item', () => {
  const { answers, score } = kindredAsTimbl('', dimin[0])
  expect(score).toMatchObject({ correct: 2893, total: 2999 })
  expect(disagreements(answers, timbl('', dimin[0]).answers)).toEqual([])
})
