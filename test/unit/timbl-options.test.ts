import { expect, test } from 'vitest'
import { translateForDataset } from '../../src/core/timbl/translate'
import { kindred, kindredJson } from '../support/command'
import { scratchFile } from '../support/scratch'

const layout = { columns: ['a', 'b', 'label', 'c', 'd'], roles: { class: 'label', ignored: [] } }
const translate = (line: string) => translateForDataset(line, layout)

test.each([
  ['', 'ib1', {}],
  ['-k3 -mM', 'ib1', { k: 3, metric: 'mvdm' }],
  [
    '$ /usr/bin/timbl -k 3 \\\n –w 2 -d ID +x',
    'ib1',
    { k: 3, weighting: 'info-gain', vote: 'inverse-distance', exactMatch: true },
  ],
  ['-a IG -w x2 -k1 -mO', 'igtree', { weighting: 'chi-square' }],
  ['-a2 -q2 -L3 -B10', 'tribl', { levels: 2, threshold: 3, bins: 10 }],
  [
    '-a3 -b50 -dED:2:0.5',
    'ib2',
    { bootstrap: 50, rowOrder: 'file', vote: 'exponential-decay', decayRate: 2, decayPower: 0.5 },
  ],
  ['-a4 -w0 +v db+s -G0 +D', 'tribl2', { weighting: 'none' }],
  [
    '-T3 -mJ:N1:I3-4',
    'ib1',
    { metric: 'jeffrey', featureMetrics: { a: 'numeric', c: 'ignore', d: 'ignore' } },
  ],
])('"%s" translates', (line, learner, settings) => {
  expect(translate(line)).toEqual({
    learner,
    settings: { ...settings, numbers: 'labels' },
    leaveOneOut: false,
    notes: [],
  })
})

test('a pasted line says which of its parts the study has settled', () => {
  expect(translate('timbl -f "my data.txt" -t leave_one_out --sloppy')).toEqual({
    learner: 'ib1',
    settings: { sloppy: true, numbers: 'labels' },
    leaveOneOut: true,
    notes: [expect.stringContaining('-f my data.txt')],
  })
})

test('a pasted line that asks for output says where to find it', () => {
  expect(translate('+v n+di -o out +vcs').notes).toEqual([
    'When the study has run, Export writes the predictions, neighbours, distances and scores by class.',
  ])
})

test.each([
  ['--Diversify', '--Diversify has no equivalent'],
  ['--Beam=3', '--Beam=3 has no equivalent'],
  ['-R 7', '-R 7 has no equivalent'],
  ['-w5', '-w 5 has no equivalent'],
  ['-mC', '-m C has no equivalent'],
  ['-mO:E2', '-m O:E2 has no equivalent'],
  ['+v n+cm', '+v n+cm has no equivalent'],
  ['-a1 +v di', '+v di need neighbours'],
  ['-G1', '-G 1 has no equivalent'],
  ['-F Sparse', '-F Sparse has no equivalent'],
  ['-t cross_validate', '-t cross_validate has no equivalent'],
  ['-dID:2', '-d ID:2 has no equivalent'],
  ['-k', '-k needs a value'],
  ['-k0', '-k 0 needs a whole number'],
  ['-k1 -k3', 'repeats -k'],
  ['k3', '"k3" is not a TiMBL option'],
  ['-q2', '-q 2 needs -a2'],
  ['-a3', '-a3 needs -b'],
  ['-a1 -k3', '-k 3 has no effect on igtree'],
  ['-a1 -mO:M2', '-m O:M2 has no effect on igtree'],
  ['-a4 -s', '-s has no effect on tribl2'],
  ['-mO:I9', 'names feature 9, but the data has 4 features'],
  ['-mO:I2:N1-3', 'names a feature twice'],
  ['-T1', '-T 1 asks for another class'],
  ['-s', '-s needs a dataset with a column of exemplar weights'],
  ['-w my.wgt', '-w my.wgt names a file'],
])('"%s" is refused by name', (line, message) => {
  expect(() => translate(line)).toThrow(message)
})

const train = scratchFile('train', 'a,x,P\na,y,Q\nb,y,Q\nc,z,R\n')
const tested = scratchFile('test', 'a,z,R\n')

test("the command takes its files from the line, and a section of TiMBL's weights file", () => {
  const weights = scratchFile(
    'weights',
    '# gr\n# Fea.\tWeight\n1\t0.9\n2\t0.1\n#\n# ig\n1\tIgnore\n2\t1\n',
  )
  const correct = (option: string) =>
    kindredJson(['evaluate', `--timbl=-f ${train} -t ${tested} -w ${option}`]).correct
  expect([correct(weights), correct(`${weights}:2`)]).toEqual([0, 1])
})

test.each([
  [['--timbl=-k3', '--set', 'k=5'], '"k" is given both in --timbl and beside it'],
  [['--timbl=--sloppy'], '--sloppy needs leave-one-out'],
  [['--timbl=-t leave_one_out'], 'give one of'],
])('the command refuses %j', (args, message) => {
  const { status, stderr } = kindred(['evaluate', '--train', train, '--test', tested, ...args])
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)])
})

test('with --timbl, a plain header in a CSV file is not read as data', () => {
  const rows = 'kat,t,en\nhond,d,en\nvogel,l,s\nlepel,l,s\nrat,t,en\n'
  const total = (content: string) =>
    kindredJson([
      'evaluate',
      '--timbl=',
      '--leave-one-out',
      '--train',
      scratchFile('nouns.csv', content),
    ]).total
  expect([total(`word,end,plural\n${rows}`), total(rows)]).toEqual([5, 5])
})
