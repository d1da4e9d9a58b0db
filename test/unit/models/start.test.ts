import { expect, test } from 'vitest'
import { cellOf } from '../../../src/core/data/column'
import { startingTags } from '../../../src/runner/models/start'
import { registry } from '../../support/learning'
import { savedModel } from '../../support/models'

const trained = (text: string) => savedModel('most-frequent-tag', 'text.conll', text)
const startOf = ({ bytes }) => ({ name: 'old', base64: Buffer.from(bytes).toString('base64') })
const tagsOf = ({ given }) => Array.from(given.codes, (_, row) => cellOf(given, row)).join(' ')

test('the jobs of a study share their starting tags, and another model or corpus gets its own', async () => {
  const first = await trained('a\tX\nb\tY\n\na\tX\n')
  const reordered = await trained('a\tX\nb\tY\n\nb\tY\n')
  const retagged = await trained('a\tP\nb\tQ\n\na\tP\n')
  const { dataset } = first.job

  const tags = startingTags(startOf(first), registry, dataset)
  expect(tagsOf(tags)).toBe('X Y X')
  expect(startingTags(startOf(first), registry, structuredClone(dataset))).toBe(tags)
  expect(tagsOf(startingTags(startOf(retagged), registry, dataset))).toBe('P Q P')
  expect(tagsOf(startingTags(startOf(retagged), registry, reordered.job.dataset))).toBe('P Q Q')
})
