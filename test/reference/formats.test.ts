import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { sharedPath, timblExample } from '../../build/shared-data.js'
import { findColumn, summariseColumn } from '../../src/core/data/sheet'
import { readSource } from '../../src/core/formats/read/read-source'
import { canRevise } from '../../src/core/formats/write/revision'
import { writeSheet } from '../../src/core/formats/write/write-sheet'
import { sourceAt } from '../../src/runner/files/files'
import { writtenBack } from '../support/corpora'
import { rowsOf } from '../support/reading'
import { scratchFile, scratchFolder } from '../support/scratch'

const readShared = (path, chosen = {}) => readSource(sourceAt(sharedPath('data', path)), chosen)

const cellsOf = ({ columns }) => columns.map(({ codes, values }) => [codes.join(), values])

/** The format, rows, columns and any sentences of each file, as the README beside them gives them. */
const COUNTS = {
  'ppattach/training.gz': ['columns', 20_801, 6],
  'ppattach/devset': ['columns', 4039, 6],
  'ppattach/test': ['columns', 3097, 6],
  'uci/arff/audiology.arff': ['arff', 226, 70],
  'uci/arff/kr.vs.kp.arff.gz': ['arff', 3196, 37],
  'uci/arff/mushroom.arff.gz': ['arff', 8124, 23],
  'uci/arff/nursery.arff.gz': ['arff', 12_960, 9],
  'uci/arff/soybean.arff': ['arff', 683, 36],
  'uci/arff/splice.arff.gz': ['arff', 3190, 62],
  'uci/arff/tic-tac-toe.arff': ['arff', 958, 10],
  'uci/arff/vote.arff': ['arff', 435, 17],
  'uci/c45/soybean.data': ['c45', 683, 36],
  'uci/c45/vote.data': ['c45', 300, 17],
  'uci/c45/vote.test': ['c45', 135, 17],
  'uci/c45/crx.data': ['c45', 490, 16],
  'uci/c45/crx.test': ['c45', 200, 16],
  'uci/c45/golf.data': ['c45', 14, 5],
  'conll2000/train.txt.gz': ['conll', 211_727, 3, 8936],
  'conll2000/test.txt.gz': ['conll', 47_377, 3, 2012],
  'g2p/nettalk.data.gz': ['tsv', 20_008, 4],
  'g2p/dut_train.tsv': ['tsv', 8000, 2],
  'g2p/dut_dev.tsv': ['tsv', 1000, 2],
  'g2p/dut_test.tsv': ['tsv', 1000, 2],
  'brown/brown.txt.gz': ['slash', 1_161_192, 2, 57_340],
  'brown/ca01': ['slash', 2242, 2, 98],
  'brown/cats.txt': ['columns', 500, 2],
  'ud/en_ewt-ud-dev.conllu.gz': ['conllu', 25_147, 10, 2001],
  'ud/en_ewt-ud-test.conllu.gz': ['conllu', 25_094, 10, 2077],
  'ud/uk_iu-ud-dev.conllu.gz': ['conllu', 12_606, 10, 673],
  'ud/uk_iu-ud-test.conllu.gz': ['conllu', 17_217, 10, 898],
  'morphology/eng.word.dev.tsv.gz': ['tsv', 57_371, 3],
  'morphology/eng.word.test.gold.tsv.gz': ['tsv', 57_755, 3],
  'morphology/ces.word.train.tsv.gz': ['tsv', 30_694, 2],
  'morphology/ces.word.dev.tsv': ['tsv', 4000, 2],
  'morphology/ces.word.test.gold.tsv': ['tsv', 4000, 2],
  'morphology/goldstd_combined.segmentation.eng': ['tsv', 1686, 2],
  'morphology/morphochallenge-eng.train': ['tsv', 1000, 2],
  'morphology/morphochallenge-eng.dev': ['tsv', 694, 2],
  'morphology/test_Tikhonov_reformat.txt.gz': ['tsv', 24_012, 2],
  'tables/dative.csv.gz': ['csv', 3263, 16],
  'tables/loaddata.csv': ['csv', 1920, 4],
  'tables/dutch_causatives.csv': ['csv', 500, 8],
  'tables/Endresen_Laura_2015_acceptability_judgments.csv.gz': ['csv', 7260, 13],
  'tables/greek-word-order-bidial-acceptability-rt.txt.gz': ['csv', 7560, 5],
  'tables/base-mc1k-German-spell-sound-ON-pairs-r1.xlsx': ['xlsx', 928, 16],
  'flex/apalai.flextext.gz': ['flextext', 311 + 93, 6, 61],
  'flex/zilo_test.flextext.gz': ['flextext', 499 + 58, 6, 71],
  'elan/turkish.eaf': ['eaf', 60, 6, 9],
  'elan/example.eaf': ['eaf', 97 + 13, 6, 15 + 7],
  'features/eng.ftr': ['tsv', 37, 27],
  'features/ipa_all.csv.gz': ['csv', 6367, 25],
  'g2p/hin_test.tsv': ['tsv', 450, 2],
  'g2p/hin_train.tsv': ['tsv', 3600, 2],
  'g2p/kor_test.tsv': ['tsv', 450, 2],
  'g2p/kor_train.tsv': ['tsv', 3600, 2],
  'past-tense/CELEXFull_ipa.tsv.gz': ['tsv', 4253, 10],
  'past-tense/CELEXFull_unimorph.tsv': ['unimorph', 4253, 5],
  'past-tense/Wug_ipa.tsv': ['tsv', 131, 20],
  'past-tense/Wug_unimorph.tsv': ['unimorph', 131, 4],
  'past-tense/eng2_wug_albrighthayes_predict.tsv': ['tsv', 131, 8],
  'tables/duryagin_ReductionRussian.txt': ['tsv', 160, 7],
  'layouts/eindh.test': ['mbt', 4424, 2, 182],
  'layouts/GUM_voyage_tulsa.xml': ['vertical', 1339, 7, 78],
  'layouts/pt.cupt': ['conllup', 4039, 11, 164],
  'layouts/KSL.qlc': ['tsv', 1400, 8],
  'tables/lexdec.csv': ['csv', 1659, 28],
  ...Object.fromEntries(
    ['arabic', 'finnish', 'german', 'hebrew', 'navajo', 'turkish'].flatMap((language) =>
      ['dev', 'train-medium', 'uncovered-test', 'train-high.gz'].map((part) => [
        `inflection/${language}-${part}`,
        ['unimorph', part.includes('high') ? 10_000 : 1000, 3],
      ]),
    ),
  ),
}
/** Toolbox files have tests of their own. */
const UNREAD = /^(glossing|toolbox)\//
const MORPHOLEX = 'tables/Morpholex_FR.xlsx'

