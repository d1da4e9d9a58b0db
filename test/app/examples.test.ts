import { expect, test } from 'vitest'
import { percent, whole } from '../../src/core/wording'
import { launch, PATIENCE } from '../support/app'
import { exampleArgs, exampleOf } from '../support/app-data'
import { evaluated, finding, rowsOf, shownRows, shownScores, tick } from '../support/app-steps'
import { saved, setPanel } from '../support/dashboard-steps'

/** Runs an example's study, and checks it against the baseline and the command line. */
async function runExample(id: string, title: RegExp) {
  const score = evaluated(['--learner', 'igtree', ...exampleArgs(id)])
  const app = await launch()
  await app.click(title)
  await app.click('Run study')
  const sentence = await finding(app)
  const [baseline, ...learners] = await shownScores(app)
  expect(baseline[0]).toMatch(/^Majority/)
  expect(learners).toContainEqual(['IGTREE', ...score.figures])
  for (const [, accuracy] of learners) {
    expect(parseFloat(accuracy)).toBeGreaterThan(parseFloat(baseline[1]) + 10)
  }
  await app.page.getByText(score.heldOut).waitFor()
  await app.page.getByText(`not seen in training: ${whole(score.unseenValues)}`).waitFor()
  return { app, score, sentence }
}

test('an example is whole when its screens appear, and shows its features before its source', async () => {
  const app = await launch()
  await app.click(/Tagged speeches/)
  await app.page.getByRole('navigation').waitFor()
  expect(await app.page.getByText('No data yet').count()).toBe(0)
  await app.click('Data')
  const cells = () => expect.poll(async () => (await shownRows(app))[1]?.slice(0, 3), PATIENCE)
  await cells().toEqual(['Mr.', 'President', ','])
  await app.field('Show ignored columns').check()
  await cells().toEqual(['texts/1935.txt', '1', '2'])
})

test('German plurals turns each predicted class back into a word', async () => {
  const { app } = await runExample('german-plurals', /German plurals/)
  await app.click(/^\+n predicted as \+n/)
  await app.page.getByRole('columnheader', { name: 'Predicted form' }).waitFor()
  const [[, word, ...answers]] = await app.table('Items')
  expect(answers.slice(0, 4)).toEqual([`${word}n`, `${word}n`, '+n', '+n'])
})

test('English pronunciation is scored by whole words, and names answers that no word has', async () => {
  const { app, score, sentence } = await runExample(
    'english-pronunciation',
    /English pronunciation/,
  )
  expect(sentence).toContain('Each item is a word')
  await app.page.getByRole('table', { name: /^Wrong segments/ }).waitFor()
  await app.click('Add a panel')
  await app.page.getByRole('menuitem', { name: /^Confusion matrix/ }).click()
  await app.page.getByText('a matrix would be almost empty').waitFor()

  expect(rowsOf(await saved(app, 'Export', 'Scores, as CSV…', 'scores.csv'))).toContainEqual(
    expect.objectContaining({
      learner: 'IGTREE',
      fold: 'all',
      words_accuracy: String(score.words.accuracy),
    }),
  )
  const predictions = rowsOf(await saved(app, 'Export', 'Predictions, as CSV…', 'all.csv')).filter(
    ({ learner }) => learner === 'IGTREE',
  )
  expect(predictions.filter((row) => row['predicted word'] === row.pronunciation)).toHaveLength(
    score.words.correct,
  )

  await setPanel(app, 'Confusion matrix', 'Learner', 'IGTREE')
  await expect
    .poll(async () => {
      const errors = await app.table('Commonest errors: IGTREE')
      return errors.filter(([gold, predicted]) =>
        predictions.some((row) => row.gold === gold && row.predicted === predicted),
      )
    }, PATIENCE)
    .toHaveLength(10)

  await app.click('Data')
  const [[instances, , features]] = await app.table('Size of the dataset')
  expect([instances, features]).toEqual([
    whole(predictions.map(({ word }) => word).join('').length),
    '7',
  ])
})

test('confusable words are told apart by their context', async () => {
  const { app } = await runExample('confusables', /Confusable words/)
  expect((await app.table(/^Confusion matrix/)).map(([name]) => name)).toEqual(['their', 'there'])
})

test('tagged speeches are held out by document, unless the user chooses otherwise', async () => {
  const { app } = await runExample('tagged-speeches', /Tagged speeches/)
  await app.click('Studies')
  const grouping = app.field('Keep together')
  expect(await grouping.inputValue()).toBe('Each “document” (usual)')
  await grouping.selectOption('sentence')
  await tick(app, 'IGTREE')
  await app.field('Folds').fill('5')
  await app.click('Run study')
  await app.page.getByText('rows that share their “sentence” in one fold').waitFor()
  const args = ['--learner', 'igtree', ...exampleArgs('tagged-speeches'), '--group-by', 'sentence']
  expect(await finding(app)).toContain(percent(evaluated(args).accuracy))
})

test('each kind of user has an example that runs, and that ends with questions to try', async () => {
  const app = await launch()
  const questions = app.page.getByRole('list', { name: 'Questions to try' }).getByRole('listitem')
  for (const [id, learner, label] of [
    ['german-cases', 'form-baseline', 'Form baseline'],
    ['genitives', 'ctree', 'Conditional inference tree'],
    ['turkish-glossing', 'most-frequent-tag', 'Most frequent tag'],
    ['english-stress', 'igtree', 'IGTREE'],
  ]) {
    const { title, question, toTry } = exampleOf(id)
    if (id !== 'german-cases') await app.menu('File', 'Close Project')
    await app.click(`${title} ${question}`)
    await app.click('Run study')
    await finding(app)
    const { accuracy } = evaluated(['--learner', learner, ...exampleArgs(id)])
    const scores = (await shownScores(app)).map((row) => row.slice(0, 2))
    expect(scores).toContainEqual([label, percent(accuracy)])
    await app.page.getByText('Questions to try').click()
    await expect.poll(() => questions.allInnerTexts(), PATIENCE).toEqual(toTry)
  }

  const offer = app.page.getByRole('button', { name: 'Install the example plugin…' })
  await offer.click()
  await app.click('Install')
  await app.page.getByRole('dialog').waitFor({ state: 'detached' })
  await offer.waitFor({ state: 'detached' })
})
