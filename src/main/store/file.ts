import { closeSync, openSync, readSync, renameSync, rmSync } from 'node:fs'
import Database from 'better-sqlite3'
import { InputError, messageOf } from '../../core/errors'
import { purgeDeleted } from './deleting'
import { MIGRATIONS } from './migrations'
import { execute, type Db } from './sql'

/** "KNDR", in the place that SQLite's header keeps for the application. */
const APPLICATION_ID = 0x4b4e4452
const HEADER = { length: 100, magic: 'SQLite format 3\0', versionAt: 60, applicationAt: 68 }

/** Makes an empty project. A file at that path is replaced only once the new one is whole. */
export function createProject(file: string): void {
  writeInPlaceOf(file, (partial) => {
    const db = new Database(partial)
    db.pragma('auto_vacuum = FULL')
    db.pragma(`application_id = ${APPLICATION_ID}`)
    migrate(db, MIGRATIONS)
    db.close()
  })
}

export function openProject(file: string, migrations = MIGRATIONS): Db {
  checkHeader(file, migrations.length)
  let db: Db | undefined
  try {
    db = new Database(file, { fileMustExist: true })
    db.pragma('foreign_keys = ON')
    // A project is passed around, and what its owner deleted must not travel with it.
    db.pragma('secure_delete = ON')
    migrate(db, migrations)
    if (db.prepare("SELECT 1 FROM runs WHERE state = 'running'").get()) {
      execute(db, "UPDATE runs SET state = 'interrupted' WHERE state = 'running'")
    }
    return db
  } catch (error) {
    db?.close()
    throw new InputError(`this project cannot be opened: ${messageOf(error)}.`, { file })
  }
}

export function closeProject(db: Db): void {
  try {
    purgeDeleted(db)
  } finally {
    db.close()
  }
}

export function saveCopy(db: Db, file: string): void {
  writeInPlaceOf(file, (partial) => {
    execute(db, 'VACUUM INTO ?', partial)
    closeProject(openProject(partial))
  })
}

/** Reads the header without SQLite, which may write to a database that it merely opens. */
function checkHeader(file: string, newestFormat: number): void {
  const header = Buffer.alloc(HEADER.length)
  let descriptor: number | undefined
  try {
    descriptor = openSync(file, 'r')
    readSync(descriptor, header)
  } catch (error) {
    const moved = (error as NodeJS.ErrnoException).code === 'ENOENT'
    const cause = moved ? 'it has been moved or deleted' : messageOf(error)
    throw new InputError(`this project cannot be opened: ${cause}.`, { file })
  } finally {
    if (descriptor !== undefined) closeSync(descriptor)
  }
  const isProject =
    header.toString('latin1').startsWith(HEADER.magic) &&
    header.readInt32BE(HEADER.applicationAt) === APPLICATION_ID
  if (!isProject) {
    throw new InputError('this is not a Kindred project. If it is data, import it.', { file })
  }
  const format = header.readInt32BE(HEADER.versionAt)
  if (format > newestFormat) {
    throw new InputError(
      `this project is from a newer Kindred: its format is ${format}, and this one reads up to ${newestFormat}. Update Kindred to open it.`,
      { file },
    )
  }
}

function migrate(db: Db, migrations: readonly string[]): void {
  const format = db.pragma('user_version', { simple: true }) as number
  if (format === migrations.length) return
  db.transaction(() => {
    for (const migration of migrations.slice(format)) db.exec(migration)
    db.pragma(`user_version = ${migrations.length}`)
  })()
}

function writeInPlaceOf(file: string, write: (partial: string) => void): void {
  const partial = `${file}.${process.pid}.partial`
  try {
    write(partial)
    renameSync(partial, file)
  } catch (error) {
    rmSync(partial, { force: true })
    throw new InputError(`it cannot be written: ${messageOf(error)}.`, { file })
  }
}
