import { expect, test } from 'vitest'
import { sharedPath } from '../../build/shared-data.js'
import { kindredJson } from '../support/command'

// Tjong Kim Sang and Buchholz (2000): each part of speech gets its commonest chunk tag.
test('chunks are scored as in the baseline of CoNLL-2000', () => {
  const [train, test] = ['train', 'test'].map((part) =>
    sharedPath('data', 'conll2000', `${part}.txt.gz`),
  )
  const { precision, recall, f } = kindredJson([
    ...['evaluate', '--learner', 'most-frequent-tag', '--train', train, '--test', test],
    ...['--format', 'conll', '--class', '3', '--ignore', '1', '--use', '2'],
  ]).corpus.chunks
  expect([precision, recall, f].map((share) => (100 * share).toFixed(2))).toEqual([
    '72.58',
    '82.14',
    '77.07',
  ])
})
