import { readdirSync, readFileSync, renameSync, rmSync, statSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { explaining } from '../../src/main/store/file/problems'
import { createProject, openProject } from '../../src/main/store/opening'
import { openStore } from '../../src/main/store/store'
import { oldProject } from '../support/fixtures'
import { withPermissions, withRoomFor } from '../support/mishaps'
import { scratchFile, scratchFolder } from '../support/scratch'
import { expectRefusal, imported, newFile, ROLES, withStudy } from '../support/store'
import { canLink, canMoveOpenFile, isLinux, isWindows } from '../support/system'

const MANY_WORDS = `word,suffix\n${Array.from({ length: 20_000 }, (_, at) => `w${at},-${at % 3}\n`).join('')}`
const FULL = 'the disk is full'
const beside = (file: string) => readdirSync(dirname(file))

describe.runIf(isLinux)('a full disk', () => {
  test('refuses an import, which works once there is room', async () => {
    const { file, store } = await withStudy()
    const [many, before] = [await imported(MANY_WORDS), readFileSync(file)]
    const add = () => store.addDataset(many, { name: 'Many', roles: ROLES })
    await withRoomFor(before.length + 100_000, () => expect(add).toThrow(`${file}: ${FULL}`))
    expect(store.contents().datasets).toHaveLength(1)
    expect(readFileSync(file).equals(before)).toBe(true)
    add()
    store.close()
    expect(openStore(file).contents().datasets).toMatchObject([{ rows: 4 }, { rows: 20_000 }])
  })

  test('lets a project open after a crash, with its run interrupted', async () => {
    const { file, store } = await withStudy()
    store.beginRun(1)
    const crashed = scratchFile('crashed.kindred', readFileSync(file))
    await withRoomFor(0, () => {
      const again = openStore(crashed)
      expect(again.loadRun(1).state).toBe('interrupted')
      again.close()
    })
  })

  test('lets a project close, and says that what was deleted is still in it', async () => {
    const { file, store, datasetId } = await withStudy()
    store.markDeleted('datasets', datasetId)
    await withRoomFor(5000, () =>
      expect(store.close).toThrow(/what you deleted stays.*disk is full/),
    )
    expect(beside(file)).toEqual(['test.kindred'])
    const again = openStore(file)
    expect(again.contents()).toMatchObject({ datasets: [], lastDeleted: 'Words' })
    again.close()
    expect(readFileSync(file).includes('Hund')).toBe(false)
  })

  test('stops a backup, and with it the migration', async () => {
    const file = oldProject(1)
    await withRoomFor(statSync(file).size / 2, () => {
      expectRefusal(file, 'this project is from an earlier Kindred, and is not updated without')
      expect(() => openStore(file)).toThrow(FULL)
    })
    expect(openStore(file).contents().studies).toHaveLength(3)
  })

  test('stops a migration, which leaves the project as it was', async () => {
    const file = oldProject(1)
    const before = readFileSync(file)
    await withRoomFor(before.length, () =>
      expect(() => openStore(file)).toThrow(`${file}: ${FULL}`),
    )
    expect(readFileSync(file).equals(before)).toBe(true)
    expect(beside(file)).toEqual(['old (format 1 backup).kindred', 'old.kindred'])
  })

  test('leaves the file that a copy or a new project would have replaced', async () => {
    const { store } = await withStudy()
    const old = scratchFile('copy.kindred', 'Earlier')
    await withRoomFor(20_000, () => {
      expect(() => store.saveCopy(old)).toThrow(`${old}: ${FULL}`)
      expect(() => createProject(old)).toThrow(`${old}: ${FULL}`)
    })
    expect([beside(old), readFileSync(old, 'utf8')]).toEqual([['copy.kindred'], 'Earlier'])
  })
})

test("a full disk is named as such when SQLite's own code says so", () => {
  const file = newFile()
  const { db } = openProject(file)
  db.pragma('max_page_count = 1')
  const grow = () => db.exec('CREATE TABLE more (rows)')
  expect(() => explaining(file, grow)).toThrow(`${file}: ${FULL}. Make room`)
})

describe.for([
  // On Windows a folder's mode binds nobody.
  ...(isWindows ? [] : [['folder', { file: 0o666, folder: 0o555 }]]),
  ['file', { file: 0o444, folder: 0o777 }],
])('a read-only %s', ([, modes]) => {
  test('shows a project, and says how to change it', async () => {
    const { file: original, store: maker, split } = await withStudy()
    maker.beginRun(1)
    const left = withPermissions(original, modes, (file) => {
      const store = openStore(file)
      const message = `${file}: this project or its folder is read-only`
      expect(store.notice()).toContain(message)
      expect(store.loadSplit(1, 0).folds).toEqual(split.folds)
      expect(store.loadRun(1).state).toBe('interrupted')
      expect(() => store.markDeleted('studies', 1)).toThrow(message)
      store.close()
      expect(() => createProject(file)).toThrow(`${file}: it cannot be written: permission denied`)
    })
    expect(left).toEqual(['test.kindred'])
  })

  test('is no place for a migration', () => {
    withPermissions(oldProject(1), modes, (file) =>
      expectRefusal(file, 'this project is from an earlier Kindred, and cannot be updated'),
    )
  })
})

test.runIf(canMoveOpenFile).for([
  ['renamed', (file) => renameSync(file, `${file}.old`)],
  ['moved with its folder', (file) => renameSync(dirname(file), `${dirname(file)}-moved`)],
  ['deleted', (file) => rmSync(file)],
])(
  'a project that is %s while open takes no change, and can be saved as a copy',
  async ([, move]) => {
    const { file, store } = await withStudy()
    const before = store.contents()
    move(file)
    expect(() => store.markDeleted('studies', 1)).toThrow(`${file}: this project was moved`)
    const copy = join(scratchFolder(), 'copy.kindred')
    store.saveCopy(copy)
    store.close()
    expect(openStore(copy).contents()).toEqual(before)
  },
)

describe('a project in use', () => {
  test('is neither opened nor replaced by another Kindred, under any name', async () => {
    const { file, store } = await withStudy()
    store.beginRun(1)
    // Without links, Windows still has another name for it.
    const link = canLink ? join(scratchFolder(), 'link.kindred') : file.toUpperCase()
    if (canLink) symlinkSync(file, link)
    const held = 'this project is open in another Kindred'
    for (const path of [file, link]) expectRefusal(path, held)
    expect(() => createProject(file)).toThrow(held)
    expect(() => openStore(newFile()).saveCopy(file)).toThrow(held)
    expect(store.loadRun(1).state).toBe('running')
    store.close()
    expect(openStore(link).contents().studies).toHaveLength(1)
  })

  test('by another SQLite program is opened and changed once that lets go', () => {
    const file = oldProject(1)
    const other = new Database(file).exec('BEGIN EXCLUSIVE')
    const held = 'another program is using this project'
    expect(() => openStore(file)).toThrow(`${file}: ${held}`)
    other.exec('ROLLBACK')
    const store = openStore(file)
    other.exec('BEGIN IMMEDIATE')
    expect(() => store.markDeleted('studies', 1)).toThrow(`${file}: ${held}`)
    other.close()
    store.markDeleted('studies', 1)
    expect(store.contents().studies).toHaveLength(2)
  })
})

test('a project that another program gave a write-ahead log is one file again', () => {
  const file = newFile()
  new Database(file).exec('PRAGMA journal_mode = WAL').close()
  const { db, close } = openProject(file)
  expect(db.pragma('journal_mode', { simple: true })).toBe('delete')
  close()
  expect(beside(file)).toEqual(['test.kindred'])
})
