import { expect, test } from 'vitest'
import { launch, PATIENCE } from '../support/app'
import {
  chooseFile,
  finding,
  heading,
  sees,
  shownRows,
  tick,
  tickLearners,
} from '../support/app-steps'
import { inspector } from '../support/inspecting'
import { scratchFile } from '../support/scratch'

const ROWS = Array.from(
  { length: 40 },
  (_, at) => `${['Bär', 'Tür', 'Öl'][at % 3]};${at % 7},5;${'ab'[at % 2]}`,
)

test('a German spreadsheet and German numbers lead to a study, which Enter does not start', async () => {
  const app = await launch()
  const { page } = app
  const stop = await inspector(app)
  const saved = Buffer.from(['Wort;Länge;Klasse', ...ROWS].join('\r\n'), 'latin1')
  await chooseFile(app, scratchFile('nomen.csv', saved))
  await app.alert('this is not utf-8')
  await stop('file in another encoding')
  await app.click('Read it as Western (Windows, Latin-1)')
  await expect.poll(async () => (await shownRows(app))[0], PATIENCE).toEqual(['Bär', '0,5', 'a'])
  await app.field('Class').selectOption('Klasse')
  await app.click('Import')
  await heading(app, 'nomen.csv').waitFor()
  await app.click('Rename')
  await app.field('Name of the dataset').fill('Nouns')
  await page.keyboard.press('Enter')
  await heading(app, 'Nouns').waitFor()

  const enter = async (label: string, text: string) => {
    await app.field(label).selectText()
    await page.keyboard.type(text)
    await page.keyboard.press('Enter')
  }
  await tickLearners(app, 'IB1')
  await enter('Folds', '1')
  await app.click('Run study')
  await page.keyboard.press('Tab')
  await app.alert('Give a whole number from 2 to')
  await app.field('Folds').press('ArrowUp')
  await sees(app, '1 run × 2 folds')
  await app.click('Other ways…')
  await app.field('A share of the rows').check()
  await enter('Tested (%)', '12,5')
  await page.getByText('Settings: the defaults').click()
  await page.getByText('Tune or sweep settings').click()
  await app.field('Sweep a setting').selectOption('Nearest distances (k)')
  await enter('Nearest distances (k): values to try', '1,3')
  await sees(app, '2 runs × 1 fold')

  const curve = 'Percentages of the training part'
  await page.getByText('Ask more:').click()
  await tick(app, 'Learning curve')
  await enter(curve, '150')
  await page.getByText('Ask more:').click()
  await app.click('Run study')
  await page.getByText('150 is not a number from 0.01 to 100.').waitFor()
  await enter(curve, '10,25')
  await app.alert('Which do you mean?')
  await stop('doubtful numbers')
  await app.click('Use 10, 25')
  await sees(app, '4 runs × 1 fold')
  expect(await heading(app, 'Studies in this project').count()).toBe(0)
  await app.click('Run study')
  await heading(app, 'Study 1').waitFor()
  expect(await finding(app)).toContain('5 test items')
  expect(await page.getByText('has been changed since').count()).toBe(0)

  await app.click('Data')
  await page.getByText('Change the class or features', { exact: true }).click()
  await app.field('Länge').check()
  await app.click('Apply to new studies')
  await sees(app, '40 rows · 1 feature')
  await app.click('Results')
  await sees(app, '“Nouns” has been changed since this study was set up')
  await app.click('Set it up with the present data')
  await sees(app, 'Its data has been changed since')
  expect(await app.field('Tested (%)').inputValue()).toBe('12.5')
  await app.click('Rename')
  await app.field('New name of the study').fill('With length')
  await page.keyboard.press('Enter')
  await page.getByRole('listitem', { name: 'With length' }).waitFor()
})
