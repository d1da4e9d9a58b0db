// Whatever Kindred writes is made under a hidden name beside its place, and takes that place by one
// rename once it is on the disk. A crash or a full disk leaves the old file or the new one.
import {
  chmodSync,
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  // eslint-disable-next-line no-restricted-imports
  renameSync,
  rmSync,
  statSync,
} from 'node:fs'
import { hostname } from 'node:os'
import { dirname, join } from 'node:path'

/** SQLite adds an ending of its own for a partial project's journal. */
const PARTIAL = /^\.kindred-(.*)-(\d+)-\w+\.partial(?:-journal)?$/

const HOST = hostname().replace(/\W/g, '')

/** Listing a folder again for each of thousands of files would take longer than writing them. */
let lastCleared: string | undefined

/** An unused path beside `path`. What ended processes have left in that folder is cleared away. */
export function partialBeside(path: string): string {
  const folder = dirname(path)
  if (folder !== lastCleared) clearLeftovers(folder)
  lastCleared = folder
  // Threads share the process's id. A random name would load all of Node's cryptography.
  const unique = process.hrtime.bigint().toString(36)
  return join(folder, `.kindred-${HOST}-${process.pid}-${unique}.partial`)
}

/** What Windows answers while a virus scanner or a syncing program holds a new file. */
const HELD = ['EPERM', 'EACCES', 'EBUSY']
const PAUSES_MS = [5, 10, 20, 40, 80, 160, 320, 640, 1280]

/** Every rename goes through this, which tries again if Windows refuses for a moment. */
export function rename(from: string, to: string): void {
  for (const pause of process.platform === 'win32' ? PAUSES_MS : []) {
    try {
      return renameSync(from, to)
    } catch (error) {
      if (!HELD.includes((error as NodeJS.ErrnoException).code ?? '')) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause)
    }
  }
  renameSync(from, to)
}

/** Some disks tell only now that they are full. On macOS, Node flushes the disk's own cache too. */
export function flush(file: string): void {
  const descriptor = openSync(file, 'r+')
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** A new file that waits beside the one that it is to replace. */
export class Replacement {
  /** An empty file, to be filled. */
  readonly partial: string
  readonly target: string
  private readonly mode?: number

  /** A link stays a link, and the new file has the permissions of the old one or of `like`. */
  constructor(file: string, like = file) {
    const exists = statSync(file, { throwIfNoEntry: false }) !== undefined
    // A rename would not respect a read-only file.
    if (exists) closeSync(openSync(file, 'r+'))
    this.target = exists ? realpathSync(file) : file
    this.mode = statSync(like, { throwIfNoEntry: false })?.mode
    this.partial = partialBeside(this.target)
    closeSync(openSync(this.partial, 'wx', this.mode))
  }

  flush(): void {
    flush(this.partial)
    if (this.mode !== undefined && statSync(this.partial).mode !== this.mode)
      chmodSync(this.partial, this.mode)
  }

  takePlace(): void {
    rename(this.partial, this.target)
  }

  /** Does nothing once it has taken its place. */
  discard(): void {
    if (existsSync(this.partial)) rmSync(this.partial, { force: true })
  }
}

/** Removes the partial files of processes that have ended. */
export function clearLeftovers(folder: string): void {
  try {
    for (const name of readdirSync(folder)) {
      const [, host, pid] = PARTIAL.exec(name) ?? []
      if (host === HOST && hasEnded(Number(pid)))
        rmSync(join(folder, name), { recursive: true, force: true })
    }
  } catch {
    // A shared folder may let us add a file, but not list it or remove what others have left.
  }
}

function hasEnded(pid: number): boolean {
  try {
    process.kill(pid, 0)
    // In a container, an ended process may stay listed for good, as a zombie.
    return readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ')
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH'
  }
}
