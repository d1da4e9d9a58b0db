import { join } from 'node:path'
import { expect, test } from 'vitest'
import { launch, PATIENCE, type App } from '../support/app'
import { shown, train } from '../support/app-models'
import {
  addStep,
  chooseFile,
  evaluated,
  finding,
  heading,
  importFile,
  sees,
  shownRows,
  shownScores,
} from '../support/app-steps'
import { lastSounds, OWN_TABLE, voicingWords } from '../support/phonology'
import { scratchFile, scratchFolder } from '../support/scratch'
import { resultsOfFile } from '../support/studies'

const shownColumns = ({ page }: App) =>
  expect.poll(async () => (await page.getByRole('columnheader').allInnerTexts()).join(), PATIENCE)

/** The boxes' cells under the feature `final`, a line for each. */
const shownFinals = ({ page }: App) =>
  expect.poll(async () => {
    const table = page.getByRole('table', { name: 'Boxes' })
    const at = (await table.getByRole('columnheader').allInnerTexts()).indexOf('final')
    return (await table.locator(`tbody td:nth-child(${at + 1})`).allInnerTexts()).join('\n')
  }, PATIENCE)

async function chooseDistances({ page, click }: App, file: string) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    click('Choose a file of distances…'),
  ])
  await chooser.setFiles(file)
}

test('words become features, Kindred’s and then the user’s own, as the command makes them', async () => {
  const words = scratchFile('words.csv', `${voicingWords(80)}b a ж,d\n`)
  const app = await launch()
  await chooseFile(app, words)
  await app.click('One instance for each word')
  await app.field('Last segments').fill('1')
  await addStep(app, 'Phonological features')
  await shownColumns(app).toContain('segment -1 [voice]')
  await sees(app, 'Segments with no known features')
  expect((await shownRows(app))[0]).toContain('+')

  await addStep(app, 'Use your own feature table')
  const own = scratchFile('own.csv', OWN_TABLE)
  await app.pick(own)
  await app.click('Choose a file…')
  await shownColumns(app).toContain('segment -1 [hard]')
  await shownColumns(app).not.toContain('[voice]')
  const recipe = join(own, '..', 'recipe.json')
  await app.pick(recipe)
  await app.click('Save it…')
  await sees(app, 'Saved the recipe')
  await app.click('Import')
  await heading(app, 'words.csv').waitFor()

  await app.click('Studies')
  await app.page.getByRole('checkbox', { name: 'IB1', exact: true }).check()
  await app.click('Run study')
  await finding(app)
  const { figures } = evaluated([
    '--learner=ib1',
    '--train',
    words,
    '--recipe',
    recipe,
    '--folds=10',
  ])
  expect(await shownScores(app)).toContainEqual(['IB1', ...figures])

  const place = scratchFolder()
  await app.click('Studies')
  await app.click('Export')
  await app.pick(place)
  await app.click('Export the study folder…')
  await sees(app, 'Saved the study')
  const [exported] = (await resultsOfFile(join(place, 'Study 1', 'study.json'))).datasets
  expect(exported.dataset.provenance.featureTable.features).toEqual(['hard', 'vowel'])
})

test('a box names its natural class, and can still be edited and followed to its instances', async () => {
  const app = await launch()
  await importFile(app, scratchFile('sounds.csv', lastSounds(120)), 'suffix')
  await train(app, 'BNGE')
  await shownFinals(app).toMatch(/^\[−voice\] \{/m)
  await app.click('Instances of box 1')
  await app.page.getByRole('table', { name: 'Covered instances' }).waitFor()
  await app.click('Close')
  await app.click('Edit the boxes')
  await app.field('Box 1 is on').uncheck()
  await app.click('Save as a copy')
  await sees(app, '(switched off)')
})

test('distances from a file give what --matrixin gives, in the form and from a pasted line', async () => {
  const sounds = scratchFile('sounds.csv', lastSounds(120))
  const matrix = scratchFile(
    'distances',
    'Feature 2\n[p,\tb] 0.1\n[t,\td] 0.1\n[s,\tm] 2\n',
    scratchFolder(),
  )
  const line = `-mM -k2 -c1 --matrixin=${matrix}`
  const app = await launch()
  await importFile(app, sounds, 'suffix')
  await app.click('Studies')
  await app.click('Paste a TiMBL line')
  await app.field('TiMBL line').fill(line)
  await app.click('Add this learner')
  await chooseDistances(app, matrix)
  await sees(app, 'matrices=final:3 pairs')

  await app.page.getByText('matrices=final:3 pairs').click()
  await app.page.getByText('Rarely changed').filter({ visible: true }).click()
  await app.click('Remove the distances for final')
  await chooseDistances(app, sounds)
  await app.alert('sounds.csv, line 1: this line should be a heading')
  await chooseDistances(app, matrix)
  await sees(app, 'matrices=final:3 pairs')
  await app.click('Run study')
  await finding(app)
  const data = ['--train', sounds, '--folds=10']
  const { figures } = evaluated([`--timbl=${line}`, ...data])
  expect(figures).not.toEqual(evaluated(['--timbl=-mM -k2', ...data]).figures)
  expect((await shownScores(app)).map((row) => row.slice(1))).toContainEqual(figures)
})

test('FAMBL with the distance by features places a new sound, and a class is named with its exception', async () => {
  const app = await launch()
  // Here s takes the suffix of the voiced sounds.
  await importFile(
    app,
    scratchFile('sounds.csv', lastSounds(200).replaceAll(',s,t', ',s,d')),
    'suffix',
  )
  await train(app, 'BNGE')
  await shownFinals(app).toMatch(/^\[−voice\] \(without s\) \{/m)

  await app.click('All models')
  await app.click('Train a model')
  await app.field('Learner').selectOption({ label: 'FAMBL' })
  await app.field('Distance between values').selectOption({ label: 'Phonological features' })
  await app.click('Train')
  await heading(app, 'FAMBL (metric=phonological) on sounds').waitFor()
  await app.click('Apply')
  await app.field('Type or paste').fill('a,pʰ\na,ɱ')
  await shown(app, 'Predictions', 2, 3).toEqual([
    ['pʰ', 't'],
    ['ɱ', 'd'],
  ])
})
