import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { zipSync } from 'fflate'
import { expect, onTestFinished, test, vi } from 'vitest'
import { fetchSources } from '../../build/data/fetching.js'
import { checksumOf, type Source } from '../../build/data/sources.js'
import { sharedPath } from '../../build/shared-data.js'
import { dataServer } from '../support/data-server'
import { scratchFile, scratchFolder } from '../support/scratch'

const WORDS = Array.from({ length: 100 }, (_, at) => `word ${at + 100}\n\n`).join('')
const PINNED = '/lab/words/raw/abc/words.txt'
const LATEST = '/lab/words/raw/HEAD/words.txt'

function sourceOf(file: string, text = WORDS, others: Partial<Source> = {}): Source {
  const usual = { repository: 'lab/words', revisions: ['abc'], path: 'words.txt', member: '' }
  return { file, ...usual, sha256: checksumOf(Buffer.from(text)), ...others }
}

function zipOf(files: Record<string, string>) {
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
  )
}

async function serving(files: Record<string, string | Uint8Array>) {
  const served = new Map(Object.entries(files).map(([path, data]) => [path, Buffer.from(data)]))
  const [server, folder] = [await dataServer(served), scratchFolder()]
  const pathOf = (file: string) => join(folder, 'data', file)
  return {
    ...{ server, served, pathOf },
    fetch: (...sources: Source[]) => fetchSources(sources, { folder, host: server.host }),
    textOf: (file: string) => readFileSync(pathOf(file), 'utf8'),
    unfinished: () => readdirSync(join(folder, 'downloads')),
  }
}

test('a file is fetched once, and gzipped if its name says so', async () => {
  const { server, fetch, pathOf, textOf, unfinished } = await serving({ [PINNED]: WORDS })
  const sources = [sourceOf('a/words.txt'), sourceOf('b/words.txt.gz')]
  expect(await fetch(...sources)).toEqual([])
  expect(textOf('a/words.txt')).toBe(WORDS)
  expect(gunzipSync(readFileSync(pathOf('b/words.txt.gz'))).toString()).toBe(WORDS)
  expect(unfinished()).toEqual([])
  expect(await fetch(...sources)).toEqual([])
  expect(server.requests).toEqual([PINNED, PINNED])
})

test.each(['words.txt', 'words.txt.gz'])('a damaged %s is fetched again', async (file) => {
  const { fetch, pathOf } = await serving({ [PINNED]: WORDS })
  await fetch(sourceOf(file))
  const sound = readFileSync(pathOf(file))
  writeFileSync(pathOf(file), sound.subarray(0, 40))
  expect(await fetch(sourceOf(file))).toEqual([])
  expect(readFileSync(pathOf(file))).toEqual(sound)
})

test("the repository's latest state serves where the listed commit has other bytes", async () => {
  const { fetch, textOf } = await serving({ [PINNED]: 'older', [LATEST]: WORDS })
  expect(await fetch(sourceOf('words.txt'))).toEqual([])
  expect(textOf('words.txt')).toBe(WORDS)
})

test('a wrong checksum and a missing file are named, keep nothing, and stop no other file', async () => {
  const { server, fetch, pathOf, textOf } = await serving({ [PINNED]: WORDS })
  expect(await fetch(sourceOf('wrong.txt', 'other words'), sourceOf('right.txt'))).toEqual([
    `wrong.txt
  ${server.host}${PINNED}: the checksum is not the listed one
  ${server.host}${LATEST}: the server answered 404`,
  ])
  expect(existsSync(pathOf('wrong.txt'))).toBe(false)
  expect(textOf('right.txt')).toBe(WORDS)
})

test('a download that breaks off goes on where it stopped, in the next run too', async () => {
  const { server, fetch, pathOf, textOf, unfinished } = await serving({ [PINNED]: WORDS })
  server.breaksAfter = 200
  expect(await fetch(sourceOf('words.txt'))).toEqual([expect.stringContaining('broke off 3 times')])
  expect(existsSync(pathOf('words.txt'))).toBe(false)
  server.breaksAfter = undefined
  server.requests.length = 0
  expect(await fetch(sourceOf('words.txt'))).toEqual([])
  expect(server.requests).toEqual([expect.stringMatching(/words.txt bytes=[246]00-$/)])
  expect(textOf('words.txt')).toBe(WORDS)
  expect(unfinished()).toEqual([])
})

test.each([
  ['sends whole files only', WORDS, false],
  ['now has a file shorter than what was kept', 'short', true],
])('a download starts afresh if the server %s', async (_, text, knowsRanges) => {
  const { server, served, fetch, textOf, unfinished } = await serving({ [PINNED]: WORDS })
  server.breaksAfter = 200
  await fetch(sourceOf('words.txt'))
  expect(unfinished()).toHaveLength(1)
  Object.assign(server, { breaksAfter: undefined, knowsRanges })
  served.set(PINNED, Buffer.from(text))
  expect(await fetch(sourceOf('words.txt', text))).toEqual([])
  expect(textOf('words.txt')).toBe(text)
})

test('an archive is fetched once, and gives single files, or several joined in order', async () => {
  const zip = zipOf({ 'c/cb01': 'two', 'c/ca01': 'one', 'c/cats.txt': 'genres' })
  const { server, fetch, textOf } = await serving({ '/lab/words/raw/abc/c.zip': zip })
  const failures = await fetch(
    sourceOf('first', 'one', { path: 'c.zip', member: 'ca01' }),
    sourceOf('all', 'onetwo', { path: 'c.zip', member: 'c???' }),
  )
  expect([failures, textOf('first'), textOf('all')]).toEqual([[], 'one', 'onetwo'])
  expect(server.requests).toHaveLength(1)
})

test("in a whole repository's archive, the checksum chooses among files of one name", async () => {
  const zip = zipOf({ 'words-abc/a/golf.data': 'edited', 'words-abc/b/golf.data': WORDS })
  const { fetch, textOf } = await serving({
    '/lab/words/archive/abc.zip': zip,
    '/lab/words/archive/HEAD.zip': 'a page, and no zip',
  })
  const failures = await fetch(
    sourceOf('golf.data', WORDS, { path: '', member: 'golf.data' }),
    sourceOf('vote.data', WORDS, { path: '', member: 'vote.data' }),
  )
  expect(textOf('golf.data')).toBe(WORDS)
  expect(failures).toEqual([expect.stringMatching(/has no vote.data\n.*HEAD.zip: invalid zip/)])
})

test('a server that cannot be reached ends the whole run', async () => {
  const { server, fetch } = await serving({})
  server.close()
  await expect(fetch(sourceOf('words.txt'))).rejects.toThrow(`${PINNED} cannot be reached`)
})

test('whatever lacks its data says to run npm run data', () => {
  const folder = scratchFolder()
  const file = scratchFile('data/words.txt', WORDS, folder)
  vi.stubEnv('KINDRED_SHARED', folder)
  onTestFinished(() => void vi.unstubAllEnvs())
  expect(sharedPath('data', 'words.txt')).toBe(file)
  expect(() => sharedPath('data', 'others.txt')).toThrow('Run `npm run data`')
})
