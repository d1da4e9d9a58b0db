import { gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { makeDataset } from '../../../src/core/data/dataset'
import { rolesFor } from '../../../src/core/data/sheet'
import { FORMAT_IDS, type FormatId } from '../../../src/core/formats/formats'
import { previewOf } from '../../../src/core/formats/read/preview'
import { readSource, readTestSource } from '../../../src/core/formats/read/read-source'
import { writeSheet } from '../../../src/core/formats/write/write-sheet'
import { readDictionary, readDictionarySource } from '../../../src/core/learners/dictionary'
import { readResponses } from '../../../src/core/wug/responses'
import { eafOf } from '../../support/elan'
import { fuzz, mutated, piece } from '../../support/fuzzing'
import { file } from '../../support/reading'
import { revised } from '../../support/revising'
import { cellXml, workbookOf } from '../../support/workbooks'

const item = (type, text) => `<item type="${type}">${text}</item>`
const SAMPLES: Record<FormatId, string[]> = {
  csv: ['form,n,class\nkat,1.5,en\n"a ""b""",NA,s\n', 'sep=;\nA title\n\nform;n\nkat;1,5\nos;2\n'],
  tsv: [
    '# A note\nform\tn\n#\n#so\t1\n# k a #\t2\n',
    'form\tclass\nkat\ten\n"\ts\n',
    '"form"\t"class"\n"1"\t"kat"\t"en"\n"2"\t"os"\t"s"\n',
  ],
  xlsx: [
    `<row r="1">${cellXml('A1', 'form')}${cellXml('B1', 'n')}</row><row r="3"><c r="A3" t="s"><v>0</v></c><c r="B3"><v>1.5</v></c></row>`,
  ],
  arff: [
    "@relation r\n@attribute 'a b' {x,'y z'}\n@attribute n real\n@data\nx,1 % so\n'y z',?,{2}\n{1 3}\n",
    '@attribute a string\n@data\n{}\n',
  ],
  c45: ['x,1,en.\ny\\,z,?,s | so\n'],
  timbl: ['a,b,P.\nc,d,Q.\n', 'a,b,P 0.5\nc,d,Q 2\n'],
  columns: ['a b P\nc  d\tQ\n', 'a 1\nb 2\n'],
  conll: ['-DOCSTART- O\n\n# id = 1\nthe D\ncat N\n\nit P\n'],
  conllu: [
    ['# newdoc id = a\n1-2\tim', '1\tin', '2\tdem', '2.1\tx', '\n1\tja']
      .map((start) => `${start}\tl\tX${'\t_'.repeat(6)}\n`)
      .join(''),
  ],
  conllup: [
    '# global.columns = ID FORM FEATS MWE\n# newdoc\n1-2\tim\t_\t_\n1\tin\t_\t1:X\n2\tdem\tA=B\t*\n',
    '# global.columns = TAG FORM\nD\tthe\n\nN\t#\n',
  ],
  flextext: [
    `<interlinear-text><phrases><phrase><word>${item('txt', 'os')}<morph>${item('gls', 'ox')}</morph>${item('pos', 'N')}</word></phrase></phrases></interlinear-text>`,
  ],
  eaf: [
    eafOf({
      tx: [
        ['oxen go', 0, 900],
        ['So, on.', 900, 1000],
      ],
      'words time tx': [
        ['oxen', 0, 'x'],
        ['go', 'x', 900],
      ],
      'mb sub words': [
        ['ox', 0],
        ['en', 0],
      ],
      'ge one mb': [['ox', 0]],
      'ft one tx': [['So it is.', 0]],
    }),
    eafOf({ w: [['oxen', 0, 9]], 'mb one w': [['ox-en', 0]], 'ge in w': [['ox', 1, 2]] }),
  ],
  toolbox: [
    '\\_sh v3.0\n\n\\id a\n\\ref 1\n\\tx öxen    go\n\\mb öx -en  go\n\\ge ox  -PL ***\n\n\\tx on\n\\ft So\nit is.\n',
    '\\t oxen go\n\\m ox-en go\n\\g ox-PL\n\\l So.\n\n\\t on\n\\g \n',
    '\\lx ox\n\\a ok\n\\ps n\n\\ge ox\n\\sn 2\n\\ge fool\n\n\\lx -en\n\\u ox -en\n',
  ],
  slash: ['the/D cat/N 1/2/C\nit/\n', 'de/Art hond//N <utt>\n<utt>\n'],
  underscore: ['the_D New_York_N ._.\nit_\n'],
  vertical: [
    '<text id="a &amp; b">\n<s n="1">\nthe\tD\tthe\n<g/>\n&lt;\tS\t<unknown>\n</s>\n</text>\n<doc>\nit\tP\tit\n',
    '<!-- #vrt positional-attributes: word pos -->\nGo\tV\n.\tSENT\n\nNo\tU\n.\tSENT\n',
  ],
  mbt: ['de Art\nhond N\n<utt>\n<utt>\nja x Int\n<utt>\n', 'de\tArt\n<utt>\nja\tInt\n'],
  lexicon: [
    ';;; A note\nREAD  R IY1 D\nREAD(2)  R EH1 D # past\nOX\n',
    'word\tipa\nad hoc\t0.9\ta t\n',
  ],
  unimorph: ['go\twent\tV;PST\n\nox\toxen\tN;PL\n', 'lemma\tfeatures\tform\tn\ngo\tV;PST\t\t2\n'],
  dictionary: ['word tags\nrun V N\nthe D\n, ,\n', 'run,V,N\nthe,D\n'],
  text: ["Dr. Ox didn't go. “Why?” 1,5 well-read\n\nNo"],
}
const names = mutated(
  'en, s.\na: x, y\\,z.\nn: continuous.\n',
  'c.\na: ignore.\nn: discrete 2.\nc: en, s.',
)

const choices = fc.oneof(
  fc.constant({}),
  fc.record(
    {
      header: fc.boolean(),
      quoted: fc.boolean(),
      comments: fc.boolean(),
      trailingWeight: fc.boolean(),
      asTimbl: fc.boolean(),
      skipLines: fc.constantFrom(0, 1, 1e9),
      delimiter: piece,
      wordCharacters: piece,
      missing: fc.array(piece, { maxLength: 2 }),
      types: fc.constantFrom({ 1: 'numeric' }, { 2: 'text' }),
    },
    { requiredKeys: [] },
  ),
)
const anyText = mutated(...Object.values(SAMPLES).flat())

/** What the rest of Kindred takes for granted of a sheet. */
function checkWhole(read) {
  const { rows, columns, lines, sentenceStarts = [0, rows] } = read.sheet
  expect([rows > 0, columns.length > 0, lines.length]).toEqual([true, true, rows])
  expect(new Set(columns.map(({ name }) => name)).size).toBe(columns.length)
  for (const { codes, values } of columns)
    expect([...codes].filter((code) => typeof values[code] === 'string')).toHaveLength(rows)
  expect([sentenceStarts[0], sentenceStarts.at(-1)]).toEqual([0, rows])
  expect(sentenceStarts.every((start, at) => at === 0 || start > sentenceStarts[at - 1])).toBe(true)
  previewOf(read)
}

test.each(FORMAT_IDS)('damaged %s is read whole or refused', (format) => {
  const inputs = fc.tuple(mutated(...SAMPLES[format]), names, choices)
  const read = async ([text, declarations, chosen]) => {
    const data = file('a.data', format === 'xlsx' ? workbookOf(text) : text)
    const files = format === 'c45' ? [data, file('a.names', declarations)] : [data]
    checkWhole(await readSource({ name: 'a', files }, { ...chosen, format }))
  }
  return fuzz(inputs, read, format === 'xlsx' ? 40 : 150)
})

test('a damaged ELAN file is revised or refused', () => {
  // Most damage to its text is only bad XML, so its values and references change places too.
  const swapped = fc
    .tuple(
      fc.constantFrom(...SAMPLES.eaf),
      fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 4 }),
    )
    .map(([text, swaps]) => {
      const parts = text.split(/((?<==")[^"]*|(?<=VALUE>)[^<]+)/)
      const at = (place) => 2 * (2 + (place % ((parts.length >> 1) - 2))) + 1
      for (const [from, to] of swaps) parts[at(to)] = parts[at(from)]
      return parts.join('')
    })
  const cells = { morphs: 'a b c', 'morph glosses': 'A B C', tag: 'v' }
  const revise = async (text) =>
    checkWhole(await readSource(file('b.eaf', (await revised('a.eaf', text, () => cells)).text)))
  return fuzz(fc.oneof(swapped, swapped, mutated(...SAMPLES.eaf)), revise, 200)
})

