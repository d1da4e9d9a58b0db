import { Menu, nativeTheme, type MenuItemConstructorOptions as Item } from 'electron'
import type { ImportFrom, ProjectOverview } from '../core/api'
import { SCREENS } from '../core/api/bridge'
import { chooseData } from './features/data/actions'
import {
  choosePlugin,
  chooseProject,
  newProject,
  recentProjects,
  saveCopy,
  undoDelete,
} from './features/project/actions'
import { offerBackups } from './features/project/restoring'
import { openStudyFile } from './features/studies/folders'
import { showAbout, showManual } from './shell/help'
import { changePreferences, THEMES } from './shell/preferences'
import type { Workbench } from './workbench/workbench'

const SEPARATOR: Item = { type: 'separator' }
const THEME_LABELS = { system: 'As the System', light: 'Light', dark: 'Dark' }

/** Sets the native menus, and keeps them in step with the open project. */
export function installMenu(workbench: Workbench): void {
  let shown: string | undefined
  const show = (project?: ProjectOverview): void => {
    // Replacing the menus closes one that is open, so it is done only when they would differ.
    const state = JSON.stringify([project?.file, project?.lastDeleted])
    if (state !== shown)
      Menu.setApplicationMenu(Menu.buildFromTemplate(template(workbench, project)))
    shown = state
  }
  show()
  workbench.listen((event) => {
    if (event.kind === 'project') show(event.project)
  })
}

function template(workbench: Workbench, project?: ProjectOverview): Item[] {
  const command = (
    label: string,
    keys: string,
    action: (workbench: Workbench) => unknown,
    enabled = true,
  ): Item => ({
    label,
    enabled,
    accelerator: `CmdOrCtrl+${keys}`,
    click: () => Promise.resolve(workbench).then(action).catch(workbench.complain),
  })
  const isOpen = project !== undefined
  const recent = recentProjects().map(({ name, file }): Item => ({
    // A single ampersand would mark a shortcut.
    label: name.replaceAll('&', '&&'),
    toolTip: file,
    click: () => workbench.open(file).catch(workbench.complain),
  }))
  const file: Item[] = [
    command('New Project…', 'N', newProject),
    command('Open…', 'O', chooseProject),
    { label: 'Open Recent', enabled: recent.length > 0, submenu: recent },
    command('Open a Study File…', 'Shift+O', openStudyFile),
    SEPARATOR,
    command('Import Data…', 'I', importFrom('files')),
    command('Import a Folder…', 'Shift+I', importFrom('folder')),
    command('Import from the Clipboard', 'Shift+T', importFrom('clipboard')),
    command('Install a Plugin…', 'Shift+P', (workbench) => choosePlugin(workbench, 'archive')),
    command('Save a Copy…', 'Shift+S', saveCopy, isOpen),
    command('Restore…', 'Shift+R', offerBackups),
    SEPARATOR,
    command('Close Project', 'W', () => workbench.closeProject(), isOpen),
    { role: 'quit' },
  ]
  const edit: Item[] = [
    { role: 'undo' },
    { role: 'redo' },
    command('Undo Delete', 'Alt+Z', undoDelete, project?.lastDeleted !== undefined),
    SEPARATOR,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
  ]
  const view: Item[] = [
    ...SCREENS.map((screen, index) =>
      command(screen, String(index + 1), () => workbench.tell({ kind: 'show', screen }), isOpen),
    ),
    SEPARATOR,
    { label: 'Theme', submenu: THEMES.map(themeItem) },
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
  ]
  return [
    ...(process.platform === 'darwin' ? [{ role: 'appMenu' } as const] : []),
    { label: '&File', submenu: file },
    { label: '&Edit', submenu: edit },
    { label: '&View', submenu: view },
    { label: '&Help', role: 'help', submenu: helpItems(workbench) },
  ]
}

function helpItems(workbench: Workbench): Item[] {
  const { window } = workbench
  return [
    {
      label: 'Help for This Screen',
      accelerator: 'F1',
      click: () => workbench.tell({ kind: 'help' }),
    },
    { label: 'Manual', click: () => showManual(window) },
    { label: 'A First Study', click: () => showManual(window, 'first-study') },
    { label: 'Learners', click: () => showManual(window, 'learners') },
    SEPARATOR,
    { label: 'About Kindred', click: () => showAbout(window).catch(workbench.complain) },
  ]
}

function importFrom(from: ImportFrom): (workbench: Workbench) => Promise<void> {
  return async (workbench) => {
    const file = await chooseData(workbench, from)
    if (file) workbench.tell({ kind: 'import', file })
  }
}

function themeItem(theme: (typeof THEMES)[number]): Item {
  return {
    label: THEME_LABELS[theme],
    type: 'radio',
    checked: nativeTheme.themeSource === theme,
    click() {
      nativeTheme.themeSource = theme
      changePreferences({ theme })
    },
  }
}
