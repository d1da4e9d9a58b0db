import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { getSystemErrorMap } from 'node:util'
import { InputError, messageOf } from '../core/errors'
import { extensionOf, formatByExtension, stemOf } from '../core/formats/formats'
import { checkSize } from '../core/formats/limits'
import type { Source } from '../core/formats/reading'

export function readBytes(file: string): Uint8Array {
  checkSize(sizeOf(file), file)
  return reading(file, () => readFileSync(file))
}

/** Files and folders as one source, with the `.names` file of any C4.5 data among them. */
export function sourceAt(...paths: string[]): Source {
  const found = paths.flatMap(filesAt)
  const names = [...new Set(found.flatMap((file) => [file, ...companionsOf(file)]))]
  const name = paths.length === 1 ? paths[0] : `${paths[0]} and ${paths.length - 1} more`
  checkSize(
    names.reduce((sum, file) => sum + sizeOf(file), 0),
    name,
  )
  const files = names.map((file) => ({ name: file, bytes: readBytes(file) }))
  return files.length === 1 ? files[0] : { name, files }
}

/** Hidden files, and those that Windows and Office leave in a folder. */
export const CLUTTER = /^(\.|~\$|thumbs\.db$|desktop\.ini$|__MACOSX$)/i

/** The files in a folder and those inside it, in the order of their names; or the file itself. */
function filesAt(path: string): string[] {
  if (!reading(path, () => statSync(path)).isDirectory()) return [path]
  return reading(path, () => readdirSync(path))
    .filter((name) => !CLUTTER.test(name))
    .sort()
    .flatMap((name) => filesAt(join(path, name)))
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
    throw new InputError(`it cannot be read: ${reasonOf(error)}.`, { file })
  }
}

/** A file too large to hold at once comes in pieces. */
export type Content = string | Uint8Array | Generator<string>

export function writeFile(file: string, content: Content): void {
  const isWhole = typeof content === 'string' || content instanceof Uint8Array
  try {
    writeFileSync(file, isWhole ? content : '')
    if (!isWhole) for (const piece of content) appendFileSync(file, piece)
  } catch (error) {
    throw new InputError(`it cannot be written: ${reasonOf(error)}.`, { file })
  }
}

/** Whether two paths lead to one existing file, by whatever links or spelling. */
export function isSameFile(one: string, other: string): boolean {
  if (!existsSync(one) || !existsSync(other)) return false
  const [first, second] = [one, other].map((path) => statSync(path, { bigint: true }))
  return first.isFile() && first.dev === second.dev && first.ino === second.ino
}

function reasonOf(error: unknown): string {
  const { errno = 0, code } = error as NodeJS.ErrnoException
  if (code === 'EISDIR') return 'it is a folder'
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error)
}
