import { expect, test } from 'vitest'
import { tagSentence } from '../../../plugins/statistical/maxent/beam'
import { inventor } from '../../support/invented'
import { inventedCorpus } from '../../support/invented-corpus'
import { tag } from '../../support/tagging'
import { testEverySetting } from '../../support/trials'

const learner = 'maxent'
const tagged = async (train: string, test: string, tagging?) =>
  (await tag({ learner, train, test, tagging })).predicted.join(' ')
const lines = (words: string, sentence: (word: string) => string) =>
  words.split(' ').map(sentence).join('|')

test('a word’s tag follows from what comes before it and after it', async () => {
  const train = 'the/D can/N | we/P can/V | run/V it/P | run/N ends/V |'.repeat(3)
  expect(await tagged(train, 'we can | the can | run ends | run it')).toBe('P V D N N V V P')
})

test('unknown words are guessed from whole characters in any script', async () => {
  const train = lines('𐌰𐌱 𐌲𐌳 𐌴𐌵 𐌶𐌷 𐌸𐌹', (stem) => `${stem}𐍃/N | ${stem}𐌽/V`)
  const { predicted, explain } = await tag({ learner, train, test: '𐌻𐌼𐌽 | 𐌻𐌼𐍃' })
  expect(predicted).toEqual(['V', 'N'])
  const [{ rows }] = await explain(0)
  expect(rows.map(([clue]) => clue)).toContain('last character is “𐌽”')
})

test('capitals and digits count in any script', async () => {
  const train = [
    lines('Київ Одеса Харків Суми', (word) => `${word}/NAME`),
    lines('хата вода сонце ліс', (word) => `${word}/NOUN`),
    lines('١٢ ٣٤٥ ٦ ٧١', (word) => `${word}/NUMBER`),
  ].join('|')
  expect(await tagged(train, 'Ґданськ | ґанок | ٩٨')).toBe('NAME NOUN NUMBER')
})

test('further features are clues', async () => {
  const train = lines('a b c d', (word) => `${word}/x/B ${word}/y/I | ${word}/y/O ${word}/x/B`)
  expect(await tagged(train, 'new/y/ new/x/ new/y/')).toBe('O B I')
})

test('untagged tokens are context, and never become a tag', async () => {
  const train = 'the/ can/N | we/ can/V | nobody/ tagged/ this/ |'.repeat(3)
  const { predicted } = await tag({ learner, train, test: 'we can | the can | this' })
  expect([predicted[1], predicted[3]]).toEqual(['V', 'N'])
  expect(new Set(predicted)).toEqual(new Set(['V', 'N']))
})

test('it keeps to a dictionary, even to a tag that no token has', async () => {
  const train = 'the/D dog/N | the/D cat/N | we/P run/V'
  const entries = [
    ['bark', ['V', 'P']],
    ['ah', ['X']],
    ['oh', ['X', 'Y']],
  ]
  expect(await tagged(train, 'the bark')).toBe('D N')
  const { answers } = await tag({
    learner,
    train,
    test: 'the bark | ah | oh',
    tagging: { dictionary: { name: 'invented', entries } },
  })
  const possible = answers.slice(1).map(({ distribution }) => Object.keys(distribution).sort())
  expect(possible).toEqual([['P', 'V'], ['X'], ['X', 'Y']])
})

test('one token, one sentence and a very long sentence all work', async () => {
  expect(await tagged('a/A', 'a b')).toBe('A A')
  expect(await tagged('the/D dog/N barks/V', 'the dog barks')).toBe('D N V')
  const train = inventedCorpus(1, 40)
  const { predicted } = await tag({ learner, train, test: 'an zo zo zo '.repeat(400) })
  expect(predicted.filter((own, at) => at % 4 === 0 && own === 'D')).toHaveLength(400)
})

test('a sentence gets the same answers alone as among others', async () => {
  const [train, others, own] = [inventedCorpus(1, 60), inventedCorpus(2, 10), inventedCorpus(3, 1)]
  const alone = await tag({ learner, train, test: own })
  const among = await tag({ learner, train, test: `${others}\n${own}` })
  expect(among.answers.slice(-alone.answers.length)).toEqual(alone.answers)
})

test.each([1, 2, 3, 4, 5])('a wide beam sums over every reading (seed %i)', (seed) => {
  const { random, below, times } = inventor(seed)
  const sizes = times(seed + 1, () => 1 + below(3))
  const table = times(sizes.length * 64, () => Float64Array.from(times(3, () => 0.3 + random())))
  const local = (tags: number[], row: number) =>
    table[[-2, -1, 1].reduce((key, offset) => key * 4 + (tags[row + offset] ?? 3), row)]
  const alone = sizes.map((size) => Float64Array.from(times(size, () => 0.5 + random())))
  const supposed = sizes.map(() => 0)
  const scorer = {
    shortlist: ({ row }) => ({
      tags: Int32Array.from(times(sizes[row], (own) => own)),
      probabilities: alone[row],
    }),
    suppose: (row: number, own: number) => (supposed[row] = own),
    probabilities: ({ row }) => local(supposed, row),
  }
  const readings = sizes.reduce(
    (all, size) => all.flatMap((start) => times(size, (own) => [...start, own])),
    [[]],
  )
  const weigh = (some: number[][]) =>
    some.reduce(
      (sum, tags) =>
        sum + tags.reduce((all, own, row) => all * local(tags, row)[own] * alone[row][own], 1),
      0,
    )

  tagSentence(scorer, 0, sizes.length, 100).forEach(({ distribution }, row) => {
    const share = (own: number) =>
      weigh(readings.filter((tags) => tags[row] === own)) / weigh(readings)
    expect(distribution).toEqual(times(sizes[row], (own) => [own, expect.closeTo(share(own), 12)]))
  })
})

test('its views name the clues that it has learned', async () => {
  const train = lines('pa te ki so lu na re vi', (stem) => `an/D ${stem}k/N | an/D ${stem}m/V`)
  const settings = { commonWords: 10 }
  const { views, explain } = await tag({ learner, settings, train, test: 'an zuk' })
  const [clues] = await views()
  const strongest = clues.rows.slice(0, 2).map(([clue, own]) => `${clue}: ${own}`)
  expect(strongest.sort()).toEqual(['last character is “k”: N', 'last character is “m”: V'])
  expect((await explain(0))[0].note).toBe('This word can have only one tag.')
  const [{ columns, rows }] = await explain(1)
  expect([columns[1], rows[0][0]]).toEqual(['N', 'last character is “k”'])
})

testEverySetting(
  learner,
  {
    passes: { values: [1, 2] },
    dropout: { values: [0, 0.5] },
    commonWords: { values: [1, 50] },
    beam: { values: [1, 16] },
  },
  async (settings) =>
    (await tag({ learner, settings, train: inventedCorpus(1, 60), test: inventedCorpus(2, 20) }))
      .answers,
)
