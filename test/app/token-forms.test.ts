import { expect, test } from 'vitest'
import { launch } from '../support/app'
import { shown } from '../support/app-models'
import {
  evaluated,
  finding,
  heading,
  importFile,
  sees,
  shownRows,
  shownScores,
} from '../support/app-steps'
import { clickScore } from '../support/dashboard-steps'
import { inspector } from '../support/inspecting'
import { scratchFile } from '../support/scratch'
import { glossed, lemmatised } from '../support/token-forms'

const isTicked = ({ page }, name: string) =>
  page.getByRole('checkbox', { name, exact: true }).isChecked()

test('a treebank’s lemmas start a study with the lemmatiser, and each has its reason', async () => {
  const app = await launch()
  const stop = await inspector(app)
  const file = scratchFile('bank.conllu', lemmatised(40))
  await importFile(app, file, 'LEMMA')
  await heading(app, '120 forms to predict').waitFor()
  await heading(app, '40 sentences').waitFor()
  await stop('sentences of a corpus')
  await app.field('Show all columns, as a table').check()
  await app.page.getByRole('region', { name: 'Rows' }).waitFor()
  expect((await shownRows(app))[2]).toContain('.')

  await app.click('Compare learners')
  await app.click('Show all learners')
  await sees(app, 'Glosser predicts "morph glosses"')
  expect([await isTicked(app, 'Lemmatiser'), await isTicked(app, 'Most frequent tag')]).toEqual([
    true,
    true,
  ])
  await app.field('Folds').fill('2')
  await app.click('Run study')
  expect(await finding(app)).toMatch(/^Lemmatiser got/)
  const { figures } = evaluated(['--learner', 'lemmatiser', '--train', file, '--folds', '2'])
  expect(await shownScores(app)).toContainEqual(['Lemmatiser', ...figures])

  await clickScore(app, 'Accuracy', figures[0])
  await app.page.getByRole('button', { name: 'Why?' }).first().click()
  await heading(app, 'What other words suggest').waitFor()
  await stop('why a word gets its lemma')
})

test('glosses are scored by morph in a study and for a model', async () => {
  const app = await launch()
  const stop = await inspector(app)
  await importFile(app, scratchFile('text.flextext', glossed(40)), 'morph glosses')
  await app.click('Compare learners')
  await app.field('Folds').fill('2')
  await app.click('Run study')
  await finding(app)
  const scored = ['Whole words', 'Morphs', 'Stems', 'Grammatical glosses']
  await shown(app, 'Words and morphs', 0, 1).toEqual(
    ['Glosser', 'Most frequent tag'].flatMap((learner) => scored.map((one) => [learner, one])),
  )
  await heading(app, 'Words and morphs').scrollIntoViewIfNeeded()
  await stop('the scores of glosses')

  await app.menu('View', 'Models')
  await app.click('Train a model')
  await app.click('Train')
  await app.click('Score')
  await shown(app, 'Words and morphs', 1, 4).toEqual(scored.map((one) => [one, '100.00%']))
  await stop('a glosser’s score')
})
