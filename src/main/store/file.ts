import { closeSync, openSync } from 'node:fs'
import { InputError, messageOf } from '../../core/errors'
import { backUp } from './backup'
import { APPLICATION_ID, checkContent, checkHeader, formatOf } from './checks'
import { maintainChecksums, renewChecksums } from './checksums'
import { connect, withConnection, writeProject } from './connection'
import { purgeDeleted } from './deleting'
import { lockProject } from './lock'
import { MIGRATIONS } from './migrations'
import { explaining, readOnly } from './problems'
import { execute, type Db } from './sql'

export interface ProjectFile {
  readonly db: Db
  /** What the user should know about how it was opened. */
  readonly notice?: string
  /** Removes what has been deleted. The file is released even if that fails. */
  close(): void
}

/** Makes an empty project. A file at that path is replaced only once the new one is whole. */
export function createProject(file: string): void {
  writeProject(file, (partial) =>
    withConnection(connect(partial), (db) => {
      db.pragma('auto_vacuum = FULL')
      db.pragma(`application_id = ${APPLICATION_ID}`)
      migrate(db, MIGRATIONS)
    }),
  )
}

/** A project in the newest format is not written to, so it opens on a full or read-only disk. */
export function openProject(file: string, migrations = MIGRATIONS): ProjectFile {
  checkHeader(file, migrations.length)
  const unlock = lockProject(file)
  let db: Db | undefined
  try {
    return explaining(file, () => {
      db = connect(file, { readonly: !unlock || !isWritable(file) })
      return { db, notice: prepare(db, migrations), close: close.bind(undefined, db, unlock) }
    })
  } catch (error) {
    db?.close()
    unlock?.()
    if (error instanceof InputError) throw error
    throw new InputError(`this project cannot be opened: ${messageOf(error)}.`, { file })
  }
}

/** The copy is checked, and leaves out what has been deleted. */
export function saveCopy(db: Db, file: string): void {
  writeProject(file, (partial) => {
    execute(db, 'VACUUM INTO ?', partial)
    withConnection(connect(partial), (copy) => {
      checkContent(copy, MIGRATIONS, db.name)
      maintainChecksums(copy)
      purgeDeleted(copy)
    })
  })
}

/** Gives the notice, if there is one. */
function prepare(db: Db, migrations: readonly string[]): string | undefined {
  checkContent(db, migrations)
  const isOld = formatOf(db) < migrations.length
  if (db.readonly) {
    if (!isOld) return readOnly(db.name).message
    throw new InputError(
      'this project is from an earlier Kindred, and cannot be updated where it is read-only. Open a copy that you can write to.',
      { file: db.name },
    )
  }
  const backup = isOld ? backUp(db, migrations) : undefined
  // Another program may have chosen a write-ahead log, with which SQLite does not notice a move.
  // Coming from TRUNCATE, it also removes a journal that a crash left with nothing to undo.
  db.pragma('journal_mode = TRUNCATE')
  db.pragma('journal_mode = DELETE')
  if (isOld) migrate(db, migrations)
  maintainChecksums(db)
  return (
    backup &&
    `This project is from an earlier Kindred, and has been updated. It is kept as it was in ${backup}`
  )
}

function migrate(db: Db, migrations: readonly string[]): void {
  db.transaction(() => {
    for (const migration of migrations.slice(formatOf(db))) db.exec(migration)
    renewChecksums(db)
    db.pragma(`user_version = ${migrations.length}`)
  })()
}

function close(db: Db, unlock?: () => void): void {
  try {
    if (!db.readonly) explaining(db.name, () => purgeDeleted(db))
  } catch (error) {
    throw new InputError(
      `Your work is saved, but what you deleted stays in the project until it is next closed. ${messageOf(error)}`,
    )
  } finally {
    db.close()
    unlock?.()
  }
}

function isWritable(file: string): boolean {
  try {
    closeSync(openSync(file, 'r+'))
    return true
  } catch {
    return false
  }
}
