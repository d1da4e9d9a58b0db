import { expect, test } from 'vitest'
import { stretchesOf, tagHeldOut, wordTagsOutside } from '../../../plugins/library/tagging/held-out'
import { countWordTags } from '../../../plugins/library/tagging/word-tags'
import { UNTAGGED } from '../../../src/sdk'
import { range } from '../../../src/core/data/column'
import { labelledRows } from '../../../src/core/data/dataset'
import { cutCorpusParts } from '../../../src/core/splits/corpus-parts'
import { corpusOf } from '../../support/tagging'

function trainingOf(text: string, dictionary?) {
  const dataset = corpusOf(text)
  const [train, test] = [labelledRows(dataset, 0, dataset.rows), range(0, 0)]
  return cutCorpusParts(dataset, { train, test, heldOut: test, dictionary }).training
}

test('stretches are whole sentences, share the tagged tokens, and each have some', () => {
  const starts = (text: string, count: number) =>
    stretchesOf(trainingOf(text), count).map(({ start }) => start)
  expect(starts('a/A b/B | c/ d/ e/ | a/A | b/B | c/C d/D', 3)).toEqual([0, 2, 7])
  expect(starts('a/ | a/A b/B c/C | d/ | e/E | f/', 10)).toEqual([0, 4])
  expect(starts('a/A b/B', 5)).toEqual([0])
})

test('the other stretches know of the words what the corpus would without this one', () => {
  const text = 'a/A b/B a/C | a/B b/A c/ | a/C b/A a/A | d/D a/B b/B'
  const data = trainingOf(text, [['z', ['Z', 'B']]])
  const known = [...wordTagsOutside(data, stretchesOf(data, 4))]
  expect(known.length).toBeGreaterThan(2)
  for (const { start, end, wordTags } of known) {
    const codes = data.classes.codes.slice().fill(UNTAGGED, start, end)
    expect(wordTags).toEqual(countWordTags({ ...data, classes: { ...data.classes, codes } }))
  }
})

test('a tagger is trained on the rest as if that were the whole corpus', () => {
  const dictionary = [['z', ['Z', 'B']]]
  const seen = {}
  const tagger = {
    train: (data) => Object.assign(seen, { data }),
    predict(_, items) {
      Object.assign(seen, { items })
      return [1, 0].map((label) => ({ label, distribution: [[label, 1]] }))
    },
  }
  const data = trainingOf('a/A | new/N b/B | b/B c/ | a/A', dictionary)
  const answers = [...tagHeldOut(tagger, data, { start: 1, end: 3 })]

  expect(seen.data).toEqual(trainingOf('a/A | b/B c/ | a/A', dictionary))
  expect(seen.items.features[0]).toMatchObject({
    values: ['a', 'b', 'c', 'new'],
    codes: Int32Array.of(3, 1),
  })
  expect([...seen.items.sentenceStarts]).toEqual([0, 2])
  expect(answers).toEqual([2, 0].map((label) => ({ label, distribution: [[label, 1]] })))
})
