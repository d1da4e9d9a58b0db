import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { InputError } from '../core/errors'
import { FORMATS, stemOf, type FormatId } from '../core/formats/formats'
import type { Written } from '../core/formats/write'
import type { Target } from '../runner/recipes/exporting'
import { URGENT } from './dataset-actions'
import { askToSave } from './dialogs'
import type { Workbench } from './workbench'

/** Asks where rows should go, saves the files that `write` gives, and says what became of them. */
export async function exportRows(
  workbench: Workbench,
  { format, name }: Target,
  write: (target: Target) => Promise<Written>,
): Promise<void> {
  const folder = dirname(workbench.project.file)
  const suggestion = { folder, name: stemOf(name), extension: extensionFor(format) }
  const path = await askToSave(workbench.window, `Export as ${FORMATS[format].label}`, suggestion)
  if (path === undefined) return
  const { files, warnings } = await write({ format, name: basename(path) })
  const paths = files.map((file) => join(dirname(path), file.name))
  // The user has agreed to replace the file that they named, and with it what belongs to it.
  const taken = existsSync(path) ? undefined : paths.find(existsSync)
  if (taken)
    throw new InputError('this file would be replaced. Choose another name.', { file: taken })
  const placed = files.map(({ bytes }, at) => ({ name: paths[at], bytes }))
  await workbench.pool.run('writeFiles', placed, URGENT)
  const message = [`Saved ${paths.join(' and ')}.`, ...warnings].join(' ')
  workbench.tell({ kind: 'notice', message })
}

/** The pool does the writing, since waiting for the disk would hold up the window. */
export function saveFile(
  { pool }: Workbench,
  name: string,
  bytes: string | Uint8Array,
): Promise<void> {
  return pool.run('writeFiles', [{ name, bytes }], URGENT)
}

function extensionFor(format: FormatId): string {
  return `.${FORMATS[format].extensions.at(0) ?? (format === 'c45' ? 'data' : 'txt')}`
}
