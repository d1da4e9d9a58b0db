import { expect, test } from 'vitest'
import { whole } from '../../src/core/wording'
import { launch } from '../support/app'
import { shown } from '../support/app-models'
import { evaluated, finding, importFile, sees, tickLearners } from '../support/app-steps'
import { lastSounds } from '../support/phonology'
import { scratchFile } from '../support/scratch'

test('soft families are a preset of FAMBL, with stored values and an account of their vote', async () => {
  const sounds = scratchFile('sounds.csv', lastSounds(200))
  const app = await launch()
  await importFile(app, sounds, 'suffix')
  await tickLearners(app, 'FAMBL')
  const fambl = app.page.getByRole('listitem', { name: 'FAMBL', exact: true })
  await fambl.getByText('Settings: the defaults').first().click()
  const distance = fambl.getByLabel('Distance between values', { exact: true })
  await distance.waitFor()
  await fambl.getByLabel('Preset', { exact: true }).selectOption({ label: 'Soft families' })
  await distance.waitFor({ state: 'hidden' })
  await app.click('Run study')
  await finding(app)
  const { figures, folds } = evaluated([
    ...['--learner=fambl', '--preset=soft'],
    ...['--train', sounds, '--folds=10'],
  ])
  const stored = folds.reduce((sum, { details }) => sum + details.storedValues, 0) / 10
  const row = (await app.table('Accuracy')).find(([label]) => label.startsWith('FAMBL'))
  expect(row.slice(1, 4)).toEqual(figures)
  expect(row.at(-2)).toBe(whole(stored))

  await app.menu('View', 'Models')
  await app.click('Train a model')
  await app.field('Learner').selectOption({ label: 'FAMBL' })
  await app.field('Preset').selectOption({ label: 'Soft families' })
  await app.click('Train')
  await sees(app, 'Every family votes for its class.')
  await app.click('Apply')
  await app.field('Type or paste').fill('a,p')
  await shown(app, 'Predictions', 2, 3).toEqual([['p', 't']])
  await app.page.getByRole('button', { name: 'Why?' }).click()
  await shown(app, 'Families that voted', 0).toContainEqual(['This item'])
  expect((await app.table('From votes to probabilities'))[0][0]).toBe('t')
})
