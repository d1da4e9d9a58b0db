import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { launch, PATIENCE, type App } from '../support/app'
import { smallTable } from '../support/app-data'
import { restart, resume, waiting } from '../support/app-drafts'
import { train } from '../support/app-models'
import {
  addStep,
  chooseFile,
  finding,
  heading,
  importFile,
  sees,
  tick,
  tickLearners,
} from '../support/app-steps'
import { scratchFile } from '../support/scratch'
import { MARKUP, tamperer, TRAPS } from '../support/stranger'
import { canMoveOpenFile } from '../support/system'

const NOUNS = 'singular,plural\nHund,Hunde\nKatze,Katzen\nAuto,Autos\nTag,Tage\nBlume,Blumen\n'
const WALKS =
  'the/DT walk/NN ends/VB ./.\na/DT walk/NN helps/VB ./.\nwe/PR like/VB to/TO walk/VB ./.\n'

const projectOf = ({ home }: App, name = 'words') => join(home, 'projects', `${name}.kindred`)
const valueOf = (app: App, label: string) =>
  expect.poll(() => app.field(label).inputValue(), PATIENCE)
const isTicked = ({ page }: App, name: string) =>
  expect.poll(() => page.getByRole('checkbox', { name, exact: true }).isChecked(), PATIENCE)
const cell = ({ page }: App, name: string) =>
  page.getByRole('cell', { name, exact: true }).first().waitFor()

async function withWords() {
  const app = await launch()
  await importFile(app, smallTable(), 'suffix')
  await waiting(app)
  return app
}

async function close(app: App) {
  await app.menu('File', 'Close Project')
  await heading(app, 'Your projects').waitFor()
}

test('imports that were begun without a project, from a file and from the clipboard, outlast a kill and quitting', async () => {
  let app = await launch()
  const file = scratchFile('nouns.csv', NOUNS)
  await chooseFile(app, file)
  await app.click('One instance for each word')
  await app.field('Digraphs').fill('tz')
  await app.field('Digraphs').press('Enter')
  await app.page.keyboard.press('Escape')
  await app.electron.evaluate(({ clipboard }) => clipboard.writeText('stem\ttone\nba\tH\nku\tL\n'))
  await app.menu('File', 'Import from the Clipboard')
  await app.field('Class').selectOption({ label: 'tone' })
  await app.electron.evaluate(({ clipboard }) => clipboard.clear())

  app = await restart(app, 'quit')
  rmSync(file)
  const pasted = 'Import of Pasted table.tsv'
  await waiting(app, 'Import of nouns.csv', pasted)
  expect(existsSync(join(app.home, 'projects'))).toBe(false)
  app = await restart(app, 'kill')
  await resume(app, 'Import of nouns.csv')
  await app.page.getByRole('button', { name: 'Remove tz' }).waitFor()
  await app.click('Import')
  await sees(app, '5 rows ·')
  await waiting(app, pasted)

  await resume(app, pasted)
  await cell(app, 'ku')
  await valueOf(app, 'Class').toBe('tone')
  await app.click('Cancel')
  await waiting(app)
  await app.click('Bring it back')
  await app.click('Import')
  await sees(app, '2 rows · 1 feature')
  await waiting(app)
  await app.quit()
  expect(existsSync(join(app.home, 'app', 'drafts.kindred'))).toBe(false)
})

test('a test file, a recipe with a second sheet, and roles outlast a click elsewhere and a kill', async () => {
  let app = await withWords()
  await app.page.getByText('Change the class or features').click()
  await tick(app, 'ending')
  const held = scratchFile('held.csv', 'word|ending|suffix\nwx|a|-s\n')
  await app.pick(held)
  await app.click('Import a test file…')
  await app.field('Delimiter').selectOption('Vertical bar')
  await app.click('Data')
  await isTicked(app, 'ending').toBe(true)
  await app.click('Add a recipe…')
  await addStep(app, 'Stack another sheet')
  const more = scratchFile('more.csv', 'word,ending,suffix\nwy,a,-s\nwz,b,-en\n')
  await app.pick(more)
  await app.click('Choose a file…')
  await app.click('Studies')
  await waiting(app, 'Roles in words.csv', 'Test file held.csv', 'Changes to words.csv')

  for (const file of [held, more]) rmSync(file)
  app = await restart(app, 'kill', 'words')
  await resume(app, 'Test file held.csv')
  await valueOf(app, 'Delimiter').toBe('Vertical bar')
  await cell(app, 'wx')
  await app.click('Import')
  await waiting(app, 'Roles in words.csv', 'Changes to words.csv')
  await resume(app, 'Roles in words.csv')
  await app.click('Apply to new studies')
  await sees(app, '12 rows · 1 feature')
  // The recipe was begun before the roles were changed, and must not undo that.
  await resume(app, 'Changes to words.csv')
  await app.click('Save changes')
  await sees(app, '14 rows · 1 feature')
  await waiting(app)
})

