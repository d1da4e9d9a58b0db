import { basename, dirname } from 'node:path'
import { dialog, type BrowserWindow, type FileFilter } from 'electron'
import type { PluginOrigin } from '../core/bridge'
import { unusedPath } from './locations'

export async function askToOpen(
  window: BrowserWindow,
  title: string,
  filters: FileFilter[] = [],
): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title,
    filters,
    properties: ['openFile'],
  })
  return filePaths.at(0)
}

/** Windows and Linux have no dialog that offers both files and folders. */
export async function askForData(
  window: BrowserWindow,
  what: 'files' | 'folder',
): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: what === 'files' ? 'Choose One or More Data Files' : 'Choose a Folder of Data Files',
    properties: what === 'files' ? ['openFile', 'multiSelections'] : ['openDirectory'],
  })
  return filePaths
}

export async function askForPlugin(
  window: BrowserWindow,
  from: PluginOrigin,
): Promise<string | undefined> {
  if (from === 'archive')
    return askToOpen(window, 'Choose a Plugin', [
      { name: 'Plugins', extensions: ['zip', 'tgz', 'gz', 'tar'] },
      { name: 'All files', extensions: ['*'] },
    ])
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: 'Choose a Plugin’s Folder',
    properties: ['openDirectory'],
  })
  return filePaths.at(0)
}

interface Suggestion {
  readonly folder: string
  readonly name: string
  /** With its dot. */
  readonly extension: string
}

export async function askToSave(
  window: BrowserWindow,
  title: string,
  { folder, name, extension }: Suggestion,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: unusedPath(folder, name, extension),
    filters: [{ name: `${extension} files`, extensions: [extension.slice(1)] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled) return undefined
  // The user has agreed to replace the file that they named, but not one with a longer name.
  return filePath.toLowerCase().endsWith(extension)
    ? filePath
    : unusedPath(dirname(filePath), basename(filePath), extension)
}
