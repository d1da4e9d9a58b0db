// What lies in the folders of plugins, whether it is in use or not.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join, sep } from 'node:path'
import { located, messageOf } from '../../core/errors'
import type { Manifest } from '../../sdk'
import {
  checkIds,
  contentOf,
  hashOf,
  MANIFEST_FILE,
  MODULE_FILE,
  type PluginContent,
} from './content'
import { stateSchema, type PluginState } from './state-schema'

export const STATE_FILE = 'installed.json'

export interface FoundPlugin extends PluginContent {
  readonly folder: string
  readonly module: string
  readonly isBuiltIn: boolean
  readonly state: PluginState
}

export interface BrokenPlugin {
  /** Its folder's name. */
  readonly id: string
  readonly folder: string
  readonly problem: string
}

export interface Survey {
  /** The folder of the user's plugins. */
  readonly installed: string
  /** The built-in ones come first. One that is disabled keeps its ids. */
  readonly plugins: readonly FoundPlugin[]
  readonly broken: readonly BrokenPlugin[]
}

export function surveyPlugins(builtIn: string, installed: string): Survey {
  const plugins: FoundPlugin[] = []
  const broken: BrokenPlugin[] = []
  for (const parent of [builtIn, installed]) {
    for (const folder of subfolders(parent)) {
      try {
        const plugin = pluginIn(folder, parent === builtIn)
        checkIds(
          plugin.manifest,
          plugins.map(({ manifest }) => manifest),
        )
        plugins.push(plugin)
      } catch (error) {
        const problem = located(`this plugin is not loaded: ${messageOf(error)}`, { file: folder })
        broken.push({ id: basename(folder), folder, problem })
      }
    }
  }
  return { installed, plugins, broken }
}

export function pluginIn(folder: string, isBuiltIn: boolean): FoundPlugin {
  const state = stateIn(folder)
  const files = state.copy ? join(folder, state.copy) : folder
  const [manifest, module] = [MANIFEST_FILE, MODULE_FILE].map((name) => {
    const file = files + sep + name
    if (existsSync(file)) return file
    throw new Error(`it has no ${name}.`)
  })
  const place = { folder, module, isBuiltIn, state }
  if (!isBuiltIn)
    return {
      ...contentOf({ manifest: readFileSync(manifest), module: readFileSync(module) }),
      ...place,
    }
  // The build has checked the manifest, and a short run needs no hash.
  const checked: Manifest = JSON.parse(readFileSync(manifest, 'utf8'))
  let hash: string | undefined
  return {
    manifest: checked,
    get hash() {
      return (hash ??= hashOf(checked, readFileSync(module)))
    },
    ...place,
  }
}

function stateIn(folder: string): PluginState {
  const file = folder + sep + STATE_FILE
  if (!existsSync(file)) return {}
  try {
    return stateSchema.parse(JSON.parse(readFileSync(file, 'utf8')))
  } catch {
    throw new Error(`its ${STATE_FILE} is damaged. Install the plugin again.`)
  }
}

/** Hidden folders hold plugins that are on their way in or out. */
function subfolders(parent: string): string[] {
  if (!existsSync(parent)) return []
  return readdirSync(parent, { withFileTypes: true })
    .filter((entry) => !entry.isFile() && !entry.name.startsWith('.'))
    .map((entry) => join(parent, entry.name))
    .sort()
}
