import { expect, test } from 'vitest'
import { inventedCorpus } from '../../support/invented-corpus'
import { tag } from '../../support/tagging'

const [train, unseen] = [inventedCorpus(1, 200), inventedCorpus(2, 80)]
const withColumn = (corpus: string) => corpus.replaceAll(/(\w)\//g, '$1/$1/')

test.each([
  ['the defaults', {}, train, unseen],
  ['every word kept to its tags', { trusted: 1 }, train, unseen],
  ['all words free', { trusted: 0, clues: [] }, train, unseen],
  ['a text of unknown words alone', { trusted: 1 }, train, 'zork/ blip/ Quux/'],
  ['a further column', { lookUp: ['word'] }, withColumn(train), withColumn(unseen)],
])('transducers give the tags of the rules, with %s', async (_, chosen, train, test) => {
  const [direct, transduced] = await Promise.all(
    [false, true].map((transducers) =>
      tag({ learner: 'tbl', settings: { ...chosen, minScore: 1, transducers }, train, test }),
    ),
  )
  expect(direct.details.contextRules).toBeGreaterThan(3)
  expect(transduced.notes).toEqual([])
  expect(transduced.answers).toEqual(direct.answers)
})

/** "walk" is usually a noun, but a verb after "to", and "ran" is a participle before "by". */
const SENTENCES = [
  ...Array(9).fill('the/D walk/N | we/P ran/PAST home/N'),
  ...Array(5).fill('to/TO walk/V'),
  ...Array(4).fill('we/P ran/PART by/BY'),
].join('|')

async function viewsWith(settings) {
  const templates = [['tag-before'], ['tag-after']]
  const chosen = { transducers: true, heldOut: false, trusted: 0, templates, ...settings }
  const { views } = await tag({ learner: 'tbl', settings: chosen, train: SENTENCES, test: 'we/' })
  return Object.fromEntries((await views()).map((view) => [view.title, view]))
}

test('the views say what each state remembers, what it changes and where it leads', async () => {
  const views = await viewsWith({})
  expect(views['Transducers'].rows).toEqual([[1, 1, 2, 3, 5]])
  expect(views['States of the transducers'].rows).toEqual([
    [1, 1, 'Nothing: it starts here', 'anything', 'nothing'],
    [1, 2, 'TO', 'N', 'that token to V'],
    [1, 3, 'PAST', 'BY', 'the token before to PART'],
  ])
  expect(views['Moves of the transducers'].rows).toEqual(
    [1, 2, 3].flatMap((from) => [
      [1, from, 'TO', 2],
      [1, from, 'PAST', 3],
      [1, from, 'anything else', 1],
    ]),
  )
})

test('a token that waits is shown with the tag that its word must be able to have', async () => {
  const { rows } = (await viewsWith({ trusted: 1 }))['States of the transducers']
  expect(rows.map((row) => row.slice(2, 4))).toEqual([
    ['Nothing: it starts here', 'anything'],
    ['TO', 'N'],
    ['PAST (may be PART)', 'BY'],
  ])
})

test('words are named beside tags', async () => {
  const { rows } = (await viewsWith({ templates: [['word-before']] }))['States of the transducers']
  expect(rows[1].slice(2)).toEqual(['any token (word = to)', 'N', 'that token to V'])
})

test('there are no such views without the setting, and no tables without rules', async () => {
  expect(await viewsWith({ transducers: false })).not.toHaveProperty('Transducers')
  expect((await viewsWith({ templates: [] }))['Transducers'].paragraphs).toEqual([
    'There are no contextual rules to compile.',
  ])
})

test('a model without contextual rules opens on those for unknown words, and has no flat curve', async () => {
  const names = [...'abcdefghijkl']
  const corpus = names.map((name) => `${name}on/N ${name}ot/N ${name}ily/R`).join('|')
  const all = await (await tag({ learner: 'tbl', train: corpus, test: 'we/' })).views()
  expect(all.slice(0, 3).map(({ title }) => title)).toEqual([
    'Rules for unknown words',
    'Accuracy as rules for unknown words are added',
    'Contextual rules',
  ])
  expect(all.filter(({ kind }) => kind === 'line-chart')).toHaveLength(1)
})
