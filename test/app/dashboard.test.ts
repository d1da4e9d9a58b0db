import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { launch, PATIENCE, type App } from '../support/app'
import { finding, heading, importFile, rowsOf, sees, tickLearners } from '../support/app-steps'
import { choose, clickScore, readWord, saved } from '../support/dashboard-steps'
import { scratchFile } from '../support/scratch'

const CLASSES = ['=en', '<b id=injected>', 't͡ʃaː_b&c']

/** The ending gives the class away, except in every seventh row. */
async function runStudy(app: App) {
  const rows = Array.from({ length: 60 }, (_, row) => {
    const kind = CLASSES[row % 7 === 0 ? 0 : row % 3]
    return `${row < 20 ? 'Ann' : 'Bo'},e${row % 3},${kind}\n`
  })
  await importFile(app, scratchFile('words.csv', `speaker,ending,kind\n${rows.join('')}`), 'kind')
  await tickLearners(app, 'Majority baseline', 'IGTREE')
  await app.field('Folds').fill('5')
  await app.click('Run study')
  return finding(app)
}

const panelNames = ({ page }: App) =>
  page.locator('.grid > section').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))

test('panels are added, set up, named, moved and removed, and stay so in the project', async () => {
  const app = await launch()
  const { page } = app
  expect(await runStudy(app)).toMatch(/IGTREE is more accurate than Majority baseline by .* \(95%/)
  const usual = await panelNames(app)
  expect(usual).toContain('Methods')

  await choose(app, 'Add a panel', 'Accuracy by column')
  await app.field('Column').selectOption('speaker')
  await page.getByRole('form').getByLabel('Majority baseline').uncheck()
  await app.field('Name').fill('Table 1')
  await page.keyboard.press('Enter')
  const bySpeaker = () => app.table('Table 1: speaker')
  await expect.poll(bySpeaker, PATIENCE).toEqual([
    ['Bo', '40', '90.00%'],
    ['Ann', '20', '90.00%'],
  ])

  // The form gives the focus back to the panel's menu.
  await page.keyboard.press('Enter')
  await page.getByRole('menu').waitFor()
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key)
  await choose(app, 'Change Differences', 'Remove')
  await app.click('Undo')
  await choose(app, 'Change Accuracy with intervals', 'Remove')
  const arranged = usual.toSpliced(-1, 0, 'Table 1').toSpliced(1, 1)
  await expect.poll(() => panelNames(app), PATIENCE).toEqual(arranged)

  await page.getByText('Learners are compared with the corrected resampled t-test').click()
  await app.field('Test').selectOption('The one-tailed unpaired t-test')
  await expect.poll(() => finding(app), PATIENCE).toContain('90% interval')
  await app.quit()

  const again = await launch({
    home: app.home,
    args: [join(app.home, 'projects', 'words.kindred')],
  })
  expect(await finding(again)).toContain('90% interval')
  expect(await panelNames(again)).toEqual(arranged)
  await clickScore(again, 'Table 1: speaker', '90.00%')
  await heading(again, 'IGTREE: speaker is “Bo”').waitFor()
  await again.field('Wrong (4)').waitFor()
  await again.click('Close')
  await choose(again, 'Add a panel', 'Go back to the usual panels')
  await expect.poll(() => panelNames(again), PATIENCE).toEqual(usual)
})

