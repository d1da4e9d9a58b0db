import { test } from 'vitest'
import { availableCores } from '../../src/runner/threads/cores'
import { launch } from '../support/app'
import { train } from '../support/app-models'
import { importFile, sees } from '../support/app-steps'
import { homeWithDawdler } from '../support/helpers'
import { scratchFile } from '../support/scratch'

test.runIf(availableCores() > 1)('a model that is long in training gets a spare core', async () => {
  const app = await launch({ home: homeWithDawdler(20) })
  await importFile(
    app,
    scratchFile('nouns.csv', 'onset,plural\nb,en\nd,er\nb,er\nd,en\ng,en\n'),
    'plural',
  )
  await train(app, 'The dawdler learner')
  await sees(app, 'It had help.')
})
