// An open project, from one transaction to the next: it is never written to once another program
// has changed it, it is backed up, and a full disk does not keep anything from being deleted.
import { randomUUID } from 'node:crypto'
import { parse } from 'node:path'
import { InputError, messageOf } from '../../core/errors'
import { unusedPath } from '../shell/file-names'
import { Backups } from './backups/backups'
import { erasuresIn } from './backups/erasing'
import { withoutReserve } from './backups/reserve'
import { forgetSheets } from './content/sheets'
import { runsUnderway } from './content/underway'
import { eraseDeleted, hasAnythingToErase } from './erasing'
import { holdsExactly } from './file/checks'
import { storedChecksums, trackChanges, type Changes } from './file/checksums'
import { DiskFull } from './file/errors'
import { MIGRATIONS } from './file/migrations'
import { explaining } from './file/problems'
import type { Db } from './file/sql'
import { FileWatch, OutsideChange, stampOf } from './file/watch'
import { openProject, saveCopy, saveExactCopy, type ProjectFile } from './opening'

/** What the user must hear of, unasked. */
export interface News {
  readonly message: string
  /** Where the project is saved from now on, if that has changed. */
  readonly file?: string
  /** The store answers no more. */
  readonly hasEnded?: boolean
}

export interface SessionOptions {
  /** The folder for the backups of all projects. Without it none are made. */
  readonly backups?: string
  readonly onNews?: (news: News) => void
}

const MOST_TRIES = 3
/** These change at every key press or job, and no read that a worker keeps looks at them. */
export const BUSY_TABLES: readonly string[] = [
  ...['drafts', 'draft_sources', 'drawings', 'checksums', 'part_checksums'],
  ...['runs', 'results', 'prediction_chunks', 'failures'],
]

export class Session {
  readonly notice?: string
  /** New at each change to any table but the busy ones, and never that of another session. */
  revision = randomUUID()
  private project: ProjectFile
  private watch!: FileWatch
  private changes!: Changes
  private backups?: Backups
  /** Why nothing more can be read or saved. */
  private ended?: Error

  constructor(
    file: string,
    private readonly options: SessionOptions = {},
  ) {
    this.project = openProject(file)
    this.notice = this.project.notice
    this.begin()
  }

  private get db(): Db {
    return this.project.db
  }

  /** A full disk does not stop one that `isDeletion`, or undoes one. */
  transact<Result>(work: (db: Db) => Result, isDeletion = false): Result {
    for (let tries = 1; ; tries++) {
      try {
        return this.findingRoom(() => this.commit(work), isDeletion)
      } catch (error) {
        if (!(error instanceof OutsideChange) || tries === MOST_TRIES) throw error
      }
    }
  }

  /** Notices an outside change, as each transaction does. */
  look(): void {
    this.transact(() => undefined)
  }

  saveCopy(file: string): void {
    this.look()
    saveCopy(this.db, file)
  }

  /** Makes a backup if the work has changed since the last. Transactions go on meanwhile. */
  async backUp(): Promise<void> {
    this.look()
    this.startMirror()
    await this.backups?.backUp()
  }

  /** Erases what has been deleted. The file is released even if that fails. */
  close(): void {
    const { name } = this.db
    try {
      if (!this.ended && this.transact((db) => !db.readonly && hasAnythingToErase(db))) this.erase()
      // The window has no project left to show this with.
      if (this.db.name !== name) throw new InputError(replacedMessage(name, this.db.name))
    } finally {
      this.backups?.close()
      this.project.close()
    }
  }

  /** The project comes last, so that after a crash it still says what is to be erased. */
  private erase(): void {
    try {
      this.backups?.erase(this.transact(erasuresIn))
      this.findingRoom(() => {
        try {
          eraseDeleted(this.db)
        } finally {
          this.watch.saved(storedChecksums(this.db))
        }
      }, true)
    } catch (error) {
      throw new InputError(
        `Your work is saved, but what you deleted stays in the project until it is next closed. ${messageOf(error)}`,
      )
    }
  }

  private begin(): void {
    const { db, stamp } = this.project
    const { backups: root, onNews } = this.options
    // Nothing reaches the file before a transaction's end, when it has been looked at once more.
    db.pragma('cache_spill = OFF')
    this.watch = new FileWatch(db, stamp)
    this.changes = trackChanges(db)
    this.backups?.dropMirror()
    if (root !== undefined && this.backups?.file !== db.name) {
      this.backups?.close()
      const warn = (message: string): void => onNews?.({ message })
      this.backups = new Backups(root, db.name, this.watch.checksums, warn)
    }
    this.startMirror()
  }

