import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { launch, PATIENCE, type App } from '../support/app'
import { GERMAN, GERMAN_ARGS, smallTable } from '../support/app-data'
import { drop, finding, heading, importFile, rowsOf, sees } from '../support/app-steps'
import { kindred } from '../support/command'
import { homeWithPlugin } from '../support/plugins'
import { scratchFile, scratchFolder } from '../support/scratch'

async function train(app: App, label: string) {
  await app.menu('View', 'Models')
  await app.click('Train a model')
  await app.field('Learner').selectOption({ label })
  await app.click('Train')
}

function shown(app: App, table: string, ...columns: number[]) {
  const cells = async () => (await app.table(table)).map((row) => columns.map((at) => row[at]))
  return expect.poll(cells, PATIENCE)
}

async function exported(app: App, button: string, name: string) {
  const file = join(scratchFolder(), name)
  await app.pick(file)
  await app.page.getByRole('button', { name: button }).first().click()
  await sees(app, `Saved ${file}`)
  return file
}

test('a model outlives a restart and its dataset, and travels as a file', async () => {
  const app = await launch()
  await importFile(app, scratchFile('nouns.csv', 'id,end,pl\n1,t,en\n2,r,=s\n'), 'pl', ['id'])
  await train(app, 'IB1')
  await heading(app, 'Feature weights').waitFor()
  await app.click('Rename')
  await app.field('Name of the model').fill('Plurals')
  await app.click('Save the name')
  await heading(app, 'Plurals').waitFor()
  await app.click('Delete')
  await app.click('Undo')
  await heading(app, 'Plurals').waitFor()
  await app.click('Data')
  await app.click('Delete')
  await heading(app, 'No data yet').waitFor()
  await app.quit()

  const again = await launch({ home: app.home })
  await again.click(/nouns/)
  await again.click('Models')
  await again.click('Plurals')
  await again.click('Apply')
  await again.pick(scratchFile('new.csv', 'end\nr\nt\n'))
  await again.click('Choose a file…')
  await shown(again, 'Predictions', 1, 2, 3).toEqual([
    ['r', '=s', '=s 100%'],
    ['t', 'en', 'en 100%'],
  ])
  const csv = await exported(again, 'Export as CSV…', 'new.csv')
  expect(rowsOf(csv).map(({ predicted }) => predicted)).toEqual(["'=s", 'en'])
  const tsv = await exported(again, 'Export as TSV…', 'new.tsv')
  const model = await exported(again, 'Export the model…', 'shared.kindred-model')
  expect(readFileSync(tsv, 'utf8')).toBe(
    kindred(['predict', model, '--words', 'r', 't', '--distributions']).stdout,
  )

  await again.click('All models')
  await again.pick(scratchFile('cut.kindred-model', readFileSync(model).subarray(0, 200)))
  await again.click('Import a model…')
  await again.alert('cut.kindred-model: this model is damaged')
  await drop(again, model)
  await shown(again, 'Models', 0, 2).toEqual([
    ['shared', 'nouns.csv'],
    ['Plurals', 'nouns.csv'],
  ])
})

test("one click trains a study's run, whose model spells and explains new words", async () => {
  const app = await launch()
  await app.click(/German plurals/)
  await app.click('Run study')
  await finding(app)
  await app.click('Train IGTREE')
  await app.click('Apply')
  await app.field('Type or paste').fill('Wuggung, feminine\nBrale, feminine')
  await shown(app, 'Predictions', 3, 1).toEqual([
    ['Wuggungen', 'Wuggung'],
    ['Bralen', 'Brale'],
  ])
  await app.page.getByRole('button', { name: 'Why?' }).last().click()
  await shown(app, 'Class distribution', 0).toContainEqual(['+n'])
  await app.page.getByRole('dialog').getByRole('cell', { name: 'e', exact: true }).first().waitFor()
})

