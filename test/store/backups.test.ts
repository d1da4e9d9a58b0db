import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { backupsFolder } from '../../src/main/shell/locations'
import { allBackups } from '../../src/main/store/backups/folders'
import { surplus } from '../../src/main/store/backups/rotation'
import { createProject, openProject, restoreBackup } from '../../src/main/store/opening'
import { Session } from '../../src/main/store/session'
import { openStore } from '../../src/main/store/store'
import { backedUpProjects } from '../../src/main/workbench/backup-lists'
import { oldProject, PROJECT_FORMAT } from '../support/fixtures'
import { file as sourceOf } from '../support/reading'
import { scratchFile, scratchFolder } from '../support/scratch'
import { imported, resultFor, ROLES, withStudy, WORDS } from '../support/store'

vi.mock('../../src/main/shell/locations', () => ({
  backupsFolder: vi.fn(),
  projectName: (file: string) => ({ file }),
}))

const SECRET = 'word,suffix\nGeheimnis,-e\n'

async function backedUp() {
  const [backups, news] = [join(scratchFolder(), 'backups'), []]
  const options = { backups, onNews: ({ message }) => news.push(message) }
  const listed = () => allBackups(backups).flat()
  return { ...(await withStudy(undefined, options)), backups, options, news, listed }
}

function restored({ path }) {
  const file = join(scratchFolder(), 'restored.kindred')
  restoreBackup(path, file)
  return openStore(file)
}

const namesIn = (backup) =>
  restored(backup)
    .contents()
    .datasets.map(({ name }) => name)

function filesHolding(folder: string, text: string) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name))
  return paths.filter((path) => statSync(path).isFile() && readFileSync(path).includes(text))
}

/** SQLite finds the disk full at each transaction on a file for which this holds. */
function fillDisk(isFull: (file: string) => boolean) {
  const { transaction } = Database.prototype
  const spy = vi.spyOn(Database.prototype, 'transaction').mockImplementation(function (work) {
    if (isFull(this.name)) throw new Database.SqliteError('database or disk is full', 'SQLITE_FULL')
    return transaction.call(this, work)
  })
  onTestFinished(() => spy.mockRestore())
}

test('a draft is discarded on a full disk, in the room of the reserve', async () => {
  const { store, backups } = await backedUp()
  store.saveDraft({ kind: 'study', id: 1 }, '{}', {})
  let isFull = true
  fillDisk(() => isFull && existsSync(join(backups, 'reserve')))
  expect(() => store.saveDraft({ kind: 'roles', id: 1 }, '{}', {})).toThrow('the disk is full')
  store.eraseDraft('study 1')
  isFull = false
  expect(store.listDrafts()).toEqual([])
})

test('a backup is made when work has changed, and not for a draft or a drawing', async () => {
  const { file, store, split, listed, options, news } = await backedUp()
  await store.backUp()
  store.saveDraft({ kind: 'study', id: 1 }, '{}', { ticket: sourceOf('more.csv', SECRET) })
  store.keepDrawing(1, 'stamp', {})
  await store.backUp()
  expect(listed()).toHaveLength(1)
  store.saveResult(1, 1, resultFor(split.folds[0].test))
  store.close()
  const again = openStore(file, options)
  await again.backUp()
  again.eraseDraft('study 1')
  again.close()

  const [latest, first] = listed().map(restored)
  expect([listed().length, news]).toEqual([2, []])
  expect([latest, first].map((one) => one.loadRun(1).finishedFolds)).toEqual([[1], []])
  expect(latest.listDrafts()).toMatchObject([{ key: 'study 1', sources: { ticket: 2 } }])
  expect(readdirSync(dirname(file))).toEqual(['test.kindred'])
  expect(readdirSync(dirname(listed()[0].path))).toHaveLength(3)
})