  private startMirror(): void {
    this.backups?.startMirror(() => this.watch.isUnchanged())
  }

  /** Runs work on the file once that has proved to be the one that was opened. */
  private guarded<Result>(work: () => Result): Result {
    if (this.ended) throw this.ended
    explaining(this.db.name, () => {
      if (this.watch.isUnchanged()) this.watch.removeStrayJournal()
      else this.catchUp()
    })
    return explaining(this.db.name, work)
  }

  private commit<Result>(work: (db: Db) => Result): Result {
    const { db, watch, changes, backups } = this
    try {
      const [result, checksums] = db.transaction(() => {
        watch.expectSameContent()
        const result = work(db)
        if ([...changes.keys()].some((table) => !BUSY_TABLES.includes(table)))
          this.revision = randomUUID()
        if (changes.size > 0) backups?.follow(db, changes)
        if (!watch.isUnchanged()) throw new OutsideChange()
        return [result, changes.size > 0 ? storedChecksums(db) : undefined] as const
      })()
      if (checksums) watch.saved(checksums)
      backups?.endTransaction('COMMIT')
      return result
    } catch (error) {
      backups?.endTransaction('ROLLBACK')
      if (changes.has('sheets')) forgetSheets(db)
      throw error
    } finally {
      changes.clear()
    }
  }

  /** The file has been written to. A syncing program may only have put the same project back. */
  private catchUp(): void {
    const underway = runsUnderway(this.db)
    const stamp = stampOf(this.db.name)
    if (holdsExactly(this.db.name, this.watch.checksums, MIGRATIONS))
      this.project = this.project.reconnect(stamp)
    else this.moveToOwnFile()
    for (const runId of underway) runsUnderway(this.db).add(runId)
    this.begin()
  }

  private moveToOwnFile(): void {
    const { project, backups, watch } = this
    const { dir, name, ext } = parse(project.db.name)
    const file = unusedPath(dir, `${name} (this computer’s version)`, ext)
    try {
      // A file that was replaced by renaming another can still be read through its connection.
      saveExactCopy(backups?.mirrored ?? project.db, file, watch.checksums)
      this.project = openProject(file)
    } catch {
      const advice = backups?.secureApart(watch.checksums)
        ? 'Your version is the latest backup under File → Restore.'
        : 'Kindred had no copy of your version. File → Restore lists any earlier ones.'
      const cause = `another program has replaced or changed this project, so nothing more is saved in it. ${advice}`
      this.ended = new InputError(cause, { file: project.db.name })
      this.options.onNews?.({ message: this.ended.message })
      throw this.ended
    }
    project.close()
    this.options.onNews?.({ file, message: replacedMessage(project.db.name, file) })
  }

  private findingRoom<Result>(write: () => Result, isDeletion: boolean): Result {
    let problem: unknown
    for (const attempt of this.waysToWrite(write, isDeletion)) {
      try {
        return attempt()
      } catch (error) {
        if (!(error instanceof DiskFull)) throw error
        problem = error
      }
    }
    throw problem
  }

  /** Each is for when the disk was too full for the one before. */
  private *waysToWrite<Result>(write: () => Result, isDeletion: boolean): Generator<() => Result> {
    const plainly = (): Result => this.guarded(write)
    yield plainly
    const { backups } = this
    if (backups?.sharesDisk) {
      backups.dropMirror()
      yield plainly
    }
    if (!backups || !isDeletion) return
    yield () => withoutReserve(backups.root, plainly)
    // The reserve is on another disk. A journal in memory would not outlast a crash, but a backup does.
    if (backups.secure(this.watch.checksums))
      yield () => this.guarded(() => this.unjournaled(write))
  }

  private unjournaled<Result>(write: () => Result): Result {
    this.db.pragma('journal_mode = MEMORY')
    try {
      return write()
    } finally {
      this.db.pragma('journal_mode = DELETE')
      this.startMirror()
    }
  }
}

function replacedMessage(original: string, own: string): string {
  return `Another program, perhaps one that syncs files, has replaced or changed ${original}. Kindred has left that version as it is. Yours has all your work, and goes on as ${own}`
}
