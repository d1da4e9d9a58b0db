// Each published interlinear file is imported, filled in, corrected and exported by clicking.
import { readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { sharedPath } from '../../../build/shared-data.js'
import { readSource } from '../../../src/core/formats/read/read-source'
import { settledTags } from '../../../src/core/tagging/texts'
import { launch } from '../../support/app'
import { train } from '../../support/app-models'
import { importFile, sees } from '../../support/app-steps'
import { scratchFolder } from '../../support/scratch'

const bytesOf = (path: string) =>
  path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path)

/** A file without the lines or tiers that may be filled in. Latin-1 keeps every byte. */
const OTHER_PARTS = {
  toolbox: (text: string) =>
    text
      .replace(/^\\(mb|ge|ps|m|g)\b.*\r?\n?/gm, '')
      .replace(/^\\tx.*/gm, (line) => line.replace(/ +/g, ' ')),
  // The speaker K has no words yet, and gains tiers for them and their tags.
  eaf: (text: string) =>
    text
      .replace(/\s*<TIER [^>]*TIER_ID="(P-Morph|P-Gloss|W-POS|K-word.*)">[^]*?<\/TIER>/g, '')
      .replace(/\s*<LINGUISTIC_TYPE [^>]*_ID="(words-2|word-tags)"[^>]*>/g, '')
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

  const name = other ? 'filled.txt' : basename(path, '.gz')
  const out = join(scratchFolder(), name)
  const [saved, anyway] = [app.page.getByText(`Saved ${out}`), app.page.getByText('Save anyway…')]
  await app.pick(out)
  await app.click('Export…')
  await saved.or(anyway).waitFor()
  if (await anyway.isVisible()) await anyway.click()
  await saved.waitFor()
  const written = readFileSync(out)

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
