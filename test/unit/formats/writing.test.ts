import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { range, textColumn } from '../../../src/core/data/column'
import { InputError } from '../../../src/core/errors'
import { FORMAT_IDS, FORMATS } from '../../../src/core/formats/formats'
import { readSource } from '../../../src/core/formats/read'
import { writeSheet } from '../../../src/core/formats/write'
import { read, rowsOf, spelledOut } from '../../support/reading'

const AWKWARD = [...'ab1ŋ,;"\'\\/.:|%?_#={}<&@- \t\n']
const cell = fc.oneof(
  { weight: 2, arbitrary: fc.constantFrom('kat', 'N', 'en', 't͡ʃ', '007', '1e5', 'continuous') },
  {
    weight: 1,
    arbitrary: fc
      .string({ unit: fc.constantFrom(...AWKWARD), maxLength: 4 })
      .map((text) => text.trim()),
  },
)

function sheetOf(rows, sentenceStarts) {
  const columns = ['word', 'tag'].map((name, at) =>
    textColumn(
      name,
      rows.map((row) => row[at]),
    ),
  )
  return { file: 'a', rows: rows.length, columns, lines: range(1, rows.length + 1), sentenceStarts }
}

test.each(FORMAT_IDS.filter((id) => id !== 'text'))(
  '%s reads back what it wrote, or refuses',
  async (format) => {
    const { holds, hasHeader } = FORMATS[format]
    const runs = format === 'xlsx' ? 40 : 400
    let written = 0
    const roundTrip = async (rows) => {
      const starts = new Int32Array(new Set([0, rows.length >> 1, rows.length]))
      const sheet = sheetOf(rows, holds === 'corpus' ? starts : undefined)
      const result = await writeSheet(sheet, format, 'b.data').catch((error) => error)
      if (result instanceof InputError) return
      written++
      const chosen = { format, header: hasHeader, missingNumbers: [] }
      const back = spelledOut(await readSource({ name: 'b.data', files: result.files }, chosen))
      const tagAt = format === 'conllu' ? 3 : -1
      expect(back.rows.map((row) => [row[0], row.at(tagAt)])).toEqual(rowsOf(sheet))
      expect(back.sheet.sentenceStarts).toEqual(sheet.sentenceStarts)
    }
    const tables = fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 5 })
    await fc.assert(fc.asyncProperty(tables, roundTrip), { seed: 1, numRuns: runs })
    expect(written).toBeGreaterThan(runs / 3)
  },
)

test('plain text reads back with its words and sentences', async () => {
  const first = await read('a', "It rained, didn't it? Yes\n\nno stop here", { format: 'text' })
  const [{ bytes }] = (await writeSheet(first.sheet, 'text', 'b')).files
  const { rows, starts } = await read('b', bytes, { format: 'text' })
  expect([rows, starts]).toEqual([first.rows, first.starts])
})

test.each(['csv', 'tsv', 'xlsx', 'arff', 'c45'] as const)(
  '%s keeps numbers and missing cells',
  async (format) => {
    const { sheet } = await read('a.csv', 'form;dur;c\nNA;1,5;X\n;NA;Y\nkat;2;X')
    const { files } = await writeSheet(sheet, format, `b.${format}.gz`)
    const { rows, types } = spelledOut(await readSource({ name: 'b', files }))
    expect(rows).toEqual([
      ['NA', '1.5', 'X'],
      [null, null, 'Y'],
      ['kat', '2', 'X'],
    ])
    expect(types).toEqual(['text', 'numeric', 'text'])
  },
)

describe('a writer names the cell that it cannot hold', () => {
  test.each([
    [
      'columns',
      'New York,N',
      'columns cannot hold a space or line break inside a cell: "New York" in "form".',
    ],
    ['columns', ',N', 'columns cannot hold an empty cell: "" in "form".'],
    ['timbl', '"1,000",N', 'timbl cannot hold a comma inside a cell: "1,000" in "form".'],
    ['slash', 'and,A/B', 'slash cannot hold a slash inside a tag: "A/B" in "class".'],
    ['conllu', 'and,_', 'conllu cannot hold an underscore as a value: "_" in "class".'],
    ['xlsx', 'a\u0007b,N', 'xlsx cannot hold control codes: "a\\u0007b" in "form".'],
  ] as const)('%s: %j', async (format, row, message) => {
    const { sheet } = await read('a.csv', `form,class\nkat,V\n${row}`)
    await expect(writeSheet(sheet, format, 'b')).rejects.toThrow(`a.csv, line 3: ${message}`)
  })
})
