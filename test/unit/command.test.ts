import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { kindred, kindredJson } from '../support/command'
import { inventor, joined } from '../support/invented'
import { homeWithPlugin } from '../support/plugins'
import { scratchFile, scratchFolder } from '../support/scratch'

const table = scratchFile('table.csv', `a,b,c,d,e,label\n${joined(inventor(1).ties(200))}`)
const evaluate = (learner: string, ...args: string[]) => [
  'evaluate',
  '--learner',
  learner,
  '--train',
  table,
  ...args,
]

function predictionsOf(args: string[]) {
  const file = join(scratchFolder(), 'predictions.tsv')
  const { stdout } = kindred([...args, '--predictions', file])
  return {
    stdout,
    lines: readFileSync(file, 'utf8')
      .split('\n')
      .slice(0, -1)
      .map((line) => line.split('\t')),
  }
}

test('learners lists each learner with its settings', () => {
  const learners = kindredJson(['learners'])
  expect(learners.find(({ id }) => id === 'ib1')).toMatchObject({
    name: 'IB1',
    kind: 'classifier',
    settings: { k: { default: 1 } },
  })
  expect(kindred(['learners']).stdout).toContain('weighting=gain-ratio')
})

test('the score is what the predictions, in input order, add up to', () => {
  const { stdout, lines } = predictionsOf(evaluate('ib1', '--folds', '4', '--set', 'k=2', '--json'))
  const [header, ...rows] = lines
  const correct = rows.filter(([gold, predicted]) => gold === predicted).length
  expect(header).toEqual(['gold', 'predicted', 'fold'])
  expect(rows.map(([gold]) => gold)).toEqual(
    inventor(1)
      .ties(200)
      .map((row) => row.at(-1)),
  )
  expect(JSON.parse(stdout)).toMatchObject({
    learner: 'ib1',
    class: 'label',
    total: 200,
    correct,
    accuracy: correct / 200,
  })
  expect(JSON.parse(stdout).folds).toMatchObject(Array(4).fill({ total: 50, details: {} }))
})

test.each([
  ['ib1', '--set', 'ties=random'],
  ['ib3', '--seed', '9'],
])('%s prints the same bytes with one job and with two', (learner, ...args) => {
  const run = (jobs: string) =>
    predictionsOf(evaluate(learner, ...args, '--folds', '5', '--distributions', '--jobs', jobs))
  const alone = run('1')
  expect(alone.stdout).toContain('Accuracy: ')
  expect(run('2')).toEqual(alone)
})

test('one item, a batch and the export all give S 0.75 and EN 0.25', () => {
  const train = scratchFile('train', 'a,S\na,S\na,S\na,EN\n')
  for (const items of ['a,S\n', 'a,S\nb,EN\na,EN\n']) {
    const { lines } = predictionsOf([
      'evaluate',
      '--learner',
      'ib1',
      '--train',
      train,
      '--test',
      scratchFile('test', items),
      '--distributions',
    ])
    expect(lines.slice(0, 2)).toEqual([
      ['gold', 'predicted', 'fold', 'p(S)', 'p(EN)'],
      ['S', 'S', '1', '0.75', '0.25'],
    ])
  }
})

test('rows without a class are named, kept in the predictions, and not scored', () => {
  const train = scratchFile('gaps.csv', 'form,label\na,P\nb,\na,P\nc,Q\n')
  const args = ['evaluate', '--learner', 'majority', '--train', train, '--leave-one-out']
  expect(kindred(args).stderr).toContain('1 row (line 3)')
  expect(kindredJson(args)).toMatchObject({ total: 3, correct: 2 })
  expect(predictionsOf(args).lines.map(([, predicted]) => predicted)).toEqual([
    'predicted',
    'P',
    '',
    'P',
    'P',
  ])
})

test('a learner with no leave-one-out of its own is trained without each row', () => {
  const train = scratchFile('train', 'a,X\na,Y\n')
  const { lines } = predictionsOf([
    'evaluate',
    '--learner',
    'pebls',
    '--train',
    train,
    '--leave-one-out',
  ])
  expect(lines.map(([, predicted]) => predicted)).toEqual(['predicted', 'Y', 'X'])
})

const on = (name: string, content: string) => [
  'evaluate',
  '--learner',
  'ib1',
  '--folds',
  '2',
  '--train',
  scratchFile(name, content),
]