test('a format is guessed for any text, which can then be written in any other', () => {
  const name = fc.constantFrom('a', 'a.txt', 'a.csv', 'a.tsv')
  const target = fc.constantFrom(...FORMAT_IDS.filter((id) => id !== 'xlsx'))
  const convert = async ([name, text, chosen, format]) => {
    const read = await readSource(file(name, text), chosen)
    checkWhole(read)
    await writeSheet(read.sheet, format, 'b')
  }
  return fuzz(fc.tuple(name, anyText, choices, target), convert, 400)
})

test('any two texts are read as one source, or as training and test data, or refused', () => {
  const pairs = fc.oneof(
    fc.tuple(anyText, anyText),
    ...Object.values(SAMPLES).map((own) => fc.tuple(mutated(...own), mutated(...own))),
  )
  const read = async ([texts, isTest]) => {
    const files = texts.map((text, at) => file(`${at}.txt`, text))
    checkWhole(
      isTest
        ? await readTestSource(files[1], {}, await readSource(files[0]))
        : await readSource({ name: 'both', files }),
    )
  }
  return fuzz(fc.tuple(pairs, fc.boolean()), read, 300)
})

test.each([
  ['a.csv.gz', gzipSync(SAMPLES.csv[0])],
  ['a.xlsx', workbookOf(SAMPLES.xlsx[0])],
  ['a.csv', Buffer.from(`\ufeff${SAMPLES.csv[0]}`, 'utf16le')],
])('damaged bytes of %s are read whole or refused', (name, bytes) => {
  const read = async (text) => checkWhole(await readSource(file(name, Buffer.from(text, 'latin1'))))
  return fuzz(mutated(Buffer.from(bytes).toString('latin1')), read, 50)
})