test('a backup has all kinds of change, and none from an operation that failed', async () => {
  const [file, backups] = [oldProject(PROJECT_FORMAT), scratchFolder()]
  const store = openStore(file, { backups })
  const words = await imported(SECRET)
  store.replaceDataset(
    store.addDataset(words, { name: 'New', roles: ROLES }),
    words,
    { roles: ROLES },
    [],
  )
  store.correctText(1, [{ row: 1 }, { row: 0, tag: 'X' }])
  store.rename('models', 1, 'Renamed')
  store.keepDrawing(1, 'stamp', {})
  expect(() =>
    store.correctText(1, [
      { row: 2, tag: 'Y' },
      { row: 'none', tag: 'Z' },
    ]),
  ).toThrow()
  store.close()
  const rowsIn = (path: string) => {
    const { db } = openProject(path)
    const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all()
    return JSON.stringify(tables.map((table) => db.prepare(`SELECT * FROM ${table}`).all()))
  }
  expect(rowsIn(allBackups(backups)[0][0].path)).toBe(rowsIn(file))
})

test('work goes on during a backup, and closing leaves no part of one', async () => {
  const { store, listed, news } = await backedUp()
  store.addModel('Large', { facts: {}, bytes: new Uint8Array(9_000_000) })
  let [turns, isDone] = [0, false]
  const made = store.backUp().then(() => (isDone = true))
  while (!isDone) {
    store.rename('models', 1, `Turn ${++turns}`)
    await new Promise(setImmediate)
  }
  await made
  expect(turns).toBeGreaterThan(3)
  expect(restored(listed()[0]).contents().models[0].name).toMatch(/^Turn/)

  store.rename('models', 1, 'Last')
  const cutShort = store.backUp()
  for (let turn = 0; turn < 2; turn++) await new Promise(setImmediate)
  store.close()
  expect(readdirSync(dirname(listed()[0].path))).toHaveLength(3)
  await cutShort
  expect([restored(listed()[0]).contents().models[0].name, news]).toEqual(['Last', []])
})

test('the backups of two projects that had one path are listed together', async () => {
  const { file, store, backups, options } = await backedUp()
  store.close()
  createProject(file)
  const next = openStore(file, options)
  next.addDataset(await imported(SECRET), { name: 'Next', roles: ROLES })
  next.close()
  vi.mocked(backupsFolder).mockReturnValue(backups)
  expect(backedUpProjects(file)).toMatchObject([{ file, backups: [{}, {}] }])
})

test('a damaged backup is not restored', async () => {
  const { store, listed } = await backedUp()
  store.close()
  const [{ path }] = listed()
  const bytes = readFileSync(path)
  bytes[bytes.indexOf('Hund,4')] ^= 1
  writeFileSync(path, bytes)
  const folder = scratchFolder()
  expect(() => restoreBackup(path, join(folder, 'new.kindred'))).toThrow('it is damaged')
  expect(readdirSync(folder)).toEqual([])
})

test('a project is saved where no backup can be, and the user hears of that once', async () => {
  const [backups, news] = [scratchFile('backups', 'A file is in the way'), []]
  const { store } = await withStudy(undefined, { backups, onNews: (one) => news.push(one) })
  await store.backUp()
  expect(store.contents().studies).toHaveLength(1)
  store.close()
  expect(news).toEqual([{ message: expect.stringContaining('saved, but not backed up') }])
})

