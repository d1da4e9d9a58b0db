import { expect, test } from 'vitest'
import { makeSplit } from '../../src/core/splits/split'
import { openStore } from '../../src/main/store/store'
import { imported, newFile, ROLES, RUN, withStudy, WORDS } from '../support/store'

test.each([
  ['rows', WORDS.replace('Tag,3,-e', 'Tag,3,-s'), ROLES],
  ['roles', WORDS, { ...ROLES, ignored: ['length'] }],
])(
  'a study knows when its dataset has got other %s, and not when it was saved as it was',
  async (_, text, roles) => {
    const { store, words } = await withStudy()
    const other = await imported('word,length,suffix\nBerg,4,-e\n', 'test.csv')
    const id = store.addTestFile(other, 1)
    const addTested = () => {
      const plan = { kind: 'test-file', seed: 1 }
      const split = makeSplit(store.loadDataset(1), plan, other.sheet)
      const datasets = [{ datasetId: 1, testFileId: id, split, notes: [] }]
      store.addStudy({ name: 'Tested', split: plan }, datasets, [RUN])
    }
    const revised = () => store.contents().studies.map(({ datasets }) => datasets[0].isRevised)
    addTested()
    store.replaceDataset(1, words, { roles: ROLES }, [{ ...other, id }])
    store.rename('datasets', 1, 'Nouns')
    expect(revised()).toEqual([undefined, undefined])
    store.replaceDataset(1, await imported(text), { roles }, [{ ...other, id }])
    addTested()
    expect(revised()).toEqual([true, true, undefined])
    store.close()
  },
)

test('a dataset’s new name is in the results of its studies, and is never that of another', async () => {
  const { store, words, studyId } = await withStudy()
  store.addDataset(words, { name: 'Nouns', roles: ROLES })
  store.rename('datasets', 1, 'Nouns')
  store.rename('datasets', 2, 'Nouns')
  expect(store.contents().datasets.map(({ name }) => name)).toEqual(['Nouns (2)', 'Nouns'])
  expect(store.studyResults(studyId).datasets[0].name).toBe('Nouns (2)')
  store.close()
})

test('a corpus is paged by sentences, and a very long one says how much is left out', async () => {
  const store = openStore(newFile())
  const text = `a X\nb Y\n\nc X\n\n${'d Y\n'.repeat(503)}`
  const corpus = await imported(`word tag\n${text}`, 'tagged.conll')
  const id = store.addDataset(corpus, { name: 'Tagged', roles: { class: 'tag', ignored: [] } })
  const { names, total, sentences } = store.datasetSentences(id, { start: 1, count: 5 })
  expect([names, total, sentences.length]).toEqual([['word', 'tag'], 3, 2])
  expect(sentences[0]).toEqual({ words: [['c', 'X']], translation: '' })
  expect([sentences[1].words.length, sentences[1].more]).toEqual([500, 3])
  store.close()
})
