import { expect, test } from 'vitest'
import { lemmatiser } from '../../../plugins/lemmas/lemmatiser'
import { manifest } from '../../../plugins/lemmas/manifest'
import { textColumn } from '../../../src/core/data/column'
import { seededRandom } from '../../../src/core/random'
import { UNTAGGED } from '../../../src/sdk'
import { corpusOf } from '../../support/tagging'
import { stemsOf } from '../../support/token-forms'

const DEFAULTS = Object.fromEntries(
  Object.entries(manifest.learners[0].settings).map(([key, setting]) => [key, setting.default]),
)
const context = () => ({ random: seededRandom(1), progress() {} })
const STEMS = stemsOf(60)

function dataOf(text: string) {
  const { rows, columns, sentenceStarts } = corpusOf(text)
  const classes = columns.at(-1)
  const codes = classes.codes.map((code) => (classes.values[code] ? code : UNTAGGED))
  return { rows, sentenceStarts, features: columns.slice(0, -1), classes: { ...classes, codes } }
}

const itemsOf = (text: string) => dataOf(text.replace(/[^\s|]+/g, '$&/_'))
const trained = (text: string, settings = {}) =>
  lemmatiser.train(dataOf(text), { ...DEFAULTS, ...settings }, context())
const ranked = (model, text: string, more = {}) =>
  [...lemmatiser.predict(model, { ...itemsOf(text), ...more }, context())].map(({ forms }) => forms)
const lemmas = (model, text: string) => ranked(model, text).map(([[lemma]]) => lemma)
const each = (sentence: (stem: string) => string) => STEMS.map(sentence).join('|')
const capital = (word: string) => word[0].toUpperCase() + word.slice(1)

test.for([
  ['a suffix', (stem) => `${stem}ies/${stem}y ${stem}/${stem}`, 'wuggies wug', ['wuggy', 'wug']],
  [
    'a prefix',
    (stem) => `wa${stem}/m${stem} vi${stem}/ki${stem}`,
    'wazuri vizuri',
    ['mzuri', 'kizuri'],
  ],
  ['a circumfix', (stem) => `ge${stem}t/${stem}en`, 'gewurft', ['wurfen']],
  ['an inner vowel', (stem) => `${stem}ü${stem[0]}e/${stem}u${stem[0]}`, 'xyrüfe', ['xyruf']],
  ['a change in Hangul', (stem) => `${stem}간/${stem}가다`, '나산', ['나사다']],
  ['a change in Gothic', (stem) => `${stem}𐌰/${stem}𐌱`, '𐌲𐌳𐌰', ['𐌲𐌳𐌱']],
])('it undoes %s in new words', ([, sentence, words, expected]) => {
  expect(lemmas(trained(each(sentence)), words)).toEqual(expected)
})

test('a capital stays on a name, and goes from the start of a sentence', () => {
  const model = trained(
    each((stem) => `${capital(stem)}s/${stem} of/of ${capital(stem)}ka/${capital(stem)}k`),
  )
  expect(lemmas(model, 'Wugs of Zorka')).toEqual(['wug', 'of', 'Zork'])
})

test('a new word prefers a lemma that other words have', () => {
  const model = trained(
    each((stem) => {
      const lemma = stem + (stem.charCodeAt(2) % 2 ? 'a' : 'o')
      return `${stem}i/${lemma} ${stem}um/${lemma}`
    }) + '| wugum/wugo zorum/zora',
  )
  expect(lemmas(model, 'wugi zori')).toEqual(['wugo', 'zora'])
})

test('the neighbours choose among a word’s lemmas, unless they are switched off', () => {
  const text = each((stem) => `${stem}/${stem} the/the saw/saw | ${stem}/${stem} we/we saw/see`)
  const asked = 'x the saw | x we saw'
  const saws = (model) => lemmas(model, asked).filter((_, at) => at % 3 === 2)
  expect(saws(trained(text))).toEqual(['saw', 'see'])
  expect(new Set(saws(trained(text, { neighbours: false }))).size).toBe(1)
})

