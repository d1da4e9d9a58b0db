import { join } from 'node:path'
import { test } from 'vitest'
import { ROOT } from '../../build/setup.js'
import { launch, PATIENCE, type App } from '../support/app'
import { reactionTimes, smallTable, stallingLearner } from '../support/app-data'
import { train } from '../support/app-models'
import {
  addStep,
  chooseFile,
  finding,
  heading,
  importFile,
  sees,
  tickLearners,
} from '../support/app-steps'
import { DIALOGUE } from '../support/elan'
import { oldProject, PROJECT_FORMAT } from '../support/fixtures'
import { inspector } from '../support/inspecting'
import { glossedText } from '../support/interlinear'
import { flipBitIn } from '../support/mishaps'
import { folderOf, lookupFiles } from '../support/plugin-archives'
import { scratchFile, scratchFolder } from '../support/scratch'

type Stop = Awaited<ReturnType<typeof inspector>>

const NOUNS = join(ROOT, 'examples', 'projects', 'german-plurals', 'nouns.csv')
const RESPONSES =
  'singular,gender,answer\nBrale,feminine,Bralen\nBrale,feminine,Brales\nKach,masculine,Kache\nKach,masculine,Kache\nPlaupf,neuter,Plaupfe\n'
const CORPUS = 'the/DT walk/NN ends/VB ./.\nwe/PR like/VB to/TO walk/VB ./.\na/DT walk/NN ./.\n'

const table = ({ page }: App, name: string) =>
  page.getByRole('table', { name, exact: true }).first().waitFor()
const clickFirst = ({ page }: App, name: RegExp) =>
  page.getByRole('button', { name }).first().click()

async function closeDrawer(app: App) {
  await app.click('Close')
  await app.page.getByRole('dialog').waitFor({ state: 'detached' })
}

async function emptyProject(app: App, stop: Stop) {
  await sees(app, 'German plurals')
  await stop('welcome')
  await chooseFile(app, smallTable())
  await app.pick(join(scratchFolder(), 'Other.kindred'))
  await app.menu('File', 'New Project…')
  await heading(app, 'No data yet').waitFor()
  await app.menu('File', 'Close Project')
  await heading(app, 'Drafts').waitFor()
  await stop('welcome with a draft')
  await app.click('Discard the draft Import of words.csv')
  await app.pick(join(scratchFolder(), 'Empty.kindred'))
  await app.menu('File', 'New Project…')
  await heading(app, 'No data yet').waitFor()
  await stop('no data')
  for (const screen of ['Studies', 'Results', 'Models']) {
    await app.click(screen)
    await stop(`no ${screen.toLowerCase()}`)
  }
}

async function gettingWorkBack(app: App, stop: Stop) {
  const file = oldProject(PROJECT_FORMAT)
  await app.pick(file)
  await app.menu('File', 'Open…')
  await finding(app)
  await app.menu('File', 'Close Project')
  await sees(app, 'German plurals')
  await app.menu('File', 'Restore…')
  await table(app, 'Backups')
  await stop('backups')
  await app.click('Cancel')
  flipBitIn(file, 'cat,cats')
  await app.menu('File', 'Open…')
  await app.alert('is damaged')
  await stop('damaged project')
  await app.click('Recover what is sound')
  await heading(app, 'What is lost').waitFor()
  await stop('recovered project')
  await app.click('Continue')
}

async function importing(app: App, stop: Stop) {
  await chooseFile(app, scratchFile('broken.csv', 'word,plural\n"Hund,Hunde\nKatze,Katzen\n'))
  await app.alert('broken.csv')
  await app.field('Quotation marks enclose cells').waitFor()
  await stop('unreadable file')
  await chooseFile(app, scratchFile('dialogue.eaf', DIALOGUE))
  await app.field('Morph glosses').waitFor()
  await stop('choosing tiers')
  await chooseFile(app, NOUNS)
  await app.field('Class').waitFor()
  await stop('import')
  await app.click('Recipe')
  await app.click('Add a step')
  await stop('recipe steps')
  await app.click('One instance for each word')
  await app.field('Digraphs').waitFor()
  await stop('recipe')
  await addStep(app, 'Replace')
  await app.page.getByRole('group', { name: 'Columns', exact: true }).getByLabel('gender').check()
  await app.page.getByRole('group', { name: 'Pairs to pick' }).getByRole('checkbox').first().check()
  await stop('recipe with pairs')
  await addStep(app, 'Phonological features')
  await sees(app, 'may be spelling')
  await stop('recipe with phonological features')
  await app.click('Cancel')
  await sees(app, 'Discarded the draft')
  await stop('discarded draft')
  await app.click('Dismiss')
}

async function stalledStudy(app: App, stop: Stop, learner: ReturnType<typeof stallingLearner>) {
  await importFile(app, smallTable(), 'suffix')
  await tickLearners(app, learner.name)
  await app.field('Folds').fill('2')
  await app.click('Run study')
  const stalled = await learner.stalled()
  await sees(app, '1 of 2 jobs done')
  await stop('running study')
  process.kill(stalled, 'SIGKILL')
  await app.alert('ended unexpectedly')
  await stop('failed study')
}

