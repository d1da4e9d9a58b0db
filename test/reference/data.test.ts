import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { addressesOf, fetchSources } from '../../build/data/fetching.js'
import { checksumOf, readSources, unpacked, unsoundIn } from '../../build/data/sources.js'
import { makeTasks, sharedPath } from '../../build/shared-data.js'
import { groupBy } from '../../src/sdk/group-by'
import { dataServer } from '../support/data-server'
import { scratchFolder } from '../support/scratch'
import { publishedFiles } from '../support/shared-tables'

const SOURCES = readSources()

// The tests, the benchmark and the replication read this folder, so they can ask for no other file.
test('the list of sources has every file of the reference data, with its checksum', () => {
  expect(SOURCES.map(({ file }) => `data/${file}`).sort()).toEqual(publishedFiles())
  expect(unsoundIn(SOURCES, sharedPath('data'))).toEqual([])
})

test('the tasks are those on which the published figures were measured', () => {
  const folder = makeTasks(scratchFolder())
  const sums = readdirSync(folder).map((name) => [
    name,
    checksumOf(readFileSync(join(folder, name))),
  ])
  expect(Object.fromEntries(sums)).toEqual({
    'gp.test': '2f13a1c11d7309faa5c2f22c954ae1642c8853a70fbf2e56459658fe3aae7259',
    'gp.train': 'fbe989700029796e62575861197c6a0caa94799cf0ef580543279760b66e777c',
    'np.test': '56cd210b39caf98140e63190e707026f11f32cde8c3b4fb2f07ca7b31e8933b9',
    'np.train': 'f876a2108581ef9ad9172cef20eb195357bf4567f7c25c9861075c36fb4c15d3',
    'pos.test': '068ab43ea748b5400279c91979c0cb293ed75cb136682fd3e83a1c6d3f5cb4cc',
    'pos.train': 'a6bbd4d509b9dea8a5f91a41ed6abeb4cbba81b7dff56e49b72d0307ee785ae9',
    'pp.all': 'a2dae99b22cfe914f9015479e9cbd1fec28977c2ee8d4dc3495f97e2b451a571',
    'pp.test': 'a1b5736279b415d731695b521648a11c78fbc2e80652041b0fffb51df78a4b67',
    'pp.train': '1cf494428adf31e012d05cc553d3102fdbdb7bb293d04605d71cb389da078830',
  })
})

test('the whole list can be fetched from a server that is laid out as the list says', async () => {
  const bytesOf = (file: string) => unpacked(sharedPath('data', file))
  /** The Brown Corpus is joined from its texts, of which the first is listed too. */
  const memberOf = (file: string) =>
    file === 'brown/brown.txt.gz'
      ? ['top/ca02', bytesOf(file).subarray(bytesOf('brown/ca01').length)]
      : [`top/${basename(file, '.gz')}`, bytesOf(file)]
  const served = Array.from(
    groupBy(SOURCES, (source) => addressesOf(source, '')[0]),
    ([address, sources]): [string, Uint8Array] => [
      address,
      address.endsWith('.zip')
        ? zipSync(Object.fromEntries(sources.map(({ file }) => memberOf(file))), { level: 0 })
        : bytesOf(sources[0].file),
    ],
  )
  const [{ host }, folder] = [await dataServer(new Map(served)), scratchFolder()]
  expect(await fetchSources(SOURCES, { folder, host })).toEqual([])
  expect(unsoundIn(SOURCES, join(folder, 'data'))).toEqual([])
})
