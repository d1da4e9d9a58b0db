import { expect, test } from 'vitest'
import { launch, type App } from '../support/app'
import {
  chooseFile,
  evaluated,
  finding,
  heading,
  sees,
  shownScores,
  startWith,
} from '../support/app-steps'
import { inflected } from '../support/forms'
import { inspector } from '../support/inspecting'
import { scratchFile } from '../support/scratch'
import { clauses } from '../support/studies'
import { glossed } from '../support/token-forms'

const FACTORS = 'Which factors explain this choice?'

async function run(app: App) {
  await app.page.getByRole('region', { name: 'The question' }).waitFor()
  await app.field('Folds').fill('2')
  await app.click('Run study')
  await finding(app)
  await app.page.getByText('Learning from all rows').waitFor({ state: 'detached' })
}

test('a question leads from a file to factors, new words, the editor or the wug test', async () => {
  const app = await launch()
  const stop = await inspector(app)
  const file = scratchFile('clauses.csv', clauses(120))
  await startWith(app, file)
  await sees(app, 'Explains “form”')
  await app.click(`Another column for “${FACTORS}”`)
  await app.field(`Column for “${FACTORS}”`).selectOption('verb')
  await sees(app, 'Explains “verb”')
  await stop('the questions that fit a file')
  await app.field(`Column for “${FACTORS}”`).selectOption('form')
  await app.click(FACTORS)
  await sees(app, '4 runs × 7 folds')
  expect(await app.field('Keep together').inputValue()).toBe('speaker')
  await stop('the set-up for a question')
  await run(app)
  const { figures } = evaluated([
    '--learner=ctree',
    '--train',
    file,
    '--folds=2',
    '--group-by=speaker',
  ])
  expect(await shownScores(app)).toContainEqual(['Conditional inference tree', ...figures])
  await heading(app, 'Permutation importance').waitFor()
  await stop('the answer to a question')
  await app.click('Effects')
  await app.field('Effect of').selectOption('pronoun')
  await heading(app, 'Effect of pronoun on form').waitFor()

  await chooseFile(app, scratchFile('text.flextext', glossed(40)))
  await app.click('Gloss the rest')
  await run(app)
  await app.pick(scratchFile('more.flextext', glossed(3, 9)))
  await app.click('Fill in another text…')
  await heading(app, 'more.flextext').waitFor()

  const verbs = scratchFile('verbs', inflected())
  await chooseFile(app, verbs)
  await app.click('Inflect new words')
  await run(app)
  await app.field('Type or paste').fill('zuv\tN;GEN;PL')
  await sees(app, 'zuvaro')

  await chooseFile(app, verbs)
  await app.click('Compare models with people’s answers')
  await heading(app, 'New wug test').waitFor()
  expect(await app.field('People’s responses to them').isChecked()).toBe(true)
  expect(await app.field('Learners 2').inputValue()).toBe('mgl')
})
