import { join } from 'node:path'
import { expect, test } from 'vitest'
import { makeTasks, sharedPath } from '../../build/shared-data.js'
import { kindredJson } from '../support/command'
import { scratchFolder } from '../support/scratch'

const tasks = makeTasks(scratchFolder())
const newspaper = [
  '--train',
  join(tasks, 'pos.train'),
  '--test',
  join(tasks, 'pos.test'),
  '--format=conll',
]
const treebank = (name: string) => [
  ...['--train', sharedPath('data', 'ud', `${name}-ud-dev.conllu.gz`)],
  ...['--test', sharedPath('data', 'ud', `${name}-ud-test.conllu.gz`)],
]
const accuracy = (learner: string, files: string[], ...more: string[]) =>
  kindredJson(['evaluate', '--learner', learner, ...files, ...more]).accuracy

test('on the newspaper task maxent reaches 97.5%, and the ensemble 97.9% and more than any member', () => {
  const [maxent, together] = ['maxent', 'tagger-ensemble'].map((id) => accuracy(id, newspaper))
  const others = [
    accuracy('tnt', newspaper),
    accuracy('tbl', newspaper),
    accuracy('mbt', newspaper, '--preset=tuned'),
  ]
  expect(maxent).toBeGreaterThanOrEqual(0.975)
  expect(together).toBeGreaterThanOrEqual(0.979)
  expect(together).toBeGreaterThan(Math.max(maxent, ...others))
})

test.each(['en_ewt', 'uk_iu'])('on a small part of %s, maxent beats TnT', (name) => {
  expect(accuracy('maxent', treebank(name))).toBeGreaterThan(accuracy('tnt', treebank(name)))
})
