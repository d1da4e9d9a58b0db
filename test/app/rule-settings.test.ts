import { expect, test } from 'vitest'
import { launch, type App } from '../support/app'
import { shown } from '../support/app-models'
import { heading, importFile, sees } from '../support/app-steps'
import { inspector } from '../support/inspecting'
import { scratchFile } from '../support/scratch'

async function openSettings(app: App, label: string) {
  await app.menu('View', 'Models')
  await app.click('Train a model')
  await app.field('Learner').selectOption({ label })
}

test('ranked rules come with the most reliable first, and can be edited', async () => {
  const nouns = [
    ...Array(12).fill(['el,m,s', 'el,n,s', 'el,f,s', 't,m,en', 'k,n,en', 't,f,en', 'k,m,en']),
    ...Array(4).fill(['ing,f,gen']),
  ].flat()
  const app = await launch()
  await importFile(
    app,
    scratchFile('nouns.csv', `end,gender,plural\n${nouns.join('\n')}\n`),
    'plural',
  )
  await openSettings(app, 'C4.5 rules')
  await app.field('Preset').selectOption({ label: 'Most reliable first' })
  await app.click('Train')
  await app.page.getByRole('row', { name: /^1 if end is el, then s 36 / }).waitFor()
  await app.page.getByRole('row', { name: /^2 if end is ing, then gen 4 / }).waitFor()
  await sees(app, /were ranked by \(errors \+ ½\)/)

  await app.click('Edit the rules')
  await app.field('Rule 2 is on').uncheck()
  await app.click('Save as a copy')
  await app.page.getByRole('row', { name: /^2 .*switched off/ }).waitFor()
})

test("TBL tags with transducers when asked to, and shows the machines' states", async () => {
  const sentences = ['the/DT walk/NN ./.', 'a/DT walk/NN ./.', 'we/PR like/VB to/TO walk/VB ./.']
  const app = await launch()
  const stop = await inspector(app)
  await importFile(app, scratchFile('walks.txt', Array(8).fill(sentences).flat().join('\n')), 'tag')
  await openSettings(app, 'TBL')
  await app.field('Tag with transducers').check()
  await app.click('Train')
  await app.field('More views').selectOption({ label: 'States of the transducers' })
  await shown(app, 'States of the transducers', 2, 3, 4).toContainEqual([
    'TO',
    'NN',
    'that token to VB',
  ])
  await heading(app, 'States of the transducers').scrollIntoViewIfNeeded()
  await stop('the states of a transducer')

  await app.click('Apply')
  await app.field('Type or paste').fill('to walk.')
  await shown(app, 'Predictions', 3).toEqual([['TO'], ['VB'], ['.']])
  expect(await app.page.getByText(/applied directly/).count()).toBe(0)
})