test('every data file in a format that Kindred reads is counted here', () => {
  const files = readdirSync(sharedPath('data'), { recursive: true, encoding: 'utf8' })
  const data = files.filter(
    (path) => !/^[^/]*$|^uci\/\w+$|\.names$/.test(path) && !UNREAD.test(path),
  )
  expect(data.sort()).toEqual([...Object.keys(COUNTS), MORPHOLEX].sort())
})

describe.each(Object.entries(COUNTS))('%s', (path, [format, rows, columns, sentences]) => {
  test('imports with no choice made, and reads back the same when it is written', async () => {
    const { sheet, reading } = await readShared(path)
    const found = sheet.sentenceStarts && sheet.sentenceStarts.length - 1
    expect([reading.format, sheet.rows, sheet.columns.length, found]).toEqual([
      format,
      rows,
      columns,
      sentences,
    ])

    const { files } = canRevise(format, format)
      ? await writtenBack(sourceAt(sharedPath('data', path)), format)
      : await writeSheet(sheet, reading.format, `copy.${format}`)
    const copy = (await readSource({ name: 'copy', files })).sheet
    expect(cellsOf(copy)).toEqual(cellsOf(sheet))
    expect(copy.sentenceStarts).toEqual(sheet.sentenceStarts)
  })
})

test('the 16 word sheets of MorphoLex-FR hold 15,954 rows', async () => {
  const { sheets, reading } = await readShared(MORPHOLEX)
  expect([sheets.length, reading.sheet]).toEqual([20, sheets[1]])
  let rows = 0
  for (const sheet of sheets.slice(1, 17))
    rows += (await readShared(MORPHOLEX, { sheet })).sheet.rows
  expect(rows).toBe(15_954)
})

test.each([
  ['audiology.arff', 222],
  ['mushroom.arff.gz', 2480],
  ['soybean.arff', 121],
  ['vote.arff', 203],
])('%s has %i rows with a missing value', async (name, count) => {
  const { sheet } = await readShared(`uci/arff/${name}`)
  expect(rowsOf(sheet).filter((row) => row.includes(null))).toHaveLength(count)
})

test.each([
  ['apalai', 257],
  ['zilo_test', 331],
])('%s has 2 texts and %i tagged words', async (name, tagged) => {
  const { sheet } = await readShared(`flex/${name}.flextext.gz`)
  expect(sheet.documents).toHaveLength(2)
  expect(sheet.rows - summariseColumn(findColumn(sheet, 'tag')).missing).toBe(tagged)
})

test('Brown has 472 tags', async () => {
  expect(findColumn((await readShared('brown/brown.txt.gz')).sheet, 'tag').values).toHaveLength(472)
})

test.each(['en_ewt-ud-dev', 'uk_iu-ud-test'])('%s is written back byte for byte', async (name) => {
  const path = `ud/${name}.conllu.gz`
  const [{ bytes }] = (await writtenBack(sourceAt(sharedPath('data', path)), 'conllu')).files
  expect(gunzipSync(readFileSync(sharedPath('data', path))).equals(bytes)).toBe(true)
})

test.each([
  ['eindh.test', 'mbt'],
  ['GUM_voyage_tulsa.xml', 'vertical'],
  ['pt.cupt', 'conllup'],
] as const)('%s is written back byte for byte', async (name, format) => {
  const path = sharedPath('data', 'layouts', name)
  const [{ bytes }] = (await writtenBack(sourceAt(path), format)).files
  expect(Buffer.from(bytes).toString()).toBe(readFileSync(path, 'utf8'))
})

test('MBT trains on a treebank that is written for it, and tags each of its tokens', async () => {
  const { sheet } = await readShared('ud/en_ewt-ud-dev.conllu.gz')
  const folder = scratchFolder()
  scratchFile('ewt', (await writeSheet(sheet, 'mbt', 'ewt')).files[0].bytes, folder)
  const run = (program, ...args) =>
    execFileSync(program, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' })
  run('mbtg', '-T', 'ewt')
  const sentences = run('mbt', '-s', 'ewt.settings', '-T', 'ewt').split('<utt>').slice(0, -1)
  expect(sentences).toHaveLength(2001)
  expect(sentences.flatMap((lines) => lines.trim().split('\n'))).toHaveLength(25_147)
})

test.each([{}, { format: 'timbl' }, { asTimbl: true }] as const)(
  'dimin reads whole with %j',
  async (chosen) => {
    const { sheet } = await readSource(sourceAt(timblExample('dimin.train')), chosen)
    expect([sheet.rows, sheet.columns.length]).toEqual([2999, 13])
  },
)
