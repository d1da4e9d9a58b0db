// Each project's backups have a folder, named after its path. A backup is a whole project file.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, join, parse } from 'node:path'
import { rename } from '../../../runner/files/replacing'
import { fileName, unusedPath } from '../../shell/file-names'

export interface Backup {
  readonly path: string
  /** The file that it is a backup of. */
  readonly project: string
  /** It counts on in each folder, whatever the clock does. */
  readonly number: number
  /** When it was made, in milliseconds since 1970. */
  readonly time: number
  readonly bytes: number
}

/** In each folder: the project's path. */
export const PROJECT_NOTE = 'project.txt'
const NAME = /^(\d+) (\d{4}-\d\d-\d\dT\d\d)\.(\d\d)\.(\d\d)Z\.kindred$/
/** Leaves room for the hash in a name of 255 bytes. */
const NAME_LETTERS = 40

/** The same by whatever link the project was opened. */
export function realPathOf(file: string): string {
  if (!existsSync(file)) return file
  try {
    return realpathSync.native(file)
  } catch {
    // Windows cannot resolve every path, as on some virtual drives. Node can still follow the links.
    return realpathSync(file)
  }
}

export function folderFor(root: string, file: string): string {
  const path = realPathOf(file)
  const hash = createHash('sha256').update(path).digest('hex').slice(0, 12)
  const name = [...fileName(parse(path).name)].slice(0, NAME_LETTERS).join('')
  return join(root, `${name} ${hash}`)
}

export function nextBackupPath(folder: string): string {
  const number = (backupsIn(folder).at(0)?.number ?? 0) + 1
  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '.')
  return join(folder, `${number} ${time}Z.kindred`)
}

/** The latest first. */
export function backupsIn(folder: string): Backup[] {
  if (!existsSync(join(folder, PROJECT_NOTE))) return []
  const project = readFileSync(join(folder, PROJECT_NOTE), 'utf8')
  const backups = readdirSync(folder).flatMap((name) => {
    const [, number, hour, minute, second] = NAME.exec(name) ?? []
    const path = join(folder, name)
    const bytes = number && statSync(path, { throwIfNoEntry: false })?.size
    const time = Date.parse(`${hour}:${minute}:${second}Z`)
    return bytes ? { path, project, number: Number(number), time, bytes } : []
  })
  return backups.sort((a, b) => b.number - a.number)
}

export function foldersIn(root: string): string[] {
  const names = statSync(root, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(root) : []
  return names
    .map((name) => join(root, name))
    .filter((path) => existsSync(join(path, PROJECT_NOTE)))
}

/** A list for each project that has any, the one that was backed up last first. */
export function allBackups(root: string): Backup[][] {
  const lists = foldersIn(root).map(backupsIn)
  return lists.filter(({ length }) => length > 0).sort(([a], [b]) => b.time - a.time)
}

/** Its backups stay listed, but those that follow at its path neither erase from them nor thin them. */
export function setAside(folder: string): void {
  if (backupsIn(folder).length > 0)
    rename(folder, unusedPath(dirname(folder), basename(folder), ''))
}

export function removeBackup({ path }: Backup): void {
  for (const file of [path, `${path}-journal`]) rmSync(file, { force: true })
}

export function removeIfEmpty(folder: string): void {
  if (existsSync(folder) && readdirSync(folder).every((name) => name === PROJECT_NOTE))
    rmSync(folder, { recursive: true })
}

export function folderOf({ path }: Backup): string {
  return dirname(path)
}
