import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { launch, PATIENCE, type App } from '../support/app'
import { call, chosen, openProject } from '../support/app-calls'
import { train } from '../support/app-models'
import { addStep, chooseFile, importFile, sees, shownRows } from '../support/app-steps'
import { releasedText } from '../support/fixtures'
import { scratchFile, scratchFolder } from '../support/scratch'

const ALL = { start: 0, count: 100 }
const CORPUS = `we/P ca/AUX n't/PART go/V ./Z|Tôi/P có thể/AUX gặp/V gia đình/N|他/P 在/ADV 找/V 什麼/N ？/Z`

test('texts in any script are cut as the corpus was, and keep their own characters', async () => {
  const corpus = CORPUS.replace(/\/(\w+) ?/g, '\t$1\n').replaceAll('|', '\n')
  const app = await launch()
  await importFile(app, scratchFile('mixed.conll', corpus), 'column 2')
  await train(app, 'Most frequent tag')
  await app.click('Tag a text')
  const text =
    'We can’t go.\n\nTôi có thể gặp gia đình.\n\n他在找什麼？ฉันชอบกินข้าว\n\nՆա գնաց։ Մենք եկանք։\n\nوہ گیا۔ تم آئے؟'
  await app.pick(scratchFile('new.txt', text))
  await app.click('Choose a file…')
  await app.click('Tag this text')
  for (const token of ['n’t PART', 'có thể AUX', '在 ADV', /^ชอบ /, /^եկանք /])
    await app.page.getByRole('button', { name: token, exact: true }).waitFor()
  expect(await app.page.getByRole('listitem', { name: /^Sentence \d/ }).count()).toBe(8)

  await app.click('Apply')
  await app.field('Type or paste').fill('we can’t')
  await expect
    .poll(async () => (await app.table('Predictions')).join('|'), PATIENCE)
    .toMatch(/n’t[^|]*PART|PART[^|]*n’t/)
})

test('a folder is imported without its picture, which is named', async () => {
  const folder = join(scratchFolder(), 'tales')
  mkdirSync(folder)
  scratchFile('1.txt', 'the/DT ox/NN ran/VB\n', folder)
  scratchFile('2.txt', 'a/DT fox/NN hid/VB\n', folder)
  scratchFile('speaker.png', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0), folder)
  const app = await launch()
  await chooseFile(app, folder)
  await sees(app, 'passed over 1 file with no text or table that Kindred reads: tales/speaker.png.')
  await sees(app, '6 rows')
})

test('a recipe leaves the encoding with its file, and a test file starts from it', async () => {
  const nouns = 'noun,gender,plural\nTrüppchen,n,-\nHund,m,-e\nMaus,f,-e\n'
  const firstCell = (app: App) =>
    expect.poll(async () => (await shownRows(app))[0]?.join(), PATIENCE)
  const app = await launch()
  await chooseFile(app, scratchFile('old.csv', Buffer.from(nouns, 'latin1')))
  await app.field('Encoding').selectOption('Western (Windows, Latin-1)')
  await firstCell(app).toContain('Trüppchen')
  await app.click('Recipe')
  await addStep(app, 'Fold case')
  await firstCell(app).toContain('trüppchen')
  const recipe = join(scratchFolder(), 'recipe.json')
  await app.pick(recipe)
  await app.click('Save it…')
  await sees(app, 'Saved the recipe')
  expect(readFileSync(recipe, 'utf8')).not.toContain('1252')
  await app.field('Class').selectOption('plural')
  await app.click('Import')

  await app.pick(scratchFile('more.csv', Buffer.from('NOUN,Gender,Plural\nTür,f,-en\n', 'latin1')))
  await app.click('Import a test file…')
  await firstCell(app).toContain('Tür')
  expect(await app.field('Encoding').locator(':checked').innerText()).toContain('Western (Windows')
  await app.click('Import')
  await sees(app, 'more.csv')

  const saved = {
    ...JSON.parse(readFileSync(recipe, 'utf8')),
    reading: { encoding: 'windows-1252' },
  }
  await chooseFile(app, scratchFile('new.csv', nouns))
  await app.click('Recipe')
  await app.pick(scratchFile('earlier.json', JSON.stringify(saved)))
  await app.click('Open a recipe…')
  await firstCell(app).toContain('trüppchen')
})

test('a released project keeps its tokens, the tags on them, and its way of cutting', async () => {
  const app = await launch()
  const bytes = gunzipSync(readFileSync(releasedText('project.kindred.gz')))
  await openProject(app, scratchFile('old.kindred', bytes))
  const tagged = async (textId: number) => {
    const { sentences, lines } = await call(app, 'texts.page', { textId, modelId: 1, ...ALL })
    const spell = ({ word, settled, suggestions }) =>
      `${word}/${settled[lines[0]] || suggestions[0][0].tag}`
    return sentences.map(({ tokens }) => `${tokens.map(spell).join(' ')}\n`).join('')
  }
  const recorded = readFileSync(releasedText('tagged.txt'), 'utf8')
  expect(await tagged(1)).toBe(
    recorded.replace('30/V', '30/MINUTES').replace('example/V', 'example/HOST'),
  )
  const given = await chosen(app, releasedText('text.txt'))
  expect(await tagged(await call(app, 'texts.add', { modelId: 1, given }))).toBe(recorded)

  const dataset = { datasetId: 2 }
  const rows = await call(app, 'data.rows', { ...dataset, ...ALL })
  await call(app, 'data.revise', {
    ...dataset,
    pipeline: await call(app, 'data.pipeline', dataset),
  })
  expect(await call(app, 'data.rows', { ...dataset, ...ALL })).toEqual(rows)

  await app.click('Data')
  await app.field('Dataset').selectOption({ label: 'text.txt' })
  await app.click('Change the recipe…')
  await app.click('File')
  await app.page.getByText('No title lines').click()
  await app.field('Cut text as Kindred 0.1.0 did').uncheck()
  await expect.poll(async () => (await shownRows(app)).join(), PATIENCE).toContain('10:30')
})
