import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { inject } from 'vitest'

/** A new folder, which is removed when all tests have ended. */
export function scratchFolder() {
  return mkdtempSync(join(inject('scratch'), 'test-'))
}

/** Writes a file, by default into a new scratch folder, and returns its path. */
export function scratchFile(name: string, content: string | Uint8Array, folder = scratchFolder()) {
  const path = join(folder, name)
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content)
  return path
}
