import { mkdirSync } from 'node:fs'
import { statfs } from 'node:fs/promises'
import { homedir } from 'node:os'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { app } from 'electron'
import type { ProjectName } from '../../core/api'
import { Replacement } from '../../runner/files/replacing'
import { kindredHome } from '../../runner/plugins/registry'
import { unusedPath } from './file-names'

// Main is built into out/main.
const OUT = fileURLToPath(new URL('..', import.meta.url))
export const POOL_PROCESS = join(OUT, 'main', 'pool-process.js')
export const STORE_PROCESS = join(OUT, 'main', 'store-process.js')
export const PRELOAD = join(OUT, 'preload', 'index.cjs')
export const RENDERER = join(OUT, 'renderer')
export const MANUAL = join(OUT, 'manual')
export const ICON = join(OUT, 'icon.png')
export const BUILT_IN_PLUGINS = join(OUT, 'plugins')
export const EXAMPLES = join(OUT, '..', 'examples', 'projects')
export const EXAMPLE_PLUGINS = join(OUT, '..', 'examples', 'plugins')

export const PROJECT_EXTENSION = '.kindred'

const LITTLE_ROOM_BYTES = 500_000_000

export function projectName(file: string): ProjectName {
  return { file, name: basename(file, PROJECT_EXTENSION) }
}

export function backupsFolder(): string {
  return join(kindredHome(), 'backups')
}

/** Where a project goes when the user has not been asked: the first of these that can be written to. */
export function projectsFolder(): string {
  const own = join(kindredHome(), 'projects')
  const usual = process.env.KINDRED_HOME ? [] : [inDocuments(), join(homedir(), 'Kindred')]
  return [...usual, own].find((folder) => folder && canMake(folder)) ?? own
}

/** Whether a folder of `projectsFolder` stands in for Documents. */
export function isStandIn(folder: string): boolean {
  return !process.env.KINDRED_HOME && folder !== inDocuments()
}

/** Only a try tells: a system's privacy settings do not show in a folder's permissions. */
export function canWriteIn(folder: string): boolean {
  try {
    new Replacement(unusedPath(folder, 'trial', '')).discard()
    return true
  } catch {
    return false
  }
}

export async function isShortOfRoom(file: string): Promise<boolean> {
  const disk = await statfs(file).catch(() => undefined)
  return disk !== undefined && disk.bavail * disk.bsize < LITTLE_ROOM_BYTES
}

function canMake(folder: string): boolean {
  try {
    mkdirSync(folder, { recursive: true })
    return canWriteIn(folder)
  } catch {
    return false
  }
}

function inDocuments(): string | undefined {
  try {
    return join(app.getPath('documents'), 'Kindred')
  } catch {
    return undefined
  }
}
