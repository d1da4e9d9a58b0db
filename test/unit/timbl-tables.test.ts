import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { checkedNeighbours } from '../../src/sdk/conformance/answers'
import { rowsOf } from '../support/app-steps'
import { kindred } from '../support/command'
import { scratchFile, scratchFolder } from '../support/scratch'

const train = scratchFile(
  'nouns.csv',
  `noun,gender,ending,plural
Hund,m,d,-e
Mond,m,d,-e
Tag,m,g,-e
Burg,f,g,=en
Frau,f,u,=en
Bau,m,u,-s
`,
)
const evaluate = (...args: string[]) =>
  kindred(['evaluate', '--train', train, '--ignore', 'noun', '--jobs', '1', ...args])
const APART = ['--leave-one-out', '--copies', 'apart']

function neighboursBy(learner: string, ...args: string[]) {
  const file = join(scratchFolder(), 'neighbours.tsv')
  expect(evaluate('--learner', learner, '--neighbours', file, ...args).status).toBe(0)
  return rowsOf(file)
}

test('each neighbour has its word, line, class and features', () => {
  const tested = scratchFile('new.csv', 'noun,gender,ending,plural\nJagd,f,d,=en\n')
  const rows = neighboursBy('ib1', '--test', tested, '--set', 'weighting=none')
  expect(rows.map((row) => Object.values(row).slice(5).join(' ').replace(train, 'nouns'))).toEqual([
    '2 Jagd  =en -e 1 1 2 2 Hund nouns 2 -e m d',
    '2 Jagd  =en -e 1 1 1 1 Burg nouns 5 =en f g',
    '2 Jagd  =en -e 1 1 1 1 Frau nouns 6 =en f u',
    // The first ring is tied, two against two.
    '2 Jagd  =en -e 2 2 1 1 Tag nouns 4 -e m g',
    '2 Jagd  =en -e 2 2 1 1 Bau nouns 7 -s m u',
  ])
})

test.each(['ib1', 'tribl2', 'pebls', 'ib2'])(
  'in leave-one-out, %s names the twin of a row and never the row itself',
  (learner) => {
    const rows = neighboursBy(learner, ...APART)
    expect(rows.length).toBeGreaterThan(3)
    expect(rows.filter(({ item, neighbour }) => item === neighbour)).toEqual([])
    if (learner === 'ib1')
      expect(rows.slice(0, 2).map(({ neighbour }) => neighbour)).toEqual(['Mond', 'Hund'])
  },
)

test('rows that are left out together are not each other’s neighbours', () => {
  const rows = neighboursBy('ib1', '--leave-one-out', '--copies', 'together')
  const ofTwins = rows.filter(({ item }) => ['Hund', 'Mond'].includes(item))
  expect(ofTwins.length).toBeGreaterThan(1)
  expect(ofTwins.filter(({ ending }) => ending === 'd')).toEqual([])
})

test('a CSV file keeps a class from being run as a formula, and an undefined score is empty', () => {
  const file = join(scratchFolder(), 'scores.csv')
  expect(evaluate('--learner', 'majority', '--test', train, '--class-scores', file).status).toBe(0)
  expect(readFileSync(file, 'utf8')).toContain(`"'=en",0,0,4,2,,0,0,0,0.5\r\n`)
})

test('a table that cannot be given is refused before anything is written', () => {
  const file = join(scratchFolder(), 'out.tsv')
  const refusal = (...args: string[]) => evaluate(...APART, ...args).stderr
  expect(refusal('--learner', 'c45', '--distances', file)).toContain('C4.5 has no distances')
  expect(refusal('--timbl=+v n', '--json')).toContain('give --neighbours FILE')
  expect(refusal('--learner', 'ib1', '--neighbours', train)).toContain('reads this file')
  expect(refusal('--learner', 'ib1', '--neighbours', file, '--predictions', file)).toContain(
    'two tables',
  )
  expect(existsSync(file)).toBe(false)
})

test('a plugin’s neighbours are held to the contract', () => {
  const one = { row: 0, instances: 1, ring: 1, distance: 0, votes: 1 }
  expect(checkedNeighbours([[one], []], 2)).toEqual([[one], []])
  expect(() => checkedNeighbours([[one]], 2)).toThrow('a list of neighbours for each item')
  expect(() => checkedNeighbours([[{ ...one, row: -1 }]], 1)).toThrow('without its row')
})