test.each([
  ['an empty file', on('empty.csv', ''), /empty\.csv: .*empty/],
  ['a ragged row', on('ragged.csv', 'a,b,c\nx,y,P\nx,Q\nz,y,P\n'), /ragged\.csv, line 3: /],
  ['an absent file', ['inspect', 'absent.csv'], /absent\.csv: .*no such file/],
  [
    'an unknown column',
    evaluate('ib1', '--folds', '2', '--class', 'lable'),
    /table\.csv: there is no column "lable"/,
  ],
  ['an unknown setting', evaluate('ib1', '--folds', '2', '--set', 'kk=3'), /no setting "kk"/],
  [
    'a setting of the wrong type',
    evaluate('ib1', '--folds', '2', '--set', 'k=many'),
    /"k" .* whole number/,
  ],
  ['an unknown learner', evaluate('ib9', '--folds', '2'), /no learner "ib9"/],
  ['more folds than rows', evaluate('ib1', '--folds', '201'), /table\.csv: 201 folds .* 200 rows/],
  [
    'a row with no group',
    [...on('groups.csv', 'who,form,label\nx,a,P\n,b,Q\ny,c,P\n'), '--group-by', 'who'],
    /groups\.csv, line 3: /,
  ],
  ['no way to test', evaluate('ib1'), /--test FILE, --folds N/],
  ['an unknown command', ['evaluat'], /evaluat: there is no such project or command/],
])('%s gets one line that names the cause', (_, args, message) => {
  const { status, stdout, stderr } = kindred(args)
  expect([status, stdout]).toEqual([1, ''])
  expect(stderr).toMatch(message)
  expect(stderr.trim().split('\n')).toHaveLength(1)
})

describe("a third party's plugin", () => {
  const learner = (predict: string) =>
    `{ train: () => 0, summarise: () => ({ size: 1 }), predict: ${predict} }`
  const always = (prediction: string) =>
    learner(`(model, items) => Array(items.rows).fill(${prediction})`)
  const run = (source: string, jobs = '1') =>
    kindred(evaluate('theirs', '--folds', '2', '--jobs', jobs), {
      KINDRED_HOME: homeWithPlugin('theirs', source),
    })

  test('loads as the built-in ones do, and can call on them', () => {
    const KINDRED_HOME = homeWithPlugin(
      'theirs',
      `{ train: (data, settings, context) => context.learner('ib1', { k: 3 }).train(data),
         predict: (model, items, context) => context.learner('ib1').predict(model, items),
         summarise: () => ({ size: 7, details: { own: 1 } }) }`,
    )
    const { correct } = kindredJson(evaluate('ib1', '--folds', '3', '--set', 'k=3'))
    expect(kindredJson(evaluate('theirs', '--folds', '3'), { KINDRED_HOME })).toMatchObject({
      correct,
      modelSize: 7,
      folds: Array(3).fill({ details: { own: 1 } }),
    })
  })

  test.each([
    [learner(`() => { throw new Error('out of ideas') }`), 'out of ideas'],
    [learner(`() => require('node:fs')`), 'require is not defined'],
    [learner('() => []'), 'fewer predictions than items'],
    [always('{ label: 99, distribution: [[0, 1]] }'), '99 as a class'],
    [always('{ label: 0, distribution: [[0, 0.5]] }'), 'sum to 0.5'],
    [always('{ label: 0, distribution: [[0, NaN]] }'), 'NaN as a probability'],
  ])('fails under its own name when it misbehaves (%#)', (source, message) => {
    const { status, stderr } = run(source)
    expect(status).toBe(1)
    expect(stderr).toMatch(new RegExp(`^kindred: The theirs learner stopped: .*${message}`))
  })

  test('that tries to end its worker fails the run with a message', () => {
    expect(run(learner('() => process.exit(3)'), '2')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/The theirs learner stopped: process is not defined/),
    })
  })

  test.each([
    ['theirs', { contract: 99 }, 'written for contract 99'],
    ['theirs', { learners: [{ id: 'theirs' }] }, '"learners.0.name" is missing or wrong'],
    ['ib1', {}, '"ib1" is already taken'],
  ])('is left out, with the reason, if its manifest is wrong (%#)', (id, overrides, reason) => {
    const { stdout, stderr } = kindred(['learners', '--json'], {
      KINDRED_HOME: homeWithPlugin(id, '{}', overrides),
    })
    expect(stderr).toContain(reason)
    expect(JSON.parse(stdout)).toEqual(kindredJson(['learners']))
  })
})
