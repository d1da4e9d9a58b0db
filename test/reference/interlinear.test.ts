// Real ELAN and FLEx files, filled in and corrected, against their originals.
import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { sharedPath } from '../../build/shared-data.js'
import { eafFaults } from '../support/elan'
import { read } from '../support/reading'
import { revised } from '../support/revising'

/** Fills in each word that has no morphs, and gives every third of the others one morph more or fewer. */
function analysed(cells, row) {
  const parts = (column) => cells[column].split(' ')
  if (!/\p{L}/u.test(cells.word) || (cells.morphs && row % 3 > 0)) return {}
  if (!cells.morphs)
    return {
      morphs: `${cells.word} -x`,
      'morph glosses': 'stem X',
      'morph tags': 'n sfx',
      tag: 'n',
    }
  const recut = (column, more) =>
    cells[column] &&
    (parts('morphs').length > 2 ? parts(column).slice(1) : [...parts(column), more]).join(' ')
  const tiers = Object.entries({ morphs: '-x', 'morph glosses': 'X', 'morph tags': 'sfx' })
  return Object.fromEntries(tiers.map(([column, more]) => [column, recut(column, more)]))
}

async function filledIn(name: string, original: string) {
  const before = await read(name, original)
  const { text, rows } = await revised(name, original, analysed)
  const after = await read(name, text)
  expect(after.rows).toEqual(rows)
  expect(after.rows).not.toEqual(before.rows)
  expect([after.starts, after.sheet.translations]).toEqual([
    before.starts,
    before.sheet.translations,
  ])
  return { text, translations: after.sheet.translations }
}

test.each([
  ['turkish.eaf', 'P-Morph|P-Gloss|P-morph-tags', 9],
  ['example.eaf', 'W-POS|K-words|K-word-tags|[KW]-(morphs|morph-glosses|morph-tags)', 0],
])('%s differs only in the tiers %s', async (name, tiers, translated) => {
  const original = readFileSync(sharedPath('data', 'elan', name), 'utf8')
  const { text, translations = [] } = await filledIn(name, original)
  const changed = new RegExp(
    [
      String.raw`\s*<TIER [^>]*TIER_ID="(${tiers})">[^]*?</TIER>`,
      String.raw`\s*<LINGUISTIC_TYPE [^>]*_ID="(words-2|word-tags|morphs|morph-glosses|morph-tags)"[^>]*>`,
      String.raw`(?<=lastUsedAnnotationId">)\d+`,
    ].join('|'),
    'g',
  )
  expect(text.replace(changed, '')).toBe(original.replace(changed, ''))
  expect([eafFaults(text), translations.filter(Boolean).length]).toEqual([[], translated])
})

test.each([
  ['apalai', 61],
  ['zilo_test', 19],
])('%s differs only in its morphs and tags', async (name, translated) => {
  const path = sharedPath('data', 'flex', `${name}.flextext.gz`)
  const original = gunzipSync(readFileSync(path)).toString()
  const { text, translations } = await filledIn(`${name}.flextext`, original)
  const changed =
    /<morphemes[^>]*\/>|<morphemes[^]*?<\/morphemes>|<item type="pos"[^>]*(\/>|>[^<]*<\/item>)/g
  expect(text.replace(changed, '')).toBe(original.replace(changed, ''))
  expect(translations.filter(Boolean)).toHaveLength(translated)
  // Only some first morphs are gone, so the suffixes keep their citation forms.
  const cited = (xml) => xml.match(/<item type="cf"[^>]*>-[^<]+/g)
  expect(cited(text)).toEqual(cited(original))
})
