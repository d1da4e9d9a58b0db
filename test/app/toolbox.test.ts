import { expect, test } from 'vitest'
import { launch, PATIENCE } from '../support/app'
import { importFile, sees, shownScores, tickLearners } from '../support/app-steps'
import { scratchFile } from '../support/scratch'

const STEMS = ['toma', 'peli', 'kasa', 'miru', 'sena', 'waki', 'nuba', 'rito', 'deku', 'yamo']

test('a Toolbox lexicon gives the glosser the stems that its text lacks', async () => {
  const entries = STEMS.map((stem, at) => `\\lx ${stem}\n\\ps n\n\\ge thing${at}\n\n`)
  const records = STEMS.map(
    (stem, at) => `\\ref ${at}\n\\tx ${stem}kun\n\\mb ${stem} -kun\n\\ge thing${at} -PL\n\n`,
  )
  const app = await launch()
  await importFile(app, scratchFile('lexicon.db', entries.join('')), 'gloss')
  await importFile(app, scratchFile('text.txt', records.join('')), 'morph glosses')
  await tickLearners(app, 'Glosser')
  await app
    .field('Morphs and their glosses come from')
    .selectOption({ label: 'The dictionary lexicon.db' })
  await sees(app, 'Most frequent tag cannot use a lexicon of morphs')
  await app.page.getByRole('checkbox', { name: 'Most frequent tag', exact: true }).uncheck()
  await app.click('Run study')
  await expect
    .poll(async () => (await shownScores(app)).map((row) => row.slice(0, 2)), PATIENCE)
    .toContainEqual(['Glosser (dictionary lexicon.db)', expect.stringContaining('100')])
})
