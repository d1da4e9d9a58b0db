import { readFileSync, writeFileSync } from 'node:fs'
import { getSystemErrorMap } from 'node:util'
import { InputError, messageOf } from '../core/errors'

export function readBytes(file: string): Uint8Array {
  try {
    return readFileSync(file)
  } catch (error) {
    throw new InputError(`it cannot be read: ${reasonOf(error)}.`, { file })
  }
}

export function writeFile(file: string, content: string | Uint8Array): void {
  try {
    writeFileSync(file, content)
  } catch (error) {
    throw new InputError(`it cannot be written: ${reasonOf(error)}.`, { file })
  }
}

function reasonOf(error: unknown): string {
  const { errno = 0, code } = error as NodeJS.ErrnoException
  if (code === 'EISDIR') return 'it is a folder'
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error)
}
