import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { allBackups } from '../../src/main/store/backups/folders'
import { markDeleted } from '../../src/main/store/content/deleting'
import { Session } from '../../src/main/store/session'
import { openStore } from '../../src/main/store/store'
import { oldProject } from '../support/fixtures'
import { scratchFile, scratchFolder } from '../support/scratch'
import { resultFor, withStudy } from '../support/store'
import { canMoveOpenFile } from '../support/system'

const OWN = 'test (this computer’s version).kindred'

/** An open project, and the bytes of a copy that has had as many saves, with another fold. */
async function twoVersions() {
  const [news, backups] = [[], scratchFolder()]
  const made = await withStudy(undefined, { backups, onNews: (one) => news.push(one) })
  const { file, store, split } = made
  const copy = scratchFile('copy.kindred', readFileSync(file))
  const results = split.folds.map(({ test }) => resultFor(test))
  const other = openStore(copy)
  other.beginRun(1)
  other.saveResult(1, 2, results[1])
  other.close()
  store.beginRun(1)
  store.saveResult(1, 1, results[0])
  return { ...made, news, backups, results, theirs: readFileSync(copy) }
}

const byRename = (file: string, bytes: Buffer) => {
  writeFileSync(`${file}.new`, bytes)
  renameSync(`${file}.new`, file)
}

test.for([
  ['overwritten in place', writeFileSync],
  ...(canMoveOpenFile ? [['replaced by a rename', byRename]] : []),
  ['half overwritten', (file, bytes) => writeFileSync(file, bytes.subarray(0, 20_000))],
  ['overwritten by an older format', (file) => writeFileSync(file, readFileSync(oldProject(1)))],
  ['changed by SQL', (file) => new Database(file).exec("UPDATE runs SET label = 'x'").close()],
])('a project that is %s is left alone, and the work goes on beside it', async ([, change]) => {
  const { file, store, news, results, theirs } = await twoVersions()
  const counterOf = (bytes: Buffer) => bytes.readUInt32BE(24)
  expect(counterOf(theirs)).toBe(counterOf(readFileSync(file)))
  change(file, theirs)
  const left = readFileSync(file)

  expect(store.loadRun(1)).toMatchObject({ state: 'running', finishedFolds: [1] })
  store.saveResult(1, 2, results[1])
  store.close()
  const own = join(dirname(file), OWN)
  expect(news).toEqual([{ file: own, message: expect.stringContaining(file) }])
  expect(readFileSync(file).equals(left)).toBe(true)
  expect(readdirSync(dirname(file))).toEqual([OWN, 'test.kindred'])
  const folds = openStore(own).testedFolds(1)
  expect(folds.map(({ result }) => result)).toEqual(results)
})

test('a change in the midst of a transaction is noticed before that writes', async () => {
  const { file, store, backups, theirs } = await twoVersions()
  store.close()
  const session = new Session(file, { backups })
  session.transact((db) => {
    markDeleted(db, 'studies', 1)
    if (db.name === file) writeFileSync(file, theirs)
  })
  expect(readFileSync(file).equals(theirs)).toBe(true)
  const own = scratchFile('own.kindred', readFileSync(join(dirname(file), OWN)))
  expect(openStore(own).contents().lastDeleted).toBe('Study')
})

test('a change is noticed even if the file keeps its size and its time', async () => {
  const { file, store, news, theirs } = await twoVersions()
  utimesSync(file, 1000, 1000)
  store.look()
  expect(readFileSync(file)).toHaveLength(theirs.length)
  writeFileSync(file, theirs)
  utimesSync(file, 1000, 1000)
  expect(store.loadRun(1).finishedFolds).toEqual([1])
  expect(news).toHaveLength(1)
})

test('a change just before closing keeps both versions too, and erases nothing there', async () => {
  const { file, store, theirs } = await twoVersions()
  store.markDeleted('studies', 1)
  writeFileSync(file, theirs)
  expect(store.close).toThrow(`goes on as ${join(dirname(file), OWN)}`)
  expect(readFileSync(file).equals(theirs)).toBe(true)
  expect(openStore(join(dirname(file), OWN)).contents().studies).toEqual([])
})

test('a version that cannot be saved beside the project is kept as a backup', async () => {
  const { file, store, backups, theirs } = await twoVersions()
  const long = join(dirname(file), `${'n'.repeat(230)}.kindred`)
  store.close()
  renameSync(file, long)
  const again = openStore(long, { backups })
  again.saveDashboard(1, { panels: [] })
  writeFileSync(long, theirs)
  for (const work of [again.contents, again.undoDelete])
    expect(work).toThrow('Your version is the latest backup under File → Restore.')
  again.close()
  expect(readFileSync(long).equals(theirs)).toBe(true)
  const specIn = ({ path }) =>
    openStore(scratchFile('backup.kindred', readFileSync(path))).dashboardSpec(1)
  expect(specIn(allBackups(backups)[0][0])).toEqual({ panels: [] })

  // The backups of the version that took its place do not push it out.
  const other = openStore(long, { backups })
  for (let title = 1; title <= 8; title++) {
    other.saveDashboard(1, { title })
    await other.backUp()
  }
  other.close()
  const specs = allBackups(backups).flat().map(specIn)
  expect(specs).toContainEqual({ panels: [] })
})

test.for([
  ['gives it another time', (file) => utimesSync(file, 1000, 1000)],
  ['changes its permissions', (file) => chmodSync(file, 0o600)],
  [
    'puts the same bytes back',
    (file) => (canMoveOpenFile ? byRename : writeFileSync)(file, readFileSync(file)),
  ],
  ['packs it', (file) => new Database(file).exec('VACUUM').close()],
])('a program that only %s makes no second version', async ([, touch]) => {
  const { file, store, news, results, theirs } = await twoVersions()
  touch(file)
  expect(store.loadRun(1).state).toBe('running')
  store.saveResult(1, 2, results[1])
  expect([news, existsSync(join(dirname(file), OWN))]).toEqual([[], false])
  const saved = openStore(scratchFile('saved.kindred', readFileSync(file)))
  expect(saved.loadRun(1).state).toBe('finished')

  // It is watched as before.
  if (canMoveOpenFile) rmSync(file)
  writeFileSync(file, theirs)
  expect(store.loadRun(1).finishedFolds).toEqual([1, 2])
})
