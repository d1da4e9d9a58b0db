// Runs the built command, and keeps what it gives for as long as nothing that it read has changed.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { COMMAND, filesAt, ROOT } from '../build/setup.js'
import { sharedPath } from '../build/shared-data.js'

/** The study files reach their data through this folder, wherever the reference data lies. */
export const CACHE = join(ROOT, '.cache', 'replication')
export const DATA = join(CACHE, 'data')

export function linkData() {
  mkdirSync(CACHE, { recursive: true })
  rmSync(DATA, { force: true })
  symlinkSync(sharedPath('data'), DATA, 'junction')
}

/**
 * @param {string} name Of the folder in the cache, in which the command runs and writes.
 * @param {string[]} args
 * @param {string[]} inputs Each file that the command reads.
 * @returns {string} The folder. What the command printed is in `printed.txt` and `notes.txt`.
 */
export function kindred(name, args, inputs) {
  const folder = join(CACHE, name)
  const stamp = join(folder, 'stamp')
  const digest = digestOf(args, [dirname(COMMAND), join(ROOT, 'out', 'plugins'), ...inputs])
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return folder

  console.error(`kindred ${args[0]}: ${name}`)
  rmSync(stamp, { force: true })
  mkdirSync(folder, { recursive: true })
  const outputs = ['printed.txt', 'notes.txt'].map((file) => openSync(join(folder, file), 'w'))
  const { status } = spawnSync(process.execPath, [COMMAND, ...args], {
    cwd: folder,
    stdio: ['ignore', ...outputs],
    // No plugin that the user has installed or switched off plays a part.
    env: { ...process.env, KINDRED_HOME: join(CACHE, 'home') },
  })
  outputs.forEach((output) => closeSync(output))
  if (status !== 0) throw new Error(`${name} failed.\n${readFileSync(join(folder, 'notes.txt'))}`)
  writeFileSync(stamp, digest)
  return folder
}

/**
 * @param {string[]} args
 * @param {string[]} paths
 */
function digestOf(args, paths) {
  // The number of jobs changes no result.
  const telling = args.filter((arg) => !arg.startsWith('--jobs='))
  return paths
    .flatMap(filesAt)
    .reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256'))
    .update(JSON.stringify(telling))
    .digest('hex')
}
