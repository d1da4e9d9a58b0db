import { expect, test } from 'vitest'
import { launch, PATIENCE, type App } from '../support/app'
import { chooseFile, finding, heading, sees, tickLearners } from '../support/app-steps'
import { endings, GREEK } from '../support/endings'

async function trained(learner: string) {
  const app = await launch()
  await chooseFile(app, endings(GREEK))
  await app.click('One instance for each word')
  await app.field('Last segments').fill('2')
  await app.click('Import')
  await heading(app, 'endings.csv').waitFor()
  await train(app, learner)
  return app
}

async function train(app: App, label: string) {
  await app.menu('View', 'Models')
  await app.click('Train a model')
  await app.field('Learner').selectOption({ label })
  await app.click('Train')
}

test('boxes read in columns, lead to their instances and are edited by their own name', async () => {
  const app = await trained('BNGE')
  const [[, , last, suffix, example]] = await app.table('Boxes')
  expect(last).toMatch(/^\{(\p{sc=Greek},)+\p{sc=Greek}\}$/u)
  expect(last).toContain(example.at(-1))
  await app.field('Filter Boxes').fill(example)
  await sees(app, /1 of\s+3 boxes/)
  await app.click('Instances of box 1')
  const classes = (await app.table('Covered instances')).map((row) => row.at(-1))
  expect(new Set(classes)).toEqual(new Set([suffix.split('\n')[0]]))
  await app.click('Close')

  await app.click('Edit the boxes')
  await app.field('Box 1 is on').uncheck()
  expect(await app.page.locator('main').innerText()).not.toMatch(/\brules?\b/i)
  await app.click('Save as a copy')
  await app.page.getByRole('button', { name: 'Edit the boxes' }).waitFor()
  await expect
    .poll(async () => (await app.table('Boxes'))[0][3], PATIENCE)
    .toContain('switched off')
})

test('a value class is named by keyboard, joins the recipe, and a study says where it was found', async () => {
  const app = await trained('PEBLS')
  await app.field('More views').selectOption({ label: 'Value classes: segment -1' })
  await app.page
    .getByRole('img', { name: /^Dendrogram: Value classes/ })
    .getByText('α')
    .waitFor()
  await app.page.getByRole('button', { name: /^Name \{[αειου,]{9}\}$/ }).press('Enter')
  await app.field('Name').waitFor()
  await app.page.keyboard.type('vowel')
  await app.page.keyboard.press('Enter')
  await heading(app, 'Change endings.csv').waitFor()
  await app.page.getByRole('columnheader', { name: /segment -1 \(vowel\)/ }).waitFor()
  await app.click('Save changes')
  await heading(app, 'endings.csv').waitFor()

  await tickLearners(app, 'IB1')
  await app.click('Run study')
  expect(await finding(app)).toContain('The value class “vowel” was found with the help of')
})