test('tables, charts and the dashboard are exported, and the classes stay text', async () => {
  const app = await launch()
  const sentence = await runStudy(app)
  const text = (file: string) => readFileSync(file, 'utf8')
  const matrix = 'Export Confusion matrix: IGTREE'

  const word = readWord(await saved(app, matrix, 'Word…', 'matrix.docx'))
  expect(word.tables[0].slice(2)).toEqual(await app.table('Confusion matrix: IGTREE'))
  expect(text(await saved(app, matrix, 'CSV, for spreadsheets…', 'm.csv'))).toContain("'=en")
  expect(text(await saved(app, matrix, 'SVG…', 'matrix.svg'))).toContain('&lt;b id=injected&gt;')
  expect(text(await saved(app, 'Export Accuracy', 'LaTeX…', 'a.tex'))).toContain('90.00\\%')

  // 16 cm at 600 dots to the inch, which is 23,622 to the metre.
  const png = readFileSync(await saved(app, 'Export Accuracy with intervals', 'PNG…', 'a.png'))
  expect([png.readUInt32BE(16), png.readUInt32BE(png.indexOf('pHYs') + 4)]).toEqual([3781, 23_622])

  await choose(app, 'Export Accuracy', 'Copy')
  await sees(app, 'Copied')
  expect(await app.electron.evaluate(({ clipboard }) => clipboard.readText())).toContain(
    'IGTREE\t90.00%\t54\t6',
  )

  const html = text(await saved(app, 'Export', 'HTML…', 'all.html'))
  expect(html).toContain('t͡ʃaː_b&amp;c')
  expect(html).toContain('data:font/ttf')
  expect(html).not.toContain('<b id=')
  const pdf = readFileSync(await saved(app, 'Export', 'PDF…', 'all.pdf'), 'latin1')
  expect(pdf).toMatch(/^%PDF[^]*CharisSIL/)
  const report = readWord(await saved(app, 'Export', 'Word…', 'all.docx'))
  expect(report.paragraphs).toContain(sentence)
  expect(report.pictures).toHaveLength(3)

  const long = rowsOf(await saved(app, 'Export', 'Predictions, as a long table for R…', 'long.tsv'))
  expect(new Set(long.map(({ gold }) => gold))).toEqual(new Set(CLASSES))
  expect(
    long.filter(({ learner, correct }) => learner === 'igtree' && correct === '1'),
  ).toHaveLength(54)
  expect(await app.page.locator('#injected').count()).toBe(0)
})

test('an error in leave-one-out is explained by the model that did not see it', async () => {
  const app = await launch()
  await importFile(app, scratchFile('pair.csv', 'form,kind\na,X\na,Y\n'), 'kind')
  await tickLearners(app, 'IB1')
  await app.field('Leave-one-out').check()
  await app.click('Run study')
  expect(await finding(app)).toBe(
    'IB1 got 0.00% of 2 test items right. All 2 test items were seen in training, with the same features, so no new item was tested. IB1 lost to the majority baseline: always answering the commonest class gets 50.00%.',
  )
  const linesOf = async (table: string) =>
    readFileSync(await saved(app, 'Export', `${table}, as CSV…`, 'table.csv'), 'utf8').split('\r\n')
  expect((await linesOf('Neighbours')).slice(1, 3)).toEqual([
    expect.stringContaining(',IB1,ib1,1,pair.csv,2,,,X,Y,1,0,1,1,,pair.csv,3,Y,a'),
    expect.stringContaining(',IB1,ib1,1,pair.csv,3,,,Y,X,1,0,1,1,,pair.csv,2,X,a'),
  ])
  expect((await linesOf('Distances'))[1]).toMatch(/,2,,,X,Y,0$/)
  expect((await linesOf('Scores by class'))[1]).toMatch(/,IB1,ib1,X,0,1,0,1,0,0,1,0,0$/)
  await clickScore(app, 'Accuracy', '0.00%')
  expect((await app.table('Items')).map((row) => row.slice(1, 3).join(' '))).toEqual(['X Y', 'Y X'])
  await app.click('Why? Line 2')
  expect(await app.table('Neighbours')).toEqual([
    ['Item', '', '', '', 'a', '', ''],
    ['1', '0', 'line 3', 'Y', 'a', '1', '1'],
  ])

  const exported = await saved(app, 'Export Neighbours', 'TSV, for programs…', 'neighbours.tsv')
  expect(rowsOf(exported)).toMatchObject([{ Ring: 'Item' }, { form: 'a', Class: 'Y' }])
})