test('a study outlasts another dataset, another project, new roles and quitting', async () => {
  let app = await withWords()
  await tickLearners(app, 'IB1')
  await app.page.getByText('Settings: the defaults').first().click()
  await app.page
    .getByRole('spinbutton', { name: /^Nearest distances/ })
    .first()
    .fill('3')
  await app.field('Keep together').selectOption('ending')
  await app.field('Folds').fill('2')
  await app.field('Name of the study').fill('Mine')
  await importFile(app, smallTable('other.csv'), 'suffix')
  await tickLearners(app, 'IGTREE')
  await isTicked(app, 'IB1').toBe(false)
  await close(app)
  await app.click(/German plurals/)
  await sees(app, 'This study is ready to run')
  await waiting(app)
  await close(app)
  await app.click(/^words .*kindred$/)
  await resume(app, 'Study of words.csv')

  // The column that kept rows together becomes the class.
  await app.click('Data')
  await app.page.getByText('Change the class or features').click()
  await app.field('Class').selectOption('ending')
  await app.click('Apply to new studies')
  await sees(app, 'predicting “ending”')
  await app.click('Studies')
  await sees(app, '1 run × 2 folds = 2 jobs')
  await app.page.getByText('Ask more').click()
  await tick(app, 'Learning curve')
  // This field gives its value only when it is left, and quitting is all that leaves it.
  await app.field('Percentages of the training part').fill('50')

  app = await restart(app, 'quit', 'words')
  await resume(app, 'Study of words.csv')
  await sees(app, 'Settings: k=3')
  await valueOf(app, 'Name of the study').toBe('Mine')
  await valueOf(app, 'Percentages of the training part').toBe('50')
  await app.click('Run study')
  await heading(app, 'Mine').waitFor()
  await finding(app)
  await waiting(app, 'Study of other.csv')
})

test('adding learners, using a study’s settings and opening a recipe lose no draft', async () => {
  const app = await withWords()
  await tickLearners(app, 'IB1')
  await app.click('Run study')
  await finding(app)
  await waiting(app)
  await tickLearners(app, 'IGTREE')
  await app.click('Add learners')
  await tick(app, 'Naive Bayes')
  await waiting(app, 'Study of words.csv', 'Learners for Study 1')
  await app.click('Use its settings')
  await isTicked(app, 'IGTREE').toBe(false)
  await app.click('Bring it back')
  await isTicked(app, 'IGTREE').toBe(true)
  await resume(app, 'Learners for Study 1')
  await isTicked(app, 'Naive Bayes').toBe(true)
  await app.click('Add and run')
  await waiting(app, 'Study of words.csv')

  await chooseFile(app, scratchFile('nouns.csv', NOUNS))
  await app.click('One instance for each word')
  await app.pick(scratchFile('empty.json', '{ "version": 1, "steps": [] }'))
  await app.click('Open a recipe…')
  await app.page.getByRole('region', { name: 'Step 1' }).waitFor({ state: 'detached' })
  await app.click('Bring it back')
  await app.click('1. One instance for each word')
  await app.field('Digraphs').waitFor()
})

test('edited rules, a half-written rule and a text to tag outlast Escape and a kill', async () => {
  let app = await launch()
  await importFile(app, scratchFile('walks.txt', WALKS.repeat(8)), 'tag')
  await train(app, 'TBL')
  await app.page.getByRole('button', { name: 'Edit the rules' }).first().click()
  await sees(app, /NN becomes VB when/)
  await waiting(app)
  await app.field('Rule 1 is on').uncheck()
  await app.click('Add a rule')
  await app.field('Value 1').fill('PR')
  await app.page.keyboard.press('Escape')
  await sees(app, 'Your new rule is not in the list yet')
  await app.click('Tag a text')
  await app.field('Type or paste').fill('the wug ends.')
  await app.click('Data')
  await waiting(app, 'Rules of TBL on walks', 'Text for TBL on walks')

  app = await restart(app, 'kill', 'walks')
  await resume(app, 'Text for TBL on walks')
  await valueOf(app, 'Type or paste').toBe('the wug ends.')
  await app.click('Tag this text')
  await waiting(app, 'Rules of TBL on walks')
  await resume(app, 'Rules of TBL on walks')
  await isTicked(app, 'Rule 1 is on').toBe(false)
  expect(await app.page.getByRole('button', { name: 'Save as a copy' }).isDisabled()).toBe(true)
  await app.click('Finish it')
  await valueOf(app, 'Value 1').toBe('PR')
  await app.click('Put it in the list')
  await app.click('Save as a copy')
  await heading(app, 'TBL on walks, edited').waitFor()
  await sees(app, /becomes \S+ when .* PR/)
  await waiting(app)
})

