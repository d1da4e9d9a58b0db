import assert from 'node:assert/strict'
import { test } from 'node:test'
import { predict } from './testing.js'

const train = [
  ['ending', 'gender', 'plural'],
  ['ung', 'f', '-en'],
  ['heit', 'f', '-en'],
  ['o', 'n', '-s'],
  ['o', 'm', '-s'],
]

test('gives a new noun the plural of the nouns that are like it', () => {
  const items = [
    ['keit', 'f', '-en'],
    ['o', 'n', '-s'],
  ]
  assert.deepEqual(predict('LEARNER-ID', train, items), ['-en', '-s'])
})
