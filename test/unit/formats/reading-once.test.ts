import { beforeEach, expect, test } from 'vitest'
import { keepReadsAfresh } from '../../../src/runner/datasets/kept-reads'
import {
  previewFirstPart,
  previewSource,
  readRequested,
} from '../../../src/runner/datasets/sources'
import { file } from '../../support/reading'

const WORDS = 'word,length\nHund,4\nTag,3\n'
const MANY_ROWS = 'Hund,4\n'.repeat(320_000)

const request = (text: string, reading = {}, name = 'words.csv') => ({
  source: file(name, text),
  reading,
})

beforeEach(keepReadsAfresh)

test('a file is read again only if its bytes, its name or the choices differ', async () => {
  const first = await readRequested(request(WORDS))
  expect(await readRequested(request(WORDS))).toBe(first)
  expect((await readRequested(request(WORDS, { header: false }))).sheet.rows).toBe(3)
  expect((await readRequested(request(WORDS, {}, 'nouns.csv'))).sheet.file).toBe('nouns.csv')
  expect(await readRequested(request(WORDS))).toBe(first)
  const edited = await readRequested(request(WORDS.replace('Tag', 'Ort')))
  expect(edited.sheet.columns[0].values).toEqual(['Hund', 'Ort'])
})

test('a test file is read again for other training data', async () => {
  const typeFor = async (training: string) => {
    const read = await readRequested(request(training))
    return (await readRequested(request(WORDS, {}, 'test.csv'), read)).sheet.columns[1].type
  }
  expect(await typeFor(WORDS)).toBe('numeric')
  expect(await typeFor('word,length\nHund,long\nTag,short\n')).toBe('text')
})

test('the first part of a large file gives rows and names, and leaves every guess to the whole', async () => {
  const large = request(`${WORDS}${MANY_ROWS}${'Ort,short\n'.repeat(100_000)}`)
  const { columns, rows } = await previewFirstPart(large)
  expect(columns).toEqual([{ name: 'word' }, { name: 'length' }])
  const whole = await previewSource({ file: large })
  expect(rows).toEqual(whole.firstRows)
  expect([whole.rows, whole.columns[1].type]).toEqual([420_002, 'text'])
})

test('a small file, or one whose first part ends within a cell, has no first part', async () => {
  expect(await previewFirstPart(request(WORDS))).toBeUndefined()
  const quoted = request(`${WORDS}"${'a\n'.repeat(50_000)}",5\n${MANY_ROWS}`, { quoted: true })
  expect(await previewFirstPart(quoted)).toBeUndefined()
})