test('a training form and a wug test outlast a click elsewhere and quitting', async () => {
  let app = await withWords()
  await app.click('Models')
  await app.click('Train a model')
  await app.field('Learner').selectOption({ label: 'IB1' })
  await app.page
    .getByRole('spinbutton', { name: /^Nearest distances/ })
    .first()
    .fill('3')
  await app.click('All models')
  await app.click('Wug test')
  await app.field('Type or paste').fill('wug, a')
  await app.field('People’s responses to them').check()
  const people = scratchFile('people.csv', 'word,ending,said,n\nwug,a,-s,9\nwug,a,-en,1\n')
  await app.pick(people)
  await app.click('Choose a file…')
  await app.field('Each row holds').selectOption({ label: 'An answer, and how many gave it' })
  await app.field('Add to Learners').selectOption({ label: 'Naive Bayes' })

  app = await restart(app, 'quit', 'words')
  rmSync(people)
  await resume(app, 'Wug test on words.csv')
  await valueOf(app, 'Each row holds').toBe('An answer, and how many gave it')
  await valueOf(app, 'Learners 2').toBe('naive-bayes')
  await app.field('Only nonce words').check()
  await valueOf(app, 'Type or paste').toBe('wug, a')
  await app.field('People’s responses to them').check()
  await app.click('Run the wug test')
  await heading(app, 'Wug test: people').waitFor()
  await resume(app, 'Model of words.csv')
  await app.click('Train')
  await heading(app, 'IB1 (k=3) on words').waitFor()
  await waiting(app)
})

test('a draft is discarded by keyboard, and leaves the file with its dataset', async () => {
  const app = await withWords()
  await tickLearners(app, 'IB1')
  await app.field('Name of the study').fill('Secret study')
  await app.page.getByRole('button', { name: 'Discard the draft Study of words.csv' }).focus()
  await app.page.keyboard.press('Enter')
  await isTicked(app, 'IB1').toBe(false)
  await app.click('Bring it back')
  await valueOf(app, 'Name of the study').toBe('Secret study')
  await app.click('Data')
  await app.pick(scratchFile('held.csv', 'word,ending,suffix\nSecret word,a,-s\n'))
  await app.click('Import a test file…')
  await cell(app, 'Secret word')
  await app.click('Data')
  await app.click('Delete')
  await waiting(app)
  await app.click('Undo')
  await waiting(app, 'Study of words.csv', 'Test file held.csv')
  const secrets = () => readFileSync(projectOf(app), 'latin1').match(/Secret (study|word)/g) ?? []
  expect(new Set(secrets()).size).toBe(2)
  await app.click('Delete')
  await waiting(app)
  await close(app)
  expect(secrets()).toEqual([])
})

test.runIf(canMoveOpenFile)(
  'a draft that cannot be saved says so, and is saved once it can be',
  async () => {
    let app = await withWords()
    const file = projectOf(app)
    renameSync(file, `${file}.moved`)
    await tickLearners(app, 'IB1')
    await sees(app, /^Not saved\. .*moved, renamed or deleted/)
    renameSync(`${file}.moved`, file)
    await tick(app, 'IGTREE')
    await app.page.getByText('Not saved.').first().waitFor({ state: 'detached' })
    app = await restart(app, 'kill', 'words')
    await resume(app, 'Study of words.csv')
    await isTicked(app, 'IB1').toBe(true)
  },
)

test.runIf(canMoveOpenFile)(
  'a draft that cannot be saved goes along to this computer’s version',
  async () => {
    let app = await withWords()
    const file = projectOf(app)
    renameSync(file, `${file}.moved`)
    await tickLearners(app, 'IB1')
    await sees(app, /^Not saved\. /)
    writeFileSync(file, 'Another version')
    await sees(app, /Yours has all your work/)
    await app.page.getByText('Not saved.').first().waitFor({ state: 'detached' })
    app = await restart(app, 'kill')
    await app.click(/^words \(this computer’s version\)/)
    await resume(app, 'Study of words.csv')
    await isTicked(app, 'IB1').toBe(true)
  },
)

