import { expect, test } from 'vitest'
import { launch } from '../support/app'
import { shown, train } from '../support/app-models'
import { addStep, finding, heading, sees, startWith, tickLearners } from '../support/app-steps'
import { inspector } from '../support/inspecting'
import { attachments } from '../support/interactions'
import { scratchFile } from '../support/scratch'

const JOINT = 'verb × preposition'

test('joint features are listed in the recipe, in a study with its methods, and in a model', async () => {
  const app = await launch()
  const stop = await inspector(app)
  const first = async (table: string, count: number) => (await app.table(table))[0].slice(0, count)
  await startWith(app, scratchFile('phrases.csv', attachments(400)))
  await app.page
    .getByRole('combobox', { name: 'Class', exact: true })
    .selectOption({ label: 'attachment' })
  await app.click('Recipe')
  await addStep(app, 'Find joint features')
  await app.click('Show: Joint features')
  expect(await first('Joint features', 1)).toEqual([JOINT])
  await stop('the joint features that a recipe proposes')

  await app.click('Import')
  await heading(app, 'phrases.csv').waitFor()
  await tickLearners(app, 'Logistic regression')
  await app.field('Folds').fill('3')
  await app.click('Run study')
  await finding(app)
  await shown(app, 'Joint features', 0, 1, 2).toContainEqual([
    'Logistic regression',
    JOINT,
    '3 of 3',
  ])
  await sees(app, /kept for Logistic regression, .* were “verb × preposition”/)
  await heading(app, 'Joint features').scrollIntoViewIfNeeded()
  await stop('the joint features of a study')

  await train(app, 'Logistic regression')
  await shown(app, 'Joint features', 0, 2).toContainEqual([JOINT, 'Yes'])
  await heading(app, 'Joint features').scrollIntoViewIfNeeded()
  await stop('the joint features of a model')
})