test('a tree leads to its instances, and is exported as the command exports it', async () => {
  const app = await launch()
  await importFile(app, GERMAN, 'plural', ['noun'])
  await train(app, 'C4.5')
  await app.field('Search the tree').fill('gender is neuter')
  const match = app.page.locator('tr[aria-current]')
  const [count] = await match.getByRole('cell').allInnerTexts()
  await match.getByRole('button', { name: /^Instances/ }).click()
  await heading(app, `${count} instances`).waitFor()
  expect(new Set((await app.table('Covered instances')).map((row) => row[1]))).toEqual(
    new Set(['neuter']),
  )
  await app.click('Close')

  await app.click('Unfold all')
  const [model, svg] = ['c45.kindred-model', 'c45.svg'].map((name) => join(scratchFolder(), name))
  kindred(['train', '--learner', 'c45', ...GERMAN_ARGS, '--out', model])
  kindred(['show', model, '--svg', svg])
  expect(readFileSync(await exported(app, 'Export as SVG…', 'tree.svg'), 'utf8')).toBe(
    readFileSync(svg, 'utf8'),
  )
  expect(readFileSync(await exported(app, 'Export the model as text…', 'tree.txt'), 'utf8')).toBe(
    kindred(['show', model]).stdout,
  )
})

test('rules are edited in a copy, which is scored beside the original', async () => {
  const app = await launch()
  const { page } = app
  const rows = (count: number, row: string) => `${row}\n`.repeat(count)
  const nouns = `end,length,pl\n${rows(15, 't,4,en')}${rows(15, 'd,3,en')}${rows(20, 'r,5,s')}${rows(10, 'e,9,n')}`
  await importFile(app, scratchFile('nouns.csv', nouns), 'pl')
  await train(app, 'RIPPER')
  await app.click('Instances of rule 1')
  await heading(app, '10 instances').waitFor()
  await app.click('Close')

  await app.click('Edit the rules')
  await app.field('Rule 1 is on').uncheck()
  await app.click('Delete: rule 2')
  await app.click('Add a rule')
  await app.field('Subject').selectOption('length')
  await app.field('above').fill('4.5')
  await app.field('The class that it gives').selectOption('s')
  await app.click('Put it in the list')
  await app.click('Data')
  await app.click('Models')
  await app.click('Move up: rule 2')
  await app.click('Save as a copy')
  await heading(app, 'RIPPER on nouns, edited').waitFor()
  await page.getByRole('row', { name: /^1 if length is above 4.5, then s 30 / }).waitFor()
  await page.getByRole('row', { name: /^2 .*switched off/ }).waitFor()

  await app.click('Score')
  await sees(app, 'Accuracy on the training data')
  await shown(app, 'Scores', 0, 2, 3).toEqual([
    ['RIPPER on nouns', '60', '0'],
    ['RIPPER on nouns, edited', '50', '10'],
  ])
  await app.click('10')
  await shown(app, 'Predictions', 3, 4).toEqual(Array(10).fill(['s', 'n']))

  await app.click('Data')
  await app.pick(scratchFile('test.csv', 'pl,length,end\ns,9,e\nen,4,t\n'))
  await app.click('Import a test file…')
  await app.click('Import')
  await sees(app, '· 2 rows')
  await app.click('Models')
  await app.click('Score')
  await shown(app, 'Scores', 1).toEqual([['50.00%'], ['100.00%']])
})

test("a tagger's rules read as changes, lead to a concordance, and can be edited", async () => {
  const app = await launch()
  const { page } = app
  const corpus = 'a/DT walk/NN ./.\n'.repeat(9) + 'to/TO walk/VB ./.\n'.repeat(5)
  await importFile(app, scratchFile('tagged.txt', corpus), 'tag')
  await train(app, 'TBL')
  const rule = page.getByRole('row', { name: /NN becomes VB when the previous tag is TO/ })
  await rule.getByRole('button').click()
  await shown(app, 'Covered instances', 1, 2, 3, 4).toEqual(
    Array(5).fill(['to', 'walk', '.', 'VB']),
  )
  await app.click('Close')

  await page.getByRole('button', { name: 'Edit the rules' }).first().click()
  await app.click('Edit: rule 1')
  await app.field('The tag that it changes').selectOption('Any tag')
  await app.field('Value 1').fill('DT')
  await app.click('Put it in the list')
  await app.click('Save as a copy')
  await heading(app, 'TBL on tagged, edited').waitFor()
  await sees(app, 'any tag becomes VB when the previous tag is DT')
  await app.click('Apply')
  await app.field('Type or paste').fill('a walk.')
  await shown(app, 'Predictions', 3).toEqual([['DT'], ['VB'], ['.']])

  await app.click('Read')
  await page.getByRole('button', { name: 'Edit the rules' }).first().click()
  await app.field('Rule 1 is on').uncheck()
  await app.click('Save the rules')
  await page.getByRole('button', { name: 'Instances of rule 1' }).first().waitFor()
  await app.click('Apply')
  await shown(app, 'Predictions', 3).toEqual([['DT'], ['NN'], ['.']])
})

