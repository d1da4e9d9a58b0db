// Each published interlinear file is imported, filled in, corrected and exported by clicking.
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { sharedPath } from '../../../build/shared-data.js'
import { readSource } from '../../../src/core/formats/read/read-source'
import { settledTags } from '../../../src/core/tagging/texts'
import { launch, PATIENCE } from '../../support/app'
import { exported, train } from '../../support/app-models'
import { importFile, sees } from '../../support/app-steps'

const bytesOf = (path: string) =>
  path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path)

/** A file without the lines or tiers that may be filled in. Latin-1 keeps every byte. */
const OTHER_PARTS = {
  toolbox: (text: string) => text.replace(/^\\(mb|ge|ps|m|g|tx)\b.*\r?\n?/gm, ''),
  eaf: (text: string) =>
    text
      .replace(/<TIER [^>]*TIER_ID="([^"]*(Morph|Gloss|POS))">[^]*?<\/TIER>/gi, '')
      .replace(/lastUsedAnnotationId">\d+/, ''),
  flextext: (text: string) =>
    text.replace(
      /<morphemes[^]*?<\/morphemes>|<morphemes\s*\/>|<item type="(gls|pos)"[^>]*(guessBy|humanApproved)[^>]*>[^<]*<\/item>/g,
      '',
    ),
}

test.each([
  ['toolbox/toolbox.txt', 'morph glosses'],
  ['toolbox/pem_txt_tb.txt', 'morph glosses'],
  ['glossing/lez-train-track2-uncovered', 'morph glosses', 'glossing/lez-test-track1-covered'],
  ['elan/turkish.eaf', 'morph glosses'],
  ['elan/example.eaf', 'tag'],
  ['flex/apalai.flextext.gz', 'morph glosses'],
  ['flex/zilo_test.flextext.gz', 'morph glosses'],
])('%s changes only in the tiers that are filled in', async (corpus, column, other) => {
  const path = sharedPath('data', other ?? corpus)
  const app = await launch()
  await importFile(app, sharedPath('data', corpus), column)
  await train(app, column === 'tag' ? 'TnT' : 'Glosser')
  await app.click('Tag a text')
  if (other) await app.pick(path)
  for (const name of other ? ['Choose a file…', 'Tag this text'] : ['Fill in the training corpus'])
    await app.click(name)
  await app.page.locator('.tokens button').first().click()
  await app.field(column === 'tag' ? 'Tag' : 'Gloss 1').fill('checked')
  await app.page.keyboard.press('Enter')
  await sees(app, /You have set 1 (word|tag)/)

  const name = basename(path, '.gz')
  const saveAnyway = app.page.getByRole('button', { name: 'Save anyway…' })
  const first = exported(app, 'Export…', name).catch(() => undefined)
  const direct = await Promise.race([first, saveAnyway.waitFor(PATIENCE).catch(() => {})])
  const written = readFileSync(direct ?? (await exported(app, 'Save anyway…', name)))

  const original = bytesOf(path)
  const [before, after] = await Promise.all(
    [original, written].map((bytes) => readSource({ name, bytes }, { unapproved: 'value' })),
  )
  const rest = (bytes: Buffer) => OTHER_PARTS[before.reading.format](bytes.toString('latin1'))
  expect(rest(written)).toBe(rest(original))
  expect(after.sheet.translations).toEqual(before.sheet.translations)

  const approved = await readSource({ name, bytes: original }, {})
  const cellsIn = ({ sheet }, own: string) =>
    settledTags({ sheet, column: own, corrections: new Map() })
  const [had, has] = [approved, after].map((read) => cellsIn(read, column))
  expect(has[0]).toMatch(/^checked/)
  expect(cellsIn(after, 'word')).toEqual(cellsIn(before, 'word'))
  for (const { name: own } of before.sheet.columns) {
    const ofSettled = (read) => cellsIn(read, own).filter((_, row) => row > 0 && had[row])
    expect(ofSettled(after)).toEqual(ofSettled(before))
  }
  const [open, left] = [had, has].map((cells) => cells.filter((cell) => !cell).length)
  if (other || corpus.startsWith('flex')) expect(left).toBeLessThan(open)
})
