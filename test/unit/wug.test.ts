import { expect, test } from 'vitest'
import { RECIPE_VERSION } from '../../src/core/recipes/recipe'
import { probabilityOf } from '../../src/core/wug/answers'
import { answerNonceWords, runWugTest } from '../../src/runner/models/wug'
import { buildDataset } from '../../src/runner/recipes/datasets'
import { planRun } from '../../src/runner/run'
import { registry } from '../support/learning'

const fileOf = (name: string, text: string) => ({
  source: { name, bytes: Buffer.from(text.replaceAll(' ', '\n')) },
  reading: { header: true },
})
/** After t, three plurals in four take -en; after r all take -s; after k half do. */
const NOUNS =
  'word,plural bat,baten mat,maten rat,raten hat,hats bar,bars car,cars rak,raken tak,taks'
const STEPS = [
  { step: 'words', options: { word: 'word', answer: 'plural', classes: 'change', last: 1 } },
]

async function learning({ nouns = NOUNS, steps = STEPS } = {}) {
  const file = fileOf('nouns.csv', nouns)
  const { dataset } = await buildDataset({
    file,
    others: {},
    steps,
    roles: steps.length > 0 ? {} : { class: 'plural' },
  })
  return {
    name: 'Test',
    jobs: [
      { registry, ...planRun(registry, 'ib1', { ties: 'commonest' }, dataset), dataset, seed: 1 },
    ],
    training: {
      file,
      others: {},
      recipe: steps.length > 0 ? { version: RECIPE_VERSION, steps } : undefined,
    },
  }
}

async function wug(responses: string | object, design = {}, data = {}) {
  const { report } = await runWugTest(
    {
      ...(await learning(data)),
      file: typeof responses === 'string' ? fileOf('people.csv', responses) : responses,
      design: { inputs: { word: 'nonce' }, answer: 'said', isWritten: true, ...design },
    },
    () => {},
  )
  const rowsOf = (title: string) =>
    report.blocks
      .find((block) => block.title === title)
      .rows.map((row) => row.map(({ text, value }) => value ?? text))
  return {
    report,
    probabilities: rowsOf('Probabilities'),
    correlations: rowsOf('Correlation with people'),
  }
}

test('written answers are set beside the probabilities of the classes that make them', async () => {
  const { probabilities, correlations } = await wug(
    'nonce,said wut,wuten wut,wuts wur,wurs wuk,wuken wuk,wuken wuk,wuks wuk,wek',
  )
  expect(probabilities).toEqual([
    ['wut', 'wuten', 0.5, 0.75],
    ['wut', 'wuts', 0.5, 0.25],
    ['wur', 'wurs', 1, 1],
    ['wur', 'wuren', 0, 0],
    ['wuk', 'wuken', 0.5, 0.5],
    ['wuk', 'wuks', 0.25, 0.5],
    ['wuk', 'wek', 0.25, 0],
  ])
  // All answers share their words, so only the single classes are tested.
  expect(correlations[0].slice(2, 6)).toEqual([7, expect.closeTo(0.83793, 5), '–', '–'])
  expect(correlations[1].slice(2, 4)).toEqual([3, expect.closeTo(11 / 14, 9)])
})

test('counts become shares, and ratings are averaged without answers that nobody rated', async () => {
  const responses = 'nonce,said,n wut,wuten,6 wut,wuts,1 wut,wuts,1 wur,wurs,4 wuk,,3'
  const humanAs = async (is: string) =>
    (await wug(responses, { figure: { column: 'n', is } })).probabilities.map((row) => row[2])
  expect(await humanAs('count')).toEqual([0.75, 0.25, 1, 0])
  expect(await humanAs('rating')).toEqual([6, 1, 4])
})

test('choices among classes need no recipe, and an answer that is no class is named', async () => {
  const table = { nouns: 'word,plural t,en t,en t,s t,en r,s', steps: [] }
  const { probabilities, report } = await wug(
    'nonce,said t,en t,eren r,s',
    { isWritten: false },
    table,
  )
  expect(probabilities.slice(0, 3)).toEqual([
    ['t', 'en', 0.5, 0.75],
    ['t', 'eren', 0.5, 0],
    ['t', 's', 0, 0.25],
  ])
  expect(report.blocks[0].paragraphs.join()).toContain(
    'no classes of the dataset, so every model gives them 0: eren',
  )
  await expect(wug('nonce,said t,x', { isWritten: false }, table)).rejects.toThrow(
    'none of its answers (x)',
  )
})

test('names of classes are not taken for written words', async () => {
  await expect(wug('nonce,said wut,+en wur,+s')).rejects.toThrow(
    'no model can make any of its answers',
  )
})

test('a rating that is no number is refused with its line', async () => {
  await expect(
    wug('nonce,said,n wut,wuts,3 wur,wurs,good', { figure: { column: 'n', is: 'rating' } }),
  ).rejects.toThrow(/line 3.*"good" in "n" is not a number/)
})

test("a word's probability sums over every way in which its letters can make it", () => {
  const either = new Map([
    ['a', 0.75],
    ['', 0.25],
  ])
  const word = {
    items: [either, either],
    spell: (classes) => classes.join(''),
    leadsTo: (start, answer) => answer.startsWith(start),
  }
  expect(['aa', 'a', 'b'].map((answer) => probabilityOf(word, answer))).toEqual([9 / 16, 6 / 16, 0])
})

test('responses from several files keep to their own words, though they share line numbers', async () => {
  const files = [fileOf('a.csv', 'nonce,said wut,wuten'), fileOf('b.csv', 'nonce,said wur,wurs')]
  const source = { name: 'people', files: files.map(({ source }) => source) }
  const { probabilities } = await wug({ source, reading: { header: true } })
  expect(probabilities).toContainEqual(['wut', 'wuten', 1, 0.75])
  expect(probabilities).toContainEqual(['wur', 'wurs', 1, 1])
})

test('without responses, each word gets the answer of the model and its probability', async () => {
  const nouns = `${NOUNS} man,men`
  const request = { ...(await learning({ nouns })), given: 'wut\nwur\nwan\nwun' }
  const { report } = await answerNonceWords(request, () => {})
  expect(report.blocks.at(-1).rows.map((row) => row.map(({ text }) => text))).toEqual([
    ['wut', 'wuten', '0.7500'],
    ['wur', 'wurs', '1.0000'],
    ['wan', 'wen', '1.0000'],
    ['wun', 'a>e (does not fit)', '–'],
  ])
})