test('further features choose the change', () => {
  const model = trained(
    each((stem) => `${stem}i/N/${stem}a | ${stem}li/V/${stem}len | ${stem}li/N/${stem}la`),
  )
  expect(lemmas(model, 'wugli/N | wugli/V')).toEqual(['wugla', 'wuglen'])
})

test('it is unsure where nothing decides, and leaves room for a lemma that it cannot make', () => {
  const stems = stemsOf(400, 3)
  const text = stems.map((stem, at) => `${stem}i/${[`${stem}a`, `${stem}o`, `${at}`][at % 3]}`)
  const model = trained(text.join('|'))
  const offers = ranked(
    model,
    stemsOf(50, 4)
      .map((stem) => `${stem}i`)
      .join('|'),
  )
  const mean = (of) => offers.reduce((sum, forms) => sum + of(forms), 0) / offers.length
  expect(mean(([[, share]]) => share)).toBeLessThan(0.45)
  expect(mean((forms) => forms.reduce((sum, [, share]) => sum + share, 0))).toBeCloseTo(2 / 3, 0.8)
})

test('any text is a word or a lemma, and a token without a lemma is only context', () => {
  const words = ['__proto__', 'constructor', '#', 'NA', 'שלום', '字', 'İ', 'x'.repeat(5000)]
  const sentence = words.map((word, at) => `${word}/${words.at(-1 - at)}`).join(' ')
  const model = trained(`${sentence} bare/ | ${sentence}`)
  expect(lemmas(model, `${words.join(' ')} toString bare`)).toEqual([
    ...words.toReversed(),
    'toString',
    'bare',
  ])
})

test('further examples teach a word, its lemma and its change, and leave the first model alone', () => {
  const model = trained(each((stem) => `${stem}s/${stem} ${stem}/${stem}`))
  const before = structuredClone(model)
  const lesson = ['went/go', ...['blick', 'frop', 'snarf'].map((stem) => `${stem}ed/${stem}`)]
  const taught = lemmatiser.withExamples(model, dataOf(lesson.join('|')), context())
  expect(lemmas(model, 'went wugged')).toEqual(['went', 'wugged'])
  expect(lemmas(taught, 'went')).toEqual(['go'])
  expect(ranked(taught, 'wugged')[0].map(([lemma]) => lemma)).toContain('wugg')
  expect(model).toEqual(before)
})

test('it agrees with a lemma that is settled', () => {
  const model = trained(each((stem) => `${stem}s/${stem}`))
  const annotation = [textColumn('tag', ['other', ''])]
  expect(ranked(model, 'wugs zors', { annotation }).map(([[lemma]]) => lemma)).toEqual([
    'other',
    'zor',
  ])
})

test('it shows its changes and ambiguous words, and why a word gets its lemma', () => {
  const model = trained(
    `${each((stem) => `${stem}ies/${stem}y`)} | saw/see saw/saw saw/see wugy/wugy`,
  )
  const [changes, , ambiguous] = lemmatiser.views(model, context())
  expect(changes.rows[0].slice(0, 2)).toEqual(['…ies → …y', new Set(STEMS).size])
  expect(ambiguous.rows).toEqual([['saw', 3, 'see (2), saw (1)']])
  const [recalled] = lemmatiser.explain(model, itemsOf('saw'), context(), 0)
  expect(recalled.rows.map((row) => row.slice(0, 2)).toSorted()).toEqual([
    ['saw', 1],
    ['see', 2],
  ])
  const [suggested] = lemmatiser.explain(model, itemsOf('a wugies'), context(), 1)
  expect(suggested.rows[0]).toEqual([
    'wugy',
    expect.any(Number),
    '…ies → …y',
    expect.any(String),
    'wugy',
  ])
})
