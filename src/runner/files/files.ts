import {
  closeSync,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { getSystemErrorMap } from 'node:util'
import { InputError, messageOf } from '../../core/errors'
import { extensionOf, formatByExtension, stemOf } from '../../core/formats/formats'
import { isForeignData } from '../../core/formats/read/foreign'
import type { Source, SourceFile } from '../../core/formats/reading'
import { checkSize, LIMITS, pastLimit, type Limit } from '../../core/limits'
import { Replacement } from './replacing'

export function readBytes(file: string, limit: Limit = LIMITS.file): Uint8Array {
  const size = sizeOf(file)
  checkSize(size, file, limit)
  return reading(file, () => (size > 0 ? readFileSync(file) : readUnsized(file, limit)))
}

/** A pipe does not tell its size, and may have no end. */
function readUnsized(file: string, limit: Limit): Uint8Array {
  const descriptor = openSync(file, 'r')
  try {
    const room = Buffer.allocUnsafe(65_536)
    const pieces: Buffer[] = []
    for (let size = 0, length; (length = readSync(descriptor, room)) > 0;) {
      checkSize((size += length), file, limit)
      pieces.push(Buffer.from(room.subarray(0, length)))
    }
    return Buffer.concat(pieces)
  } finally {
    closeSync(descriptor)
  }
}

/** Files and folders as one source, with the `.names` file of any C4.5 data, and without pictures and the like. */
export function sourceAt(...paths: string[]): Source {
  const name = paths.length === 1 ? paths[0] : `${paths[0]} and ${paths.length - 1} more`
  const found: string[] = []
  for (const file of filesAt(paths)) {
    if (found.push(file) > LIMITS.files.most)
      throw pastLimit(LIMITS.files, 'it holds', { file: name })
  }
  const data = found.length > 1 ? found.filter(mayHoldData) : found
  // With nothing else to read, the first file's own refusal says most.
  const kept = new Set(data.length > 0 ? data : found)
  const names = [...new Set([...kept].flatMap((file) => [file, ...companionsOf(file)]))]
  checkSize(
    names.reduce((sum, file) => sum + sizeOf(file), 0),
    name,
  )
  const files = names.map((file) => ({ name: file, bytes: readBytes(file) }))
  return sourceOf(
    name,
    files,
    found.filter((file) => !kept.has(file)),
  )
}

export function sourceOf(name: string, files: SourceFile[], passedOver: string[] = []): Source {
  const source = files.length === 1 ? files[0] : { name, files }
  return passedOver.length > 0 ? { ...source, passedOver } : source
}

/**
 * Pictures, recordings and the like have zero bytes near their start. So has UTF-16 text, which is
 * why a file that is named or marked as text is read, or else refused, as a Word document is.
 */
function mayHoldData(file: string): boolean {
  const extension = extensionOf(file)
  if (['pdf', 'svg'].includes(extension)) return false
  if (['txt', ''].includes(extension) || formatByExtension(file) || /\.gz$/i.test(file)) return true
  if (isStream(file)) return true
  const start = reading(file, () => startOf(file))
  const isMarked = [0xfeff, 0xfffe].includes((start[0] << 8) + start[1])
  return !start.includes(0) || isMarked || isForeignData({ name: file, bytes: start })
}

function startOf(file: string): Uint8Array {
  const descriptor = openSync(file, 'r')
  try {
    const room = Buffer.allocUnsafe(4096)
    return room.subarray(0, readSync(descriptor, room))
  } finally {
    closeSync(descriptor)
  }
}

/** Hidden files, and those that Windows and Office leave in a folder. */
export const CLUTTER = /^(\.|~\$|thumbs\.db$|desktop\.ini$|__MACOSX$)/i

/** Each file, and the files in each folder and those inside it, in the order of their names. */
function* filesAt(paths: readonly string[]): Generator<string> {
  for (const path of paths) {
    if (reading(path, () => statSync(path)).isDirectory()) {
      const names = reading(path, () => readdirSync(path)).filter((name) => !CLUTTER.test(name))
      yield* filesAt(names.sort().map((name) => join(path, name)))
    } else yield path
  }
}

export function companionsOf(file: string): string[] {
  if (formatByExtension(file)) return []
  const companion = `${stemOf(file)}.${extensionOf(file) === 'names' ? 'data' : 'names'}`
  return [companion, `${companion}.gz`].filter(existsSync).slice(0, 1)
}

function sizeOf(file: string): number {
  return reading(file, () => statSync(file).size)
}

function reading<Result>(file: string, read: () => Result): Result {
  try {
    return read()
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError(`it cannot be read: ${reasonOf(error)}.`, { file })
  }
}

/** A file too large to hold at once comes in pieces. */
export type Content = string | Uint8Array | Generator<string>

export function writeFile(file: string, content: Content): void {
  writeFiles([{ name: file, bytes: content }])
}

/** No file is replaced until all are complete. */
export function writeFiles(files: readonly { name: string; bytes: Content }[]): void {
  const waiting = new Map<string, Replacement>()
  try {
    for (const { name, bytes } of files) {
      writing(name, () => {
        const redirected = redirectedOutput(name)
        if (redirected !== undefined) return pour(redirected, bytes)
        if (isStream(name)) return fill(name, bytes)
        const replacement = new Replacement(name)
        waiting.set(name, replacement)
        fill(replacement.partial, bytes)
        replacement.flush()
      })
    }
    for (const [name, replacement] of waiting) writing(name, () => replacement.takePlace())
  } finally {
    for (const replacement of waiting.values()) replacement.discard()
  }
}

/** Runs `write`, and puts its failure into words. */
export function writing(file: string, write: () => void): void {
  try {
    write()
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError(`it cannot be written: ${reasonOf(error)}.`, { file })
  }
}

/** The descriptor of an output that the shell has sent to a file. Opening it would empty that. */
function redirectedOutput(path: string): number | undefined {
  const own = path.replace('stdout', 'fd/1').replace('stderr', 'fd/2')
  const descriptor = Number(/^\/dev\/fd\/(\d+)$/.exec(own)?.[1])
  return descriptor >= 0 && fstatSync(descriptor).isFile() ? descriptor : undefined
}

/** A pipe or a device cannot be replaced. */
function isStream(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() === false
}

function fill(file: string, content: Content): void {
  const descriptor = openSync(file, 'w')
  try {
    pour(descriptor, content)
  } finally {
    closeSync(descriptor)
  }
}

function pour(descriptor: number, content: Content): void {
  const isWhole = typeof content === 'string' || content instanceof Uint8Array
  for (const piece of isWhole ? [content] : content) writeFileSync(descriptor, piece)
}

/** Whether two paths lead to one existing file, by whatever links or spelling. */
export function isSameFile(one: string, other: string): boolean {
  if (!existsSync(one) || !existsSync(other)) return false
  const [first, second] = [one, other].map((path) => statSync(path, { bigint: true }))
  return first.isFile() && first.dev === second.dev && first.ino === second.ino
}

function reasonOf(error: unknown): string {
  const { errno = 0, code } = error as NodeJS.ErrnoException
  if (code === 'ENOSPC') return 'the disk is full'
  // These two are how Windows speaks of a read-only file, and of one that is open in Excel.
  if (code === 'EPERM') return 'permission denied'
  if (code === 'EBUSY') return 'another program is using it'
  if (code === 'EISDIR') return 'it is a folder'
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error)
}
