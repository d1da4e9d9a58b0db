import { expect, test } from 'vitest'
import { launch, PATIENCE } from '../support/app'
import { importFile } from '../support/app-steps'
import { scratchFile } from '../support/scratch'

const lines = (rows: string) => `onset,vowel,suffix\n${rows.replaceAll(' ', '\n')}\n`

test('the profile gives weights, the ceiling, and what a test file shares', async () => {
  const train = scratchFile('nouns.csv', lines('p,a,S p,a,S p,a,N t,i,N k,i,N k,a,S t,a,S p,i,N'))
  const app = await launch()
  await importFile(app, train, 'suffix')
  expect(await app.table('Size of the dataset')).toEqual([
    ['8', '6', '2', '2–3', '2', '50.00%', '87.50%'],
  ])
  // The vowel's gain is 1 − 5/8 × H(1/5), and its own entropy is H(3/8).
  expect(await app.table('Features')).toEqual([
    ['onset', '3', '0', '0.0000', '0.0000', ''],
    ['vowel', '2', '0', '0.5488', '0.5750', ''],
  ])
  expect(await app.table('Conflicting duplicates')).toEqual([
    [expect.stringMatching(/^S ×2\s*N ×1$/), 'p', 'a'],
  ])
  await app.page
    .getByRole('table', { name: 'Features' })
    .getByRole('button', { name: 'onset' })
    .click()
  await expect
    .poll(() => app.table('Values of the feature'), PATIENCE)
    .toEqual([
      ['p', '', '4', '50.00%'],
      ['t', '', '2', '25.00%'],
      ['k', '', '2', '25.00%'],
    ])

  await app.pick(scratchFile('held.csv', lines('p,a,S t,i,S m,a,S m,u,N')))
  await app.click('Import a test file…')
  await app.click('Import')
  const shared = await app.table('Shared with the test file')
  expect(shared.map(([, count]) => count)).toEqual(['4', '2', '1', '2'])
  await app.page.getByText('1 of “onset”, 1 of “vowel”').waitFor()
})