async function tagging(app: App, stop: Stop) {
  await importFile(app, scratchFile('walks.txt', CORPUS.repeat(8)), 'tag')
  await app.pick(scratchFile('unseen.txt', CORPUS))
  await app.click('Import a test file…')
  await app.page.getByRole('region', { name: 'Rows' }).waitFor()
  await sees(app, 'This is a test file for')
  await stop('test file')
  await app.click('Import')
  await heading(app, 'walks.txt').waitFor()
  await train(app, 'TBL')
  await clickFirst(app, /^Instances of rule/)
  await table(app, 'Covered instances')
  await stop('covered instances')
  await closeDrawer(app)
  await clickFirst(app, /^Edit the rules/)
  await sees(app, 'Editing:')
  await stop('rule editor')
  await app.click('Add a rule')
  await stop('rule')
  await app.field('Value 1').fill('PR')
  await closeDrawer(app)
  await sees(app, 'is not in the list yet')
  await stop('unfinished rule')
  await app.click('Tag a text')
  await stop('texts')
  await app.field('Type or paste').fill('we like to walk.\n\nthe wug ends.')
  await app.click('Tag this text')
  await app.click('walk VB')
  await stop('tagged text')
  await app.click('Why?')
  await app.page.getByRole('dialog').getByRole('table').first().waitFor()
  await stop('explained tag')
  await closeDrawer(app)
}

async function glosses(app: App, stop: Stop) {
  const corpus = glossedText().replace('\\g river-PL', '\\g river-ACC')
  await importFile(app, scratchFile('glossed.txt', corpus), 'morph glosses')
  await app.menu('View', 'Models')
  await app.click('All models')
  await train(app, 'Glosser')
  await app.click('Tag a text')
  await app.click('Fill in the training corpus')
  await app.field('Go through').selectOption({ index: 2 })
  await app.page.getByRole('table', { name: 'Likely slips' }).waitFor()
  await app.click('Next word')
  await app.field('Gloss 2').fill('P')
  await app.page.getByRole('option', { name: 'PST' }).waitFor()
  await stop('likely slips')
}

async function numbers(app: App, stop: Stop) {
  await importFile(app, reactionTimes(), 'rt')
  await tickLearners(app, 'Mean baseline', 'IB1')
  await app.click('Run study')
  await finding(app)
  await stop('results of numbers')
  await app.page.getByRole('table', { name: 'Prediction error' }).getByRole('button').last().click()
  await table(app, 'Items')
  await stop('items of numbers')
  await clickFirst(app, /^Why\?/)
  await app.page
    .getByRole('dialog')
    .getByRole('heading', { name: /neighbour/i })
    .first()
    .waitFor()
  await stop('reason for a number')
  await closeDrawer(app)

  await app.menu('View', 'Models')
  await app.click('All models')
  for (const formula of [
    'rt ~ length + (1 | speaker)',
    'rt ~ frequency * length + (1 | speaker)',
  ]) {
    await app.click('Train a model')
    await app.field('Learner').selectOption({ label: 'Mixed-effects regression' })
    await app.field('As an R formula').fill(formula)
    if (formula.includes('*')) await stop('formula')
    await app.click('Train')
    await table(app, 'Coefficients')
    await app.click('All models')
  }
  await app.click('Compare two models')
  await table(app, 'Comparison of two models')
  await stop('compared models')
  await app.click('All models')
}

async function effects(app: App, stop: Stop) {
  await app.menu('View', 'Data')
  await app.click('Plot the outcome by each feature')
  await heading(app, 'rt by length').waitFor()
  await stop('plots of the data')
  await train(app, 'Conditional inference tree')
  await app.page.getByRole('img', { name: /^Tree: / }).waitFor()
  await stop('tree with plots')
  await app.click('Effects')
  await app.click('Add to the report')
  await stop('effects')
  await app.click('Report')
  await app.page.getByRole('checkbox', { name: 'Tests', exact: true }).waitFor()
  await stop('report')
}

async function exampleStudy(app: App, stop: Stop) {
  await app.menu('File', 'Close Project')
  await app.click(/German plurals/)
  await app.click('Run on a cluster')
  await stop('study for a cluster')
  await app.click('Run study')
  await finding(app)
  await stop('results')
  await app.click('Add a panel')
  await app.page.getByRole('menu').waitFor()
  await stop('menu of panels')
  await app.page.keyboard.press('Escape')
  await app.click('Change Confusion matrix')
  await app.page.getByRole('menuitem', { name: 'Name and settings…' }).click()
  await stop('panel settings', 'form')
  await app.click(/^\+n, in all/)
  await table(app, 'Items')
  await stop('items')
  await clickFirst(app, /^Why\? Line/)
  await heading(app, 'Neighbours').waitFor()
  await stop('item')
  await closeDrawer(app)
  await app.click('Browse the items')
  await table(app, 'Items')
  await stop('compared items')
  await clickFirst(app, /^Why\? Line/)
  await heading(app, 'Neighbours').nth(1).waitFor()
  await stop('compared item')
  await closeDrawer(app)
}

