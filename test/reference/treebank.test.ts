import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { sharedPath } from '../../build/shared-data.js'
import { kindredJson } from '../support/command'
import { scratchFile } from '../support/scratch'

const UKRAINIAN = [
  ...['--train', sharedPath('data', 'ud', 'uk_iu-ud-dev.conllu.gz')],
  ...['--test', sharedPath('data', 'ud', 'uk_iu-ud-test.conllu.gz')],
]
const evaluated = (...args: string[]) => kindredJson(['evaluate', ...args, ...UKRAINIAN])

// UDPipe's figures are those of `npm run bench -- treebank`.
test.for([
  ['UPOS', 'maxent', 0.8942],
  ['FEATS', 'tnt', 0.7249],
])('on Ukrainian %s, %s beats UDPipe 1', ([column, learner, theirs]) => {
  expect(evaluated('--learner', learner, '--class', column).accuracy).toBeGreaterThan(theirs)
})

test('the lemmatiser beats UDPipe 1 by five points, is calibrated, and gains from tags', () => {
  const file = scratchFile('lemmas.tsv', '')
  const { accuracy } = evaluated('--learner=lemmatiser', '--predictions', file, '--distributions')
  expect(accuracy).toBeGreaterThan(0.8465 + 0.05)

  const bands = Array.from({ length: 10 }, () => ({ expected: 0, right: 0 }))
  const lines = readFileSync(file, 'utf8').split('\n')
  const [header, ...rows] = lines.map((line) => line.split('\t')).filter(([gold]) => gold)
  expect(header.slice(0, 2)).toEqual(['gold', 'predicted'])
  for (const row of rows) {
    const probability = parseFloat(row[header.indexOf('p(form 1)')])
    const band = bands[Math.min(9, Math.floor(10 * probability))]
    band.expected += probability
    band.right += Number(row[0] === row[1])
  }
  const gap = bands.reduce((sum, { expected, right }) => sum + Math.abs(expected - right), 0)
  expect(gap / rows.length).toBeLessThan(0.02)

  const withTags = evaluated('--learner=lemmatiser', '--use=UPOS,FEATS')
  expect(withTags.accuracy).toBeGreaterThan(accuracy + 0.02)
})
