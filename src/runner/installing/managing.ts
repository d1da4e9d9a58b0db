// Changes to a plugin that is installed. Each takes effect by one rename, or not at all.
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { InputError } from '../../core/errors'
import { listed } from '../../core/wording'
import { writeFile } from '../files/files'
import { rename } from '../files/replacing'
import type { PluginState } from '../plugins/state-schema'
import { STATE_FILE, type FoundPlugin, type Survey } from '../plugins/survey'

/** Holds the plugin that was removed last. */
const REMOVED = '.removed'

export function setDisabled(survey: Survey, id: string, isDisabled: boolean): void {
  const { folder, state } = findInstalled(survey, id)
  writeState(folder, { ...state, isDisabled })
}

/** It can be restored until another is removed. */
export function removePlugin(survey: Survey, id: string): void {
  const isLoaded = survey.plugins.some((one) => !one.isBuiltIn && one.manifest.id === id)
  const broken = survey.broken.find(({ folder }) => folder === join(survey.installed, id))
  const { folder } = broken && !isLoaded ? broken : findInstalled(survey, id)
  const bin = join(survey.installed, REMOVED)
  rmSync(bin, { recursive: true, force: true })
  mkdirSync(bin)
  rename(folder, join(bin, basename(folder)))
}

/** Puts back the plugin that was removed last. */
export function restorePlugin({ installed }: Survey): void {
  const bin = join(installed, REMOVED)
  const [name] = existsSync(bin) ? readdirSync(bin) : []
  if (!name || existsSync(join(installed, name)))
    throw new InputError('That plugin can no longer be put back. Install it again.')
  rename(join(bin, name), join(installed, name))
}

export function findInstalled({ plugins }: Survey, id: string): FoundPlugin {
  const plugin = plugins.find(({ manifest }) => manifest.id === id)
  if (plugin?.isBuiltIn) throw new InputError(`The plugin ${id} is built in, and stays as it is.`)
  if (plugin) return plugin
  const ids = plugins.filter(({ isBuiltIn }) => !isBuiltIn).map(({ manifest }) => manifest.id)
  const others = ids.length > 0 ? ` You have installed: ${listed(ids)}.` : ''
  throw new InputError(`No plugin "${id}" is installed.${others}`)
}

export function writeState(folder: string, state: PluginState): void {
  writeFile(join(folder, STATE_FILE), JSON.stringify(state, null, 2))
}
