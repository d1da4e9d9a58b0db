import { readdirSync, readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { readSource } from '../../src/core/formats/read/read-source'
import { file, rowsOf } from '../support/reading'
import { sharedPath } from '../../build/shared-data.js'
import { revised } from '../support/toolbox'

const TEXTS = [
  ...readdirSync(sharedPath('data', 'glossing')).map((name) => `glossing/${name}`),
  'toolbox/toolbox.txt',
  'toolbox/pem_txt_tb.txt',
]

function sourceOf(path) {
  const bytes = readFileSync(sharedPath('data', path))
  return file('text', new Uint8Array(path.endsWith('.gz') ? gunzipSync(bytes) : bytes))
}

/** A character for each byte, so that stray ones are compared too. */
const linesOf = (bytes) => Buffer.from(bytes).toString('latin1').split('\n')
const without = (markers, lines) => lines.filter((line) => !markers.test(line))
const wordsOf = (lines) =>
  lines.filter((line) => /^\\tx? /.test(line)).map((line) => line.replace(/ +/g, ' '))

describe.each(TEXTS)('%s', (path) => {
  test('is written back byte for byte', async () => {
    const source = sourceOf(path)
    expect(Buffer.from((await revised(source, () => ({}))).bytes).equals(source.bytes)).toBe(true)
  })

  test('with every third word cut and glossed anew, differs in the interlinear lines alone', async () => {
    const source = sourceOf(path)
    const isJoined = path.startsWith('glossing')
    const changes = {
      morphs: isJoined ? 'tömö ka =n' : 'tömö -ka =n',
      'morph glosses': '??? PL at\u00a0first',
      'morph tags': isJoined ? '' : 'n sfx prt',
    }
    const { bytes, rows, wanted, back } = await revised(source, (_, row) =>
      row % 3 ? {} : changes,
    )
    expect(rows).toEqual(wanted)
    expect(back.warnings.filter((note) => !note.includes('not utf-8'))).toEqual([])
    const [before, after] = [source.bytes, bytes].map(linesOf)
    const interlinear = isJoined ? /^\\[mg] / : /^\\(tx|mb|ge|ps) /
    expect(without(interlinear, after)).toEqual(without(interlinear, before))
    expect(wordsOf(after)).toEqual(wordsOf(before))
  })
})

test.each([
  ['lez', 886],
  ['ntu', 1076],
  ['ddo', 4701],
])(
  'the covered test file of %s has %i words, and with their analyses is the uncovered one',
  async (language, words) => {
    const [covered, uncovered] = ['track1-covered', 'track2-uncovered'].map((part) =>
      sourceOf(`glossing/${language}-test-${part}`),
    )
    const answers = rowsOf((await readSource(uncovered)).sheet)
    const { bytes, rows } = await revised(covered, (_, row) => ({
      morphs: answers[row][1],
      'morph glosses': answers[row][2],
    }))
    expect([rows.length, rows]).toEqual([words, answers])
    // One Lezgi word has two hyphens in a row, where Kindred marks the morph that is missing.
    expect(linesOf(bytes).map((line) => line.replace('-***-', '--'))).toEqual(
      linesOf(uncovered.bytes),
    )
  },
)

test('the Hinuq texts have 16 documents, and stray bytes in four lines that are not read', async () => {
  const { sheet, warnings } = await readSource(sourceOf('toolbox/toolbox.txt'))
  expect(sheet.documents).toHaveLength(16)
  expect(warnings).toEqual([expect.stringMatching(/lines 155, 577, 1530, 1917/)])
})

test('the Pemón lexicon has 31 entries, and a changed gloss changes one line', async () => {
  const source = sourceOf('toolbox/pem_lex_tb.txt')
  const { text, rows } = await revised(source, ({ morph }) =>
    morph === 'esi' ? { gloss: 'exist' } : {},
  )
  expect(rows).toHaveLength(31)
  expect(rows[4]).toEqual(['esi', "e' echi", null, 'vi', 'exist'])
  expect(text).toBe(new TextDecoder().decode(source.bytes).replace('\\ge be\r', '\\ge exist\r'))
})
