import fc from 'fast-check'
import { expect, test } from 'vitest'
import { range, textColumn } from '../../../src/core/data/column'
import { INTERLINEAR_NAMES } from '../../../src/core/formats/interlinear'
import { writeSheet } from '../../../src/core/formats/write/write-sheet'
import { cellOfParts } from '../../../src/sdk'
import { fuzz, mutated, seeded } from '../../support/fuzzing'
import { file } from '../../support/reading'
import { revised } from '../../support/toolbox'

const stem = fc.constantFrom('a', 'lo', 'tömö', 't͡ʃe', 'кьил', '𐌰𐌱')
const gloss = fc.constantFrom('PL', '3', '???', 'at first', 'in-law', 'дом', 'go.up.the.hill', '')

/** A word's morphs with a gloss and a tag for each, or no analysis. */
function analyses(isJoined) {
  const signed = fc
    .tuple(stem, fc.constantFrom('', '=', isJoined ? '' : '-'))
    .map(([own, sign]) => sign + own)
  const part = (morph) => fc.tuple(morph, gloss, fc.constantFrom('n', 'sfx', ''))
  const parts = fc
    .tuple(part(stem), fc.array(part(signed), { maxLength: 3 }))
    .map(([first, more]) => [first, ...more])
  return fc
    .oneof({ weight: 5, arbitrary: parts }, fc.constant([]))
    .map((own) =>
      Object.fromEntries(
        INTERLINEAR_NAMES.slice(1, 4).map((name, at) => [
          name,
          cellOfParts(own.map((one) => one[at])),
        ]),
      ),
    )
}

async function textOf(words, isJoined) {
  if (isJoined)
    return `\\t pesa\n\\m pe-sa\n\\g go-PL\n\n\\t ${words.map(([word]) => word).join(' ')}\n\\g \n\\l So.\n`
  const rows = words.map(([word, cells]) => ({ word, ...cells }))
  const columns = INTERLINEAR_NAMES.slice(0, 4).map((name) =>
    textColumn(
      name,
      rows.map((row) => row[name]),
    ),
  )
  const sheet = {
    file: 'a',
    rows: rows.length,
    columns,
    lines: range(0, rows.length),
    sentenceStarts: Int32Array.of(0, rows.length),
  }
  return (await writeSheet(sheet, 'toolbox', 'a')).files[0].bytes
}

test.each([false, true])(
  'any changes are read back as they were made (joined morphs: %s)',
  async (isJoined) => {
    const edit = fc.oneof(
      { weight: 3, arbitrary: analyses(isJoined) },
      fc.constant({}),
      fc.constant(null),
    )
    const words = fc.array(fc.tuple(stem, analyses(isJoined), edit), { minLength: 2, maxLength: 9 })
    const property = fc.asyncProperty(words, async (own) => {
      const edits = [{}, ...own.slice(isJoined ? 0 : 1).map((word) => word[2])]
      const { rows, wanted, warnings, back } = await revised(
        file('a', await textOf(own, isJoined)),
        (_, row) => edits[row],
      )
      expect([rows, warnings, back.warnings]).toEqual([wanted, [], []])
    })
    await fc.assert(property, seeded(150))
  },
)

test('a damaged text or lexicon is written back unchanged, or with changes, or is refused', () => {
  const texts = mutated(
    '\\_sh v3\r\n\r\n\\id a\r\n\\ref 1\r\n\\tx öxen    go\r\n\\mb öx -en  go\r\n\\ge ox  -PL ***\r\n\\gn os  -PL ga\r\n\r\n\\tx on\r\n\\ft So\r\nit is.',
    '\\t oxen go\n\\m ox-en go\n\\g ox-PL\n\\l So.\n\n\\t on it\n\\g \n',
    '\\lx ox\n\\a ok\n\\ps n\n\\ge ox\n\\sn 2\n\\ge fool\n\n\\lx -en\n\\u ox -en\n',
  )
  const write = async ([text, isGuess]) => {
    const [source, chosen] = [file('a', text), { format: 'toolbox' }]
    expect((await revised(source, () => ({}), { chosen })).bytes).toEqual(source.bytes)
    const edit = (_, row) =>
      row === 0 ? { morphs: 'a b', 'morph glosses': 'x Y', gloss: 'z' } : {}
    const { rows, wanted } = await revised(source, edit, { chosen, isGuess })
    expect(rows.map(([word]) => word)).toEqual(wanted.map(([word]) => word))
  }
  return fuzz(fc.tuple(texts, fc.boolean()), write, 200)
})
