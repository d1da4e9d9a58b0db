// Real limits that the system puts on the test's own process. They need no mount, and no root.
import { execFileSync } from 'node:child_process'
import {
  chmodSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { isRoot } from '../../build/shell.js'

const NOBODY = 65534

/**
 * While `work` runs, no file can be written beyond this many bytes, as on a disk that fills up.
 * Only Linux can put such a limit on a running process.
 */
export async function withRoomFor<Result>(bytes: number, work: () => Result) {
  const limit = (size) => execFileSync('prlimit', [`--pid=${process.pid}`, `--fsize=${size}:`])
  limit(bytes)
  try {
    return await work()
  } finally {
    limit('unlimited')
  }
}

/** In the first place where the file holds this text. */
export function flipBitIn(file: string, text: string) {
  const bytes = readFileSync(file)
  if (!bytes.includes(text)) throw new Error(`${file} does not hold "${text}".`)
  bytes[bytes.indexOf(text)] ^= 1
  writeFileSync(file, bytes)
}

/** Gives `work` a copy of a file with these permissions. They do not bind root, so root steps down. */
export function withPermissions(
  original: string,
  modes: { file: number; folder: number },
  work: (file: string) => void,
) {
  const folder = mkdtempSync(join(tmpdir(), 'kindred-permissions-'))
  const file = join(folder, basename(original))
  cpSync(original, file)
  chmodSync(file, modes.file)
  chmodSync(folder, modes.folder)
  onTestFinished(() => {
    chmodSync(folder, 0o700)
    rmSync(folder, { recursive: true })
  })
  if (isRoot) process.seteuid(NOBODY)
  try {
    work(file)
  } finally {
    if (isRoot) process.seteuid(0)
  }
  return readdirSync(folder)
}
