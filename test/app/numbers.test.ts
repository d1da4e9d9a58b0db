import { expect, test } from 'vitest'
import { amount } from '../../src/core/wording'
import { launch } from '../support/app'
import { exported, shown, train } from '../support/app-models'
import { chooseFile, heading, rowsOf, sees } from '../support/app-steps'
import { kindredJson } from '../support/command'
import { scratchFile } from '../support/scratch'
import { latencies } from '../support/studies'

test('a number is imported, refused by learners of classes, and predicted by a saved model', async () => {
  const file = scratchFile('times.csv', `${latencies(120)}s1,2.50,N,l0,\n`)
  const app = await launch()
  await chooseFile(app, file)
  await app.field('Class').selectOption('rt')
  expect(await app.field('Predict it as').inputValue()).toBe('A number')
  await app.click('Import')
  await heading(app, '120 numbers to predict').waitFor()
  await sees(app, 'for lack of a number: 1 row (line 122)')
  const bars = await app.table('Histogram')
  expect(bars.reduce((sum, row) => sum + Number(row[2]), 0)).toBe(120)
  await sees(app, 'Variance explained')

  await app.click('Studies')
  const offered = app.page.getByRole('main').getByRole('listitem')
  await heading(app, 'Best suited to these data').waitFor()
  expect(await offered.evaluateAll((items) => items.flatMap((one) => one.ariaLabel ?? []))).toEqual(
    [
      'Mixed-effects regression',
      'Random forest',
      'Conditional inference tree',
      'IB1',
      'Mean baseline',
    ],
  )
  await sees(app, 'To find which factors matter most')
  await app.click('Show all learners')
  await sees(app, /IGTREE.* cannot predict numbers/)
  expect(await app.page.getByRole('checkbox', { name: 'IGTREE', exact: true }).count()).toBe(0)

  await app.menu('View', 'Models')
  await app.click('Wug test')
  await sees(app, 'this dataset predicts a number')
  await app.click('All models')
  await train(app, 'IB1')
  await app.click('Score')
  const args = ['--learner', 'ib1', '--train', file, '--test', file]
  const { rmse, mae, r2 } = kindredJson(['evaluate', ...args])
  await shown(app, 'Scores', 1, 2, 3, 4).toEqual([
    [amount(rmse), amount(mae, rmse), amount(r2, 1), '120'],
  ])
  await app.click(amount(rmse))
  await sees(app, /errors, the largest first/)
  const errors = (await app.table('Predictions')).map((row) => Math.abs(row[2] - row[3]))
  expect(errors[0]).toBeGreaterThan(rmse)
  expect(errors[0]).toBeGreaterThan(errors.at(-1))

  await app.click('Apply')
  await app.pick(
    scratchFile('new.csv', 'subject,frequency,category,list\ns1,0.5,V,l0\ns1,9.5,N,l0\n'),
  )
  await app.click('Choose a file…')
  await heading(app, '2 predictions').waitFor()
  const [rare, common] = rowsOf(await exported(app, 'Export as CSV…', 'new.csv'))
  expect(rare.predicted - common.predicted).toBeGreaterThan(150)
  await app.page.getByRole('button', { name: 'Why?' }).first().click()
  await heading(app, 'The mean of the neighbours').waitFor()
})

test('a number becomes ranges under the roles of its dataset, and a number again', async () => {
  const app = await launch()
  await chooseFile(app, scratchFile('times.csv', latencies(60)))
  await app.field('Class').selectOption('rt')
  await app.click('Import')
  for (const [choice, title] of [
    ['Numbers to sort into ranges', '3 classes'],
    ['A number', '60 numbers to predict'],
  ]) {
    await app.page.getByText('Change the class or features', { exact: true }).click()
    await app.field('Predict it as').selectOption(choice)
    await app.click('Apply to new studies')
    await heading(app, title).waitFor()
  }
})