test('a damaged dictionary is read or refused', async () => {
  const datasetOf = ({ sheet }) => makeDataset(sheet, rolesFor(sheet))
  const corpus = datasetOf(await readSource(file('c.conll', 'a D\nox N\ngo V\n')))
  const texts = mutated(...SAMPLES.dictionary, 'word\ttags\nrun\tV, N\nthe\tD\n')
  const read = async (text) =>
    readDictionary(datasetOf(await readDictionarySource(file('d.txt', text))), corpus)
  await fuzz(texts, read, 200)
})

test('damaged responses to a wug test give finite figures or are refused', () => {
  const texts = mutated('word,answer,n\nwug,wugs,3\nwug,wugen,0\nrick,ricks,0\n')
  const figure = fc.constantFrom(
    undefined,
    ...['count', 'rating'].map((is) => ({ column: '3', is })),
  )
  const read = async ([text, figure]) => {
    const { sheet } = await readSource(file('r.csv', text))
    const design = { inputs: { word: '1' }, answer: '2', isWritten: true, figure }
    const figures = readResponses(sheet, design, [])
      .given.flat()
      .map(({ figure }) => figure)
    expect(figures.filter((one) => !Number.isFinite(one))).toEqual([])
  }
  return fuzz(fc.tuple(texts, figure), read, 200)
})
