import { join } from 'node:path'
import { expect, test } from 'vitest'
import { makeTasks, sharedPath } from '../../build/shared-data.js'
import { kindredJson } from '../support/command'
import { scratchFolder } from '../support/scratch'

function accuracy(learner: string, train: string, test: string, format: string) {
  const files = ['--train', train, '--test', test, '--format', format]
  return kindredJson(['evaluate', '--learner', learner, ...files]).accuracy
}

test('TnT reaches 96.8% on the newspaper task', () => {
  const tasks = makeTasks(scratchFolder())
  expect(
    accuracy('tnt', join(tasks, 'pos.train'), join(tasks, 'pos.test'), 'conll'),
  ).toBeGreaterThanOrEqual(0.968)
})

test.each(['en_ewt', 'uk_iu'])(
  'on a small part of %s, both halve the errors of the baseline',
  (name) => {
    const [train, test] = ['dev', 'test'].map((part) =>
      sharedPath('data', 'ud', `${name}-ud-${part}.conllu.gz`),
    )
    const errors = (learner: string) => 1 - accuracy(learner, train, test, 'conllu')
    const baseline = errors('most-frequent-tag')
    for (const learner of ['bigram', 'tnt']) expect(errors(learner)).toBeLessThan(baseline / 2)
  },
)
