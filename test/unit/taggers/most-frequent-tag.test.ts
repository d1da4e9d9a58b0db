import { expect, test } from 'vitest'
import { tag } from '../../support/tagging'
import { testEverySetting } from '../../support/trials'

const learner = 'most-frequent-tag'
const train = 'the/D walk/V | the/D walk/N | the/D walk/N | the/D dog/N | the/D cat/N sleeps/V'

test('a word gets its commonest tag, with the shares of all its tags', async () => {
  const { answers } = await tag({ learner, train, test: 'walk' })
  expect(answers).toEqual([{ predicted: 'N', distribution: { N: 2 / 3, V: 1 / 3 } }])
})

test('an unknown word gets the commonest tag, as does one that nobody has tagged', async () => {
  const { predicted } = await tag({ learner, train: `${train} soundly/`, test: 'fox soundly' })
  expect(predicted).toEqual(['D', 'D'])
})

test('a word that only the dictionary has gets the commonest of its tags', async () => {
  const entries = Object.entries({ fox: ['X', 'V', 'N'], oh: ['X'] })
  const tagging = { dictionary: { name: 'invented', entries } }
  const { predicted } = await tag({ learner, train, test: 'fox oh', tagging })
  expect(predicted).toEqual(['N', 'X'])
})

test('a tag is explained by the counts of its word', async () => {
  const { explain } = await tag({ learner, train, test: 'the walk' })
  const rows = [
    ['N', 2],
    ['V', 1],
  ]
  expect(await explain(1)).toMatchObject([{ title: 'The tags of “walk”', rows }])
})

testEverySetting(learner, {}, async (settings) => {
  return (await tag({ learner, settings, train, test: 'fox' })).predicted
})
