import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '../../core/errors'
import { readBytes, writeFile } from '../files'

const ENTRIES = ['index.ts', 'index.js']

/** Whether a folder holds a plugin's source, which is built before it is used. */
export function isSource(folder: string): boolean {
  return entryOf(folder) !== undefined
}

/**
 * Builds a source folder, with `plugin.json` and `index.ts`, into one with `plugin.json` and
 * `plugin.cjs`. None of the plugin's code runs.
 */
export async function buildPlugin(source: string, built: string): Promise<void> {
  const entry = entryOf(source)
  if (!entry) throw new InputError(`it has no ${ENTRIES.join(' or ')}.`, { file: source })
  const manifest = readBytes(join(source, 'plugin.json'))
  // The bundler is slow to load, and only building needs it.
  const { bundle } = await import('./bundle')
  const code = await bundle(entry, source)
  mkdirSync(built, { recursive: true })
  writeFile(join(built, 'plugin.json'), manifest)
  writeFile(join(built, 'plugin.cjs'), code)
}

export function entryOf(folder: string): string | undefined {
  return ENTRIES.map((name) => join(folder, name)).find(existsSync)
}