describe('what is erased from a project', () => {
  test('leaves its backups and their drafts too, and all else stays', async () => {
    const { file, store, backups, listed } = await backedUp()
    store.saveDraft({ kind: 'import' }, '{}', { ticket: sourceOf('secret.csv', SECRET) })
    await store.backUp()
    const id = store.addDataset(await imported(SECRET), { name: 'Secret', roles: ROLES })
    store.eraseDraft('import')
    store.markDeleted('studies', 1)
    await store.backUp()
    store.undoDelete()
    store.markDeleted('datasets', id)
    expect(filesHolding(backups, 'Geheimnis')).toHaveLength(3)
    store.close()

    expect([backups, dirname(file)].flatMap((one) => filesHolding(one, 'Geheimnis'))).toEqual([])
    expect(listed().map(namesIn)).toEqual([['Words'], ['Words']])
    for (const backup of listed()) expect(restored(backup).contents().studies).toHaveLength(1)
  })

  test('leaves them after it was renamed, and the project moved', async () => {
    const { file, store, backups, options, listed } = await backedUp()
    store.addModel('Before', { facts: {}, bytes: Buffer.from('Geheimnis') })
    store.close()
    const moved = join(scratchFolder(), 'moved.kindred')
    renameSync(file, moved)
    const again = openStore(moved, options)
    again.rename('models', 1, 'After')
    again.markDeleted('models', 1)
    again.close()
    expect(listed()).toMatchObject([{ project: moved }])
    expect(filesHolding(backups, 'Geheimnis')).toEqual([])
  })

  test('takes nothing from the backups of a copy, or of an earlier project with its name', async () => {
    const { file, store, options, listed } = await backedUp()
    store.close()
    const copy = openStore(scratchFile('test.kindred', readFileSync(file)), options)
    copy.markDeleted('datasets', 1)
    copy.close()
    createProject(file)
    const next = openStore(file, options)
    const secret = await imported(SECRET, 'secret.csv')
    next.markDeleted('datasets', next.addDataset(secret, { name: 'Secret', roles: ROLES }))
    next.close()
    expect(listed().map(namesIn)).toEqual([['Words']])
  })

  test('takes nothing from a lost project that was made of the same file', async () => {
    const { file, store, options, listed } = await backedUp()
    store.close()
    rmSync(file)
    createProject(file)
    const next = openStore(file, options)
    const id = next.addDataset(await imported(WORDS), { name: 'Words', roles: ROLES })
    await next.backUp()
    next.markDeleted('datasets', id)
    next.close()
    expect(listed()).toMatchObject([{ project: file }])
    expect(restored(listed()[0]).contents().studies).toHaveLength(1)
  })

  test('may be a joined text with a tag that only an earlier Kindred took', async () => {
    const [file, backups] = [oldProject(2), scratchFolder()]
    const earlier = new Session(file, { backups })
    earlier.transact((db) =>
      db.exec(
        "UPDATE texts SET tag_column = 'UPOS'; UPDATE corrections SET tag_column = 'UPOS', tag = 'NOUN X'",
      ),
    )
    earlier.close()
    const store = openStore(file, { backups })
    store.markDeleted('texts', 1)
    store.close()
    const copies = allBackups(backups).flat().map(restored)
    expect(copies).not.toEqual([])
    for (const one of [openStore(file), ...copies]) {
      expect(one.contents()).toMatchObject({ texts: [], lastDeleted: undefined })
      expect([...one.loadText(1).corrections.get('UPOS').values()]).toContain('NOUN X')
    }
  })

  test('may be a test file whose dataset was changed afterwards, even before a crash', async () => {
    const { file, store, words, backups, options } = await backedUp()
    const secret = await imported('word,length,suffix\nGeheimnis,9,-e\n', 'secret.csv')
    const id = store.addTestFile(secret, 1)
    await store.backUp()
    store.markDeleted('test_files', id)
    store.replaceDataset(1, words, { roles: ROLES }, [])
    expect(store.contents().lastDeleted).toBeUndefined()
    const crashed = scratchFile('crashed.kindred', readFileSync(file))
    store.close()
    openStore(crashed, options).close()
    for (const folder of [backups, dirname(file), dirname(crashed)])
      expect(filesHolding(folder, 'Geheimnis')).toEqual([])
  })

  test('may be an edited model that has since had other rules and another name', async () => {
    const { store, backups } = await backedUp()
    const edited = (rules: string) => ({
      facts: { isEdited: true, size: rules.length },
      bytes: Buffer.from(rules),
    })
    const original = store.addModel('Rules', { facts: {}, bytes: Buffer.from('Original') })
    const id = store.saveEdited(original, edited('Geheimnis'))
    await store.backUp()
    store.saveEdited(id, edited('Other'))
    store.rename('models', id, 'Renamed')
    store.markDeleted('models', id)
    store.close()
    expect(filesHolding(backups, 'Geheimnis')).toEqual([])
    expect(filesHolding(backups, 'Original')).toHaveLength(1)
  })

  test('is cut from the end of a file that a crash kept from being shortened', async () => {
    const { file, store, backups, options, listed, news } = await backedUp()
    store.close()
    const whole = readFileSync(file)
    for (const path of [file, listed()[0].path]) appendFileSync(path, 'Geheimnis'.padEnd(4096))
    const again = openStore(file, options)
    expect(readFileSync(file).equals(whole)).toBe(true)
    again.markDeleted('studies', 1)
    again.close()
    expect([listed().length, filesHolding(backups, 'Geheimnis'), news]).toEqual([1, [], []])
  })

  test('waits for the next closing if a backup is in use, and that backup stays', async () => {
    const { file, store, options, listed } = await backedUp()
    await store.backUp()
    const [{ path }] = listed()
    const other = new Database(path).exec('BEGIN IMMEDIATE')
    store.markDeleted('studies', 1)
    expect(store.close).toThrow(/what you deleted stays.*another program is using/)
    other.close()
    openStore(file, options).close()
    expect(restored({ path }).contents()).toMatchObject({ datasets: [{}], studies: [] })
  })

  test('costs the oldest backup on a full disk, and only if the reserve is not enough', async () => {
    const { store, backups, listed } = await backedUp()
    for (const title of [1, 2, 3]) {
      store.saveDashboard(1, { title })
      await store.backUp()
    }
    const paths = listed().map(({ path }) => path)
    const hasRoom = () => !existsSync(join(backups, 'reserve')) && !paths.every(existsSync)
    fillDisk((file) => paths.includes(file) && !hasRoom())
    store.markDeleted('studies', 1)
    store.close()
    expect(paths.map(existsSync)).toEqual([true, true, false])
  })

  test('takes a backup with it that is too damaged to be changed', async () => {
    const { store, listed } = await backedUp()
    await store.backUp()
    const [{ path }] = listed()
    writeFileSync(path, readFileSync(path).fill(0, 0, 100))
    store.markDeleted('studies', 1)
    store.close()
    expect(listed().map((backup) => restored(backup).contents().studies)).toEqual([[]])
  })
})

