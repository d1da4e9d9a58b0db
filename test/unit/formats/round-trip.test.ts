import fc from 'fast-check'
import { expect, test } from 'vitest'
import { range, textColumn } from '../../../src/core/data/column'
import { InputError } from '../../../src/core/errors'
import { UNIMORPH_NAMES } from '../../../src/core/formats/bundles'
import { FORMAT_IDS, FORMATS } from '../../../src/core/formats/formats'
import { readSource } from '../../../src/core/formats/read/read-source'
import { writeSheet } from '../../../src/core/formats/write/write-sheet'
import { parseRecipe } from '../../../src/core/recipes/recipe'
import { parseStudyFile } from '../../../src/core/studies/study-file'
import { decodeModel, encodeModel } from '../../../src/runner/models/file'
import { piece, seeded } from '../../support/fuzzing'
import { savedModel } from '../../support/models'
import { rowsOf, spelledOut } from '../../support/reading'
import { recipeOf } from '../../support/sheets'

const plain = fc.constantFrom(
  'kat',
  'N',
  'en',
  't͡ʃ',
  'שָׁלוֹם'.normalize(),
  '007',
  '1e5',
  '2',
  'word',
  'tag',
)
const keyword = fc.constantFrom(
  ...[
    'continuous',
    'ignore',
    'class',
    '@data',
    'sep=;',
    '-DOCSTART-',
    '# a = b',
    '# note',
    '<utt>',
    '<s>',
    '&amp;',
    '<unknown>',
    ';;;',
    '(2)',
    'N;PL',
    'SENT',
    '_x0041_',
    '{1}',
    'TRUE',
  ],
)
/** As a reader leaves text: trimmed, and in NFC. */
const awkward = fc
  .array(fc.oneof({ weight: 4, arbitrary: piece }, plain, keyword), { maxLength: 4 })
  .map((pieces) => pieces.join('').trim().normalize())
const cell = fc.oneof({ weight: 4, arbitrary: plain }, { weight: 2, arbitrary: awkward })
const name = cell.filter((text) => text !== '' && !/[\t\r\n]/.test(text))

/** The formats that keep only a word and a tag, with the place of the tag when it is read. */
const TAG_AT = {
  conllu: 3,
  conllup: 2,
  flextext: 5,
  eaf: 5,
  toolbox: 5,
  slash: 1,
  underscore: 1,
  mbt: 1,
  dictionary: 1,
  lexicon: 1,
}
const WIDTHS = { text: [1], unimorph: [3] }
const KEEPS_NAMES = ['csv', 'tsv', 'xlsx', 'arff']

function tables(format) {
  const widths = format in TAG_AT ? [2] : (WIDTHS[format] ?? [2, 1, 3])
  return fc.constantFrom(...widths).chain((width) => {
    const size = { minLength: width, maxLength: width }
    const rows = fc.array(fc.array(cell, size), { minLength: 1, maxLength: 5 })
    const names = format === 'unimorph' ? fc.constant(UNIMORPH_NAMES) : fc.uniqueArray(name, size)
    return fc.tuple(names, rows)
  })
}

test.each(FORMAT_IDS)('%s reads back what it wrote, or refuses', async (format) => {
  const { holds, hasHeader } = FORMATS[format]
  const options = seeded(format === 'xlsx' ? 40 : 400)
  let compared = 0
  const roundTrip = async ([names, rows]) => {
    const starts = new Int32Array(new Set([0, rows.length >> 1, rows.length]))
    const sheet = {
      file: 'a',
      rows: rows.length,
      columns: names.map((name, at) =>
        textColumn(
          name,
          rows.map((row) => row[at]),
        ),
      ),
      lines: range(1, rows.length + 1),
      sentenceStarts: holds === 'corpus' ? starts : undefined,
    }
    const written = await writeSheet(sheet, format, 'b.data').catch((error) => error)
    if (written instanceof InputError) return
    // Plain text has no way to mark a word or a sentence, so its writer warns instead.
    if (written.warnings.some((warning) => warning.includes('when it is read again'))) return
    compared++
    const chosen = { format, header: hasHeader, missingNumbers: [] }
    const back = spelledOut(await readSource({ name: 'b.data', files: written.files }, chosen))
    const kept = back.rows.map((row) => (format in TAG_AT ? [row[0], row[TAG_AT[format]]] : row))
    expect(kept).toEqual(rowsOf(sheet))
    expect(back.sheet.sentenceStarts).toEqual(sheet.sentenceStarts)
    if (KEEPS_NAMES.includes(format)) expect(back.names).toEqual(names)
  }
  await fc.assert(fc.asyncProperty(tables(format), roundTrip), options)
  expect(compared).toBeGreaterThan(options.numRuns / 3)
})

test('recipe and study files keep any text', () => {
  const property = fc.property(name, awkward, (column, text) => {
    const recipe = recipeOf(['split-cell', { column, separator: text }])
    expect(parseRecipe(JSON.stringify(recipe), 'r')).toEqual(recipe)
    const study = {
      version: 1,
      question: text,
      datasets: [{ file: column, class: column, reading: { missing: [text] } }],
      learners: [{ id: 'ib1', settings: { featureMetrics: { [column]: 'mvdm' } } }],
    }
    expect(parseStudyFile(JSON.stringify(study), 's')).toEqual(study)
  })
  fc.assert(property, seeded(100))
})

test('a model file keeps any text and any number', async () => {
  const { saved } = (await savedModel('majority', 'a.csv', 'end,class\nt,en\nl,s\n')).model
  const learned = fc.record(
    {
      words: fc.array(fc.oneof(awkward, piece)),
      byWord: fc.array(fc.tuple(awkward, fc.double())).map(Object.fromEntries),
      weights: fc.float64Array(),
      codes: fc.int32Array(),
    },
    { noNullPrototype: true },
  )
  const property = fc.property(learned, (learned) => {
    const model = { ...saved, learned }
    expect(decodeModel({ name: 'm', bytes: encodeModel(model) })).toEqual(model)
  })
  fc.assert(property, seeded(100))
})

test.each([
  ['csv', ','],
  ['tsv', '\t'],
])('%s reads back a cell whose lines look like whole rows', async (format, delimiter) => {
  const cells = [`a${delimiter}b\nc`, 'd']
  const columns = [textColumn('note', cells), textColumn('tag', ['N', 'V'])]
  const sheet = { file: 'a', rows: 2, columns, lines: range(1, 3) }
  const { files } = await writeSheet(sheet, format, `b.${format}`)
  expect(rowsOf((await readSource(files[0])).sheet)).toEqual(rowsOf(sheet))
})