async function exampleData(app: App, stop: Stop) {
  await app.click('Data')
  await table(app, 'Features')
  await stop('dataset')
  await app.click('Apply it to new words or text…')
  await app.field('Type or paste').fill('Brale, feminine')
  await heading(app, '1 instance').waitFor()
  await stop('new words')
  await tickLearners(app, 'IB1')
  await app.page.getByText('Settings: the defaults').first().click()
  await app.page.getByText('Rarely changed').first().click()
  await app.page.getByText('Ask more').click()
  await sees(app, /= \d+ jobs/)
  await stop('new study')
}

async function exampleModels(app: App, stop: Stop) {
  await app.click('Models')
  await app.click('Train a model')
  await app.field('Learner').selectOption({ label: 'IGTREE' })
  await stop('new model')
  await app.click('Train')
  await app.field('Search the tree').waitFor()
  await stop('model')
  await app.click('Apply')
  await app.field('Type or paste').fill('Wuggung, feminine\nBrale, feminine')
  await heading(app, '2 predictions').waitFor()
  await stop('predictions')
  await clickFirst(app, /^Why\?/)
  await app.page.getByRole('dialog').getByRole('group').first().waitFor()
  await stop('prediction')
  await closeDrawer(app)
  await app.click('Score')
  await table(app, 'Scores')
  await stop('scores of a model')
  await app.click('All models')
  await app.click('Train a model')
  await app.field('Learner').selectOption({ label: 'FAMBL' })
  await app.click('Train')
  await table(app, 'Families')
  await app.field('More views').selectOption({ index: 1 })
  await app.page.getByRole('img', { name: /^Dendrogram/ }).waitFor()
  await stop('families and value classes')
  await clickFirst(app, /^Name \{/)
  await stop('naming a value class')
  await app.click('Cancel')
  await app.click('All models')
  await table(app, 'Models')
  await stop('models')
  await app.click('View the model of a fold')
  await heading(app, 'Feature weights').waitFor()
  await stop('model of a fold')
  await app.click('Wug test')
  await app.field('People’s responses to them').check()
  await app.pick(scratchFile('people.csv', RESPONSES))
  await app.click('Choose a file…')
  await table(app, 'First responses')
  await app.field('Filter by a column').selectOption({ index: 1 })
  await app.page.getByRole('group', { name: /^Values of .* to pick$/ }).waitFor()
  await stop('new wug test')
  await app.click('Run the wug test')
  await table(app, 'Probabilities')
  await stop('wug test')
  await app.page.getByTitle('Why?').first().click()
  await table(app, 'Neighbours')
  await stop('why in a wug test')
  await app.click('Close')
}

async function plugins(app: App, stop: Stop) {
  await app.click('Plugins')
  await app.pick(folderOf(lookupFiles()))
  await app.click('Install from a folder…')
  await heading(app, 'Install Lookup tables?').waitFor()
  await stop('plugin on offer')
  await app.click('Install')
  await app.page.getByRole('dialog').waitFor({ state: 'detached' })
  await heading(app, 'Lookup tables').waitFor()
  await stop('plugins')
}

async function otherExamples(app: App, stop: Stop) {
  for (const example of ['English pronunciation', 'Tagged speeches', 'Confusable words']) {
    await app.menu('File', 'Close Project')
    await app.click(new RegExp(example))
    await app.click('Run study')
    await finding(app)
    await app.page.getByText('Questions to try').click()
    await app.page.getByRole('list', { name: 'Questions to try' }).waitFor()
    await stop(`results of ${example}`)
    await app.click('Data')
    await app.page.getByRole('region', { name: /^(Rows|Interlinear)$/ }).waitFor()
    await stop(`data of ${example}`)
  }
}

async function manual(app: App) {
  const opening = app.electron.waitForEvent('window', PATIENCE)
  await app.menu('Help', 'Manual')
  const page = await opening
  page.setDefaultTimeout(PATIENCE.timeout)
  for (const title of ['A corpus study', 'Learners', 'Replication']) {
    await page
      .getByRole('navigation', { name: 'Contents' })
      .getByText(title, { exact: true })
      .click()
    await page.getByRole('heading', { name: title, level: 1 }).waitFor()
    await page.waitForLoadState()
    const stop = await inspector(app, page)
    await stop(`manual, ${title}`)
  }
  await page.getByRole('searchbox').fill('held out speakers')
  await page.getByRole('heading', { name: 'Search results' }).waitFor()
  const stop = await inspector(app, page)
  await stop('manual, search')
}

test(
  'every screen is accessible and fits 1280 × 720, in both themes',
  { timeout: 900_000 },
  async () => {
    const learner = stallingLearner()
    const app = await launch({ root: learner.root })
    const stop = await inspector(app)
    const parts = [
      emptyProject,
      importing,
      stalledStudy,
      tagging,
      numbers,
      effects,
      glosses,
      exampleStudy,
      exampleData,
      exampleModels,
      plugins,
      otherExamples,
      gettingWorkBack,
      manual,
    ]
    for (const part of parts) await part(app, stop, learner)
  },
)