/** With one row it trains for ever. With more it shows 100,000 nodes, 45 rules and a curve. */
const VAST = `{
  train({ rows }, _, context) { while (rows === 1) context.progress(0.5) },
  summarise: () => ({ size: 1 }),
  views: () => [
    { kind: 'tree', title: 'Vast', columns: [], nodes: Array.from({ length: 100000 }, (_, at) => (
      { parent: Math.ceil(at / 10) - 1, condition: at ? { subject: 'word', oneOf: ['w' + at] } : undefined, outcome: '<b>', figures: [] })) },
    { kind: 'rule-list', id: 'rules', title: 'Many', wording: 'if-then', columns: ['Covers'], otherwise: 'R',
      rules: Array.from({ length: 45 }, (_, at) => ({ conditions: [{ subject: 'word', noneOf: ['w' + at] }], outcome: 'PQ'[at % 2] })),
      figures: Array.from({ length: 45 }, (_, at) => [(at * 7) % 45]) },
    { kind: 'line-chart', title: 'Curve', along: 'Steps', measure: 'Bits', lines: [{ label: 'Best', points: [[0, 9], [5, 2]] }] },
  ],
}`

test('training can be cancelled, and vast views are folded, searched, sorted and paged', async () => {
  const app = await launch({ home: homeWithPlugin('vast', VAST) })
  const { page } = app
  await importFile(app, scratchFile('one.csv', 'word,suffix\nwa,-s\n'), 'suffix')
  await train(app, 'The vast learner')
  await page.locator('progress[value="0.5"]').waitFor()
  await app.click('Cancel')
  await app.click('All models')
  await sees(app, 'No models yet')

  await importFile(app, smallTable(), 'suffix')
  await train(app, 'The vast learner')
  const nodes = page.getByRole('table', { name: 'Vast' }).getByRole('rowheader')
  await expect.poll(() => nodes.count(), PATIENCE).toBe(11)
  await app.click('word is w1 → <b>')
  expect(await nodes.count()).toBe(21)
  await app.click('Show only the branch word is w1 → <b>')
  expect(await nodes.count()).toBe(11)
  await app.click('Unfold all')
  await app.field('Search the tree').fill('w99999')
  await page.locator('tr[aria-current]', { hasText: 'word is w99999 → <b>' }).waitFor()
  expect(await nodes.count()).toBeLessThan(50)
  const heightOfRow = async () => (await nodes.first().boundingBox()).height
  const usual = await heightOfRow()
  await app.click('Zoom out')
  await expect.poll(heightOfRow, PATIENCE).toBeLessThan(usual)

  const otherwise = page.getByRole('table', { name: 'Many' }).getByText('otherwise')
  expect(await otherwise.count()).toBe(0)
  await app.click('Last page')
  await shown(app, 'Many', 0).toEqual([['41'], ['42'], ['43'], ['44'], ['45']])
  await otherwise.waitFor()
  await app.click('Covers')
  await app.field('Outcome in Many').selectOption('P')
  await app.field('Filter Many').fill('not w4')
  await shown(app, 'Many', 1, 2).toEqual([
    ['if word is not w44, then P', '38'],
    ['if word is not w4, then P', '28'],
    ['if word is not w42, then P', '24'],
    ['if word is not w40, then P', '10'],
  ])
  await page.getByRole('img', { name: 'Line chart: Curve' }).getByText('Bits').waitFor()
})

test('a typed value that training lacks is marked, exported, and corrected with a click', async () => {
  const app = await launch()
  await app.click(/German plurals/)
  await sees(app, 'This study is ready to run')
  await train(app, 'IGTREE')
  await app.click('Apply')
  await app.field('Type or paste').fill('Brale,feminine\nBlunkerin,Feminine')
  await shown(app, 'Predictions', 1, 5).toEqual([
    ['Brale', ''],
    ['Blunkerin', expect.stringMatching(/^gender: Feminine\s+Use feminine$/)],
  ])
  const csv = await exported(app, 'Export as CSV…', 'new.csv')
  expect(rowsOf(csv).map((row) => row['not seen in training'])).toEqual([
    '',
    'gender: Feminine (nearest: feminine)',
  ])
  await app.click('Use feminine')
  await shown(app, 'Predictions', 2, 3).toContainEqual(['feminine', 'Blunkerinnen'])
  expect(await app.field('Type or paste').inputValue()).toBe('Brale,feminine\nBlunkerin,feminine')
})
