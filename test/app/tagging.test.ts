import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { percent } from '../../src/core/wording'
import { launch, PATIENCE, type App } from '../support/app'
import { exported, shown, train } from '../support/app-models'
import {
  evaluated,
  heading,
  importFile,
  sees,
  shownScores,
  tickLearners,
} from '../support/app-steps'
import { scratchFile } from '../support/scratch'

const SENTENCES = [
  'the/DT walk/NN ends/VB ./.',
  'a/DT walk/NN helps/VB ./.',
  'we/PR like/VB to/TO walk/VB ./.',
]
const corpus = (...more: string[]) =>
  scratchFile('walks.txt', [...Array(8).fill(SENTENCES).flat(), ...more].join('\n'))

function sentence({ page }: App, number: number) {
  const tokens = page
    .getByRole('listitem', { name: `Sentence ${number}`, exact: true })
    .locator('.tokens')
  return expect.poll(async () => (await tokens.innerText()).split(/\s+/).join(' '), PATIENCE)
}

test('taggers are compared on a corpus, as on the command line, and their errors form a concordance', async () => {
  const file = corpus('the/DT ox/XX ends/VB ./.')
  const app = await launch()
  await importFile(app, file, 'tag')
  await tickLearners(app, 'Most frequent tag', 'TBL', 'MBT')
  const mbt = app.page.getByRole('listitem', { name: 'MBT', exact: true })
  await mbt.getByText('Settings: the defaults').first().click()
  await mbt.getByLabel('Preset', { exact: true }).first().selectOption({ index: 1 })
  await sees(app, 'Settings: preset=tuned')
  await app.field('Words’ possible tags come from').selectOption({ index: 1 })
  await app.click('Other ways…')
  await app.field('Copies').selectOption({ label: 'Apart: each is dealt like any row' })
  await app.click('Run study')

  const args = [
    '--train',
    file,
    '--folds',
    '10',
    '--copies',
    'apart',
    '--closed-vocabulary',
    '--learner',
  ]
  const [baseline, tbl, tuned] = [['most-frequent-tag'], ['tbl'], ['mbt', '--preset', 'tuned']].map(
    (learner) => evaluated([...args, ...learner]),
  )
  await expect
    .poll(() => shownScores(app), PATIENCE)
    .toEqual([
      ['Most frequent tag (closed vocabulary)', ...baseline.figures],
      ['TBL (closed vocabulary)', ...tbl.figures],
      ['MBT (preset=tuned, closed vocabulary)', ...tuned.figures],
    ])
  const { known, unknown, ambiguous, sentences } = baseline.corpus
  const figures = [known, unknown, ambiguous, sentences].map(({ accuracy }) => percent(accuracy))
  await shown(app, 'Words and sentences', 1, 2, 3, 4).toContainEqual(figures)
  await app.page
    .getByRole('table', { name: 'Words and sentences' })
    .getByRole('button', { name: figures[2] })
    .first()
    .click()
  await app.page.getByRole('radio', { name: 'Wrong (8)' }).check()
  await expect
    .poll(async () => (await app.table('Items'))[0].slice(1, 4), PATIENCE)
    .toEqual(['VB', 'NN', 'we like to\nwalk\n.'])
})

test('a text is tagged, corrected, learned from and exported, and the corrections outlive a restart', async () => {
  const app = await launch()
  await importFile(app, corpus(), 'tag')
  await train(app, 'TBL')
  await sees(app, /NN becomes VB when/)
  await app.click('Tag a text')
  await app.field('Type or paste').fill('we like to walk.\n\nthe wug ends.\n\na wug helps.')
  await app.click('Tag this text')
  await sentence(app, 1).toBe('we PR like VB to TO walk VB . .')
  await app.click('walk VB')
  await app.click('Why?')
  await app.page
    .getByRole('dialog')
    .getByText(/NN becomes VB when/)
    .first()
    .waitFor()
  await app.click('Close')

  await app.page.getByRole('button', { name: /^wug/ }).first().click()
  await app.field('Tag').fill('=NEW')
  await app.field('Tag').press('Enter')
  await sentence(app, 2).toBe('the DT wug =NEW new ends VB . .')
  await sentence(app, 3).not.toContain('NEW')
  await app.click('Confirm sentence 1')
  await sees(app, 'You have set 6 tags')
  await app.click('Retrain with your tags')
  await sees(app, 'trained on 110 tokens')
  await sentence(app, 3).toBe('a DT wug =NEW helps VB . .')
  // The second time, the same corrections must not be added again.
  await app.click('Retrain with your tags')
  await heading(app, 'TBL on walks with corrections (2)').waitFor()
  await sees(app, 'trained on 110 tokens')
  // Nor must the corpus, when it is filled in from a retrained model.
  await app.click('Another text')
  await app.click('Fill in the training corpus')
  await app.click('Retrain with your tags')
  await heading(app, 'TBL on walks with corrections (3)').waitFor()
  await sees(app, 'trained on 110 tokens')
  await app.quit()

  const again = await launch({ home: app.home })
  await again.click(/walks/)
  await again.click('Models')
  await again.click('TBL on walks with corrections')
  await again.click('Tag a text')
  await again.click('Your text')
  await again.field('Export as').selectOption({ label: 'Tagged text (word/tag)' })
  await again.click('Export…')
  await sees(again, 'which slash cannot mark as unconfirmed')
  expect(readFileSync(await exported(again, 'Save anyway…', 'tagged.txt'), 'utf8')).toBe(
    'we/PR like/VB to/TO walk/VB ./.\nthe/DT wug/=NEW ends/VB ./.\na/DT wug/=NEW helps/VB ./.\n',
  )
})

test('the rest of a partly tagged corpus is filled in', async () => {
  const app = await launch()
  await importFile(app, corpus('we/ like/KEPT to/ walk/ ./'), 'tag')
  await train(app, 'TBL')
  await app.click('Tag a text')
  await app.click('Fill in the training corpus')
  await app.click('Next word')
  await sentence(app, 25).toBe('we PR like KEPT to TO walk VB . .')
  await app.click('Export…')
  const lines = readFileSync(await exported(app, 'Save anyway…', 'filled.txt'), 'utf8')
    .trim()
    .split('\n')
  expect([lines.length, lines.at(-1)]).toEqual([25, 'we/PR like/KEPT to/TO walk/VB ./.'])

  // Another model may be of another language, so it does not take the text over.
  await app.click('All models')
  await train(app, 'TnT')
  await app.click('Tag a text')
  await heading(app, 'Your texts').waitFor()
})