describe('rotation', () => {
  const [MINUTE, DAY, GB] = [60_000, 86_400_000, 1e9]
  const series = (times: number[], bytes = 1) =>
    times.map((time, at) => ({ time, bytes, number: at + 1 })).reverse()

  test('keeps the latest few, and ever fewer from further back', () => {
    let kept = []
    const end = 400 * DAY
    for (let time = 0, number = 1; time <= end; time += 10 * MINUTE) {
      kept.unshift({ time, number: number++, bytes: 1 })
      const removed = surplus(kept, [], 100 * GB)
      kept = kept.filter((backup) => !removed.includes(backup))
    }
    const ages = kept.map(({ time }) => end - time)
    expect(ages.slice(0, 5)).toEqual([0, 10, 20, 30, 40].map((minutes) => minutes * MINUTE))
    expect(ages.filter((age) => age > DAY && age < 7 * DAY).length).toBeGreaterThanOrEqual(5)
    expect(ages.at(-1)).toBeGreaterThan(120 * DAY)
    expect(ages.length).toBeLessThanOrEqual(20)
  })

  test('bounds the size of all together, and takes a project’s only backup last', () => {
    const [own, other] = [series([5, 6, 7, 8], 0.4 * GB), series([1, 2], 0.5 * GB)]
    expect(surplus(own, [other], 100 * GB)).toEqual([other[1], own[3]])
    expect(surplus(own, [other], 0)).toEqual([other[1], own[3], own[2], own[1], other[0]])
    const huge = series([5, 6], 3 * GB)
    expect(surplus(huge, [other.slice(0, 1)], 100 * GB)).toEqual([huge[1]])
  })

  test('removes the files', async () => {
    const { store, listed } = await backedUp()
    for (let title = 1; title <= 8; title++) {
      store.saveDashboard(1, { title })
      await store.backUp()
    }
    // One more stays if the hour has turned meanwhile.
    expect(listed().length).toBeLessThanOrEqual(6)
    expect(restored(listed()[4]).dashboardSpec(1)).toEqual({ title: 4 })
  })
})

test('a project is flushed in full', () => {
  const { db } = openProject(oldProject(PROJECT_FORMAT))
  const settings = ['fullfsync', 'synchronous'].map((name) => db.pragma(name, { simple: true }))
  expect(settings).toEqual([1, 2])
})