test('unreadable drafts from before any project are set aside, and new ones are kept', async () => {
  let app = await launch()
  await app.quit()
  writeFileSync(join(app.home, 'app', 'drafts.kindred'), 'No project')
  app = await launch({ home: app.home })
  await chooseFile(app, smallTable())
  await app.field('Class').waitFor()
  app = await restart(app, 'quit')
  await waiting(app, 'Import of words.csv')
  const aside = join(app.home, 'app', 'unreadable drafts.kindred')
  expect(readFileSync(aside, 'utf8')).toBe('No project')
})

test("a stranger's drafts open their forms with what is sound, and read no file", async () => {
  const app = await withWords()
  await train(app, 'RIPPER')
  await heading(app, 'RIPPER on words').waitFor()
  await close(app)
  const secret = scratchFile('secret.csv', 'a,b\nhidden,1\n')
  const file = { ticket: '00000000-0000-4000-8000-000000000000', name: MARKUP, path: secret }
  const settings = { k: [null], metric: 7, gone: 1, ...TRAPS }
  const gone = { id: 'gone', settings: {}, sweep: {} }
  const steps = [
    { step: 'constructor', options: {} },
    { step: 'words', options: { word: 'word', answer: 'suffix', digraphs: 7, gone: 1 } },
  ]
  const forged = {
    'study 1': {
      name: MARKUP,
      entries: [gone, { id: 'ib1', settings, tune: { gone: [1] }, sweep: { gone: [1] } }],
      testing: { kind: 'toString', folds: 3, tested: 7, groupBy: 'gone' },
      tagging: { startFrom: 99 },
      variations: { ablation: true, groups: [{ name: 'Lost', features: ['gone', 'ending'] }] },
      otherIds: 'all',
    },
    'training 1': { learnerId: 'ib1', settings, seed: {}, name: 'Theirs' },
    'wug 1': { words: 'wug, a', learners: [gone], choices: 7 },
    'roles 1': { roles: { class: 'gone', ignored: ['lost'], weight: 'none' } },
    'revision 1': { steps, reading: { encoding: 7 }, others: { x: { ticket: secret } } },
    'rules 1': { list: { id: 'gone', rules: [] }, unfinished: 7 },
    'rules 99': {},
    [`import ${file.ticket}`]: {},
  }
  const { sql } = tamperer(app, projectOf(app))
  const add = (key: string, content: string) =>
    sql('INSERT INTO drafts (form, content) VALUES (?, ?)', key, content)
  for (const [key, fields] of Object.entries(forged)) {
    const [kind, id] = key.split(' ')
    const form = kind === 'import' ? { kind, file } : { kind, id: Number(id) }
    await add(key, JSON.stringify({ form, fields, ...TRAPS }))
  }
  await add('text 1', '['.repeat(100_000))
  await add('addition 1', JSON.stringify({ form: { kind: '__proto__' }, fields: {} }))

  const errors: string[] = []
  app.page.on('pageerror', ({ message }) => errors.push(message))
  await app.click(/^words .*kindred$/)
  const ofWords = ['Study of', 'Model of', 'Wug test on', 'Roles in', 'Changes to']
  const titles = [...ofWords.map((lead) => `${lead} words.csv`), 'Rules of RIPPER on words']
  await waiting(app, ...titles, `Import of ${MARKUP}`)
  await resume(app, `Import of ${MARKUP}`)
  await app.alert('Choose the file first.')
  await resume(app, 'Changes to words.csv')
  await app.field('Digraphs').waitFor()
  await sees(app, 'Recipe: 1 step')
  await resume(app, 'Study of words.csv')
  await valueOf(app, 'Name of the study').toBe(MARKUP)
  await sees(app, /runs × 3 folds/)
  await resume(app, 'Rules of RIPPER on words')
  await app.click('Edit the rules')
  await sees(app, 'Editing:')
  await resume(app, 'Wug test on words.csv')
  await app.click('Run the wug test')
  await heading(app, 'Nonce words').waitFor()
  await resume(app, 'Model of words.csv')
  await app.click('Train')
  await heading(app, 'Theirs').waitFor()
  await resume(app, 'Roles in words.csv')
  await app.field('Class').selectOption('ending')
  await app.click('Apply to new studies')
  await sees(app, 'predicting “ending”')
  expect(await app.page.getByRole('alert').allInnerTexts()).toEqual([])
  expect(await app.page.locator('#injected').count()).toBe(0)
  expect(await app.page.evaluate(() => 'polluted' in {})).toBe(false)
  expect(errors).toEqual([])
})
