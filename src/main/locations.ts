import { existsSync, mkdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { app } from 'electron'
import type { ProjectName } from '../core/bridge'
import { kindredHome } from '../runner/registry'

// Main is built into out/main.
const OUT = fileURLToPath(new URL('..', import.meta.url))
export const POOL_PROCESS = join(OUT, 'main', 'pool-process.js')
export const STORE_THREAD = join(OUT, 'main', 'store-thread.js')
export const PRELOAD = join(OUT, 'preload', 'index.cjs')
export const RENDERER = join(OUT, 'renderer')
export const MANUAL = join(OUT, 'manual')
export const ICON = join(OUT, 'icon.png')
export const BUILT_IN_PLUGINS = join(OUT, 'plugins')
export const EXAMPLES = join(OUT, '..', 'examples', 'projects')

export const PROJECT_EXTENSION = '.kindred'

export function projectName(file: string): ProjectName {
  return { file, name: basename(file, PROJECT_EXTENSION) }
}

/** Where a project goes when the user has not been asked. */
export function projectsFolder(): string {
  const folder = process.env.KINDRED_HOME
    ? join(kindredHome(), 'projects')
    : join(app.getPath('documents'), 'Kindred')
  mkdirSync(folder, { recursive: true })
  return folder
}

/** A path in the folder at which there is no file yet. */
export function unusedPath(folder: string, name: string, extension: string): string {
  let path = join(folder, fileName(name) + extension)
  for (let number = 2; existsSync(path); number++) {
    path = join(folder, `${fileName(name)} ${number}${extension}`)
  }
  return path
}

/** Windows takes these for devices, whatever extension follows. */
const DEVICE = /^(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$))/i

/**
 * A name may come from a stranger's project. It loses what some system forbids in a file's name,
 * and what would hide the file or disguise its extension.
 */
function fileName(name: string): string {
  return name.replace(/^\.|[\\/:*?"<>|\p{Cc}\p{Bidi_Control}]/gu, '-').replace(DEVICE, '-')
}
