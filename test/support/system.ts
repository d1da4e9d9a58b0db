// What differs between the systems on which the tests run.
import { existsSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from './scratch'

export const isLinux = process.platform === 'linux'
export const isWindows = process.platform === 'win32'

/** Windows lets nobody rename, replace or delete a file that SQLite has open, or its folder. */
export const canMoveOpenFile = !isWindows

/** On Windows only an administrator, or a user in Developer Mode, can make a link to a file. */
export const canLink = !isWindows || makesLink()

function makesLink() {
  const link = join(scratchFolder(), 'link')
  try {
    symlinkSync(process.execPath, link)
  } catch {
    return false
  }
  // Wine makes none, and reports no error.
  return existsSync(link)
}
