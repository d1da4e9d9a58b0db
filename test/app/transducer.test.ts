import { expect, test } from 'vitest'
import { launch } from '../support/app'
import { shown, train } from '../support/app-models'
import { finding, heading, sees, shownScores, startWith } from '../support/app-steps'
import { inflected } from '../support/forms'
import { inspector } from '../support/inspecting'
import { scratchFile } from '../support/scratch'

test('an edit transducer shows its changes, and gives the reason for each edit of a new word', async () => {
  const app = await launch()
  const stop = await inspector(app)
  await startWith(app, scratchFile('verbs', inflected()))
  await app.click('Import')
  await heading(app, '380 forms to predict').waitFor()
  await train(app, 'Edit transducer')
  await heading(app, 'Patterns').waitFor()
  expect(await app.page.getByRole('button', { name: 'Effects', exact: true }).count()).toBe(0)
  await stop('the patterns of an edit transducer')
  expect((await app.table('Patterns')).map((row) => row.slice(0, 2))).toContainEqual([
    'N;NOM;PL',
    '… +ar',
  ])

  await app.click('Paradigm')
  await app.field('Lemma').fill('pal')
  await app.field('Probabilities').uncheck()
  await app.click('palari')
  await shown(app, 'How “pal” becomes “palari”', 1, 2).toEqual([
    ['pal', 'keep'],
    ['a', 'add a'],
    ['r', 'add r'],
    ['i', 'add i'],
    ['', 'stop'],
  ])
  await stop('the edits that make a form')
})

test('four classifiers choose the edits in one study, each with its own reasons and views', async () => {
  const app = await launch()
  const { page } = app
  const nouns = inflected().split('\n').slice(0, 60)
  await startWith(app, scratchFile('nouns', nouns.join('\n')))
  await app.click('Import and compare learners')
  await app.field('Folds').fill('2')
  for (const name of ['IB1', 'FAMBL', 'RISE', 'C4.5 rules']) {
    await app.click('+ Add Edit transducer with other settings')
    await app
      .field('Preset')
      .last()
      .selectOption({ label: `Edits by ${name}` })
  }
  await app.click('Run study')
  await finding(app)
  const labels = ['ib1', 'fambl', 'rise', 'c45-rules'].map((id) => `Edit transducer (preset=${id})`)
  const scores = (await shownScores(app)).filter(([label]) => labels.includes(label))
  expect(scores.map(([label, , right]) => [label, Number(right) > 30])).toEqual(
    labels.map((label) => [label, true]),
  )

  const accuracy = page.getByRole('table', { name: 'Accuracy', exact: true })
  await accuracy.getByRole('row', { name: 'preset=fambl' }).getByRole('button').nth(1).click()
  await page.getByRole('button', { name: /^Why/ }).first().click()
  await sees(app, /at “#” · after “\w{3}”/)
  await page
    .getByRole('heading', { name: /^Row \d, .*: Nearest families$/ })
    .first()
    .waitFor()
  await app.click('Close')

  await app.click(`Train ${labels[3]}`)
  await heading(app, 'Read from the start: Rules').waitFor()
  await sees(app, /then stop/)
  // Its instances are places in words, which the data does not have as rows.
  expect(await page.getByRole('button', { name: /^Instances of/ }).count()).toBe(0)
})
