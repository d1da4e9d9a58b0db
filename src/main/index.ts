// The entry point of the main process.
import { on, once } from 'node:events'
import { join, resolve } from 'node:path'
import { app, dialog, nativeTheme } from 'electron'
import { messageOf } from '../core/errors'
import { kindredHome } from '../runner/plugins/registry'
import { connectWindow } from './features'
import { installMenu } from './menu'
import { readPreferences } from './shell/preferences'
import { confineWindows } from './shell/security'
import { createWindow, loadPage } from './shell/window'
import { Workbench } from './workbench/workbench'

/** Until the app is packaged, its own folder comes first among the arguments. */
function projectArgument(): string | undefined {
  const paths = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))
  const path = paths.at(app.isPackaged ? 0 : 1)
  return path && resolve(path)
}

/** macOS names a project in an event instead, which can come before the app is ready. */
const openedFiles = on(app, 'open-file')
app.on('open-file', (event) => event.preventDefault())

async function start(): Promise<void> {
  nativeTheme.themeSource = readPreferences().theme
  const window = createWindow()
  // The page's process starts while the rest is set up.
  const loaded = loadPage(window)
  const workbench = new Workbench(window)
  connectWindow(workbench)
  installMenu(workbench)

  const open = (file: unknown): void => {
    if (typeof file === 'string') loaded.then(() => workbench.open(file)).catch(workbench.complain)
  }
  open(projectArgument())
  app.on('second-instance', (_event, _arguments, _folder, data) => {
    if (window.isMinimized()) window.restore()
    window.focus()
    open((data as { project?: string }).project)
  })
  app.once('will-quit', (event) => {
    event.preventDefault()
    void workbench
      .quit()
      .catch((error: unknown) => dialog.showErrorBox('Kindred', messageOf(error)))
      .finally(() => app.exit())
  })
  // Closing the window makes its loading fail, and that is no failure to start.
  const isClosed = await Promise.race([loaded, once(window, 'close').then(() => true)])
  if (isClosed) return
  workbench.warmUpSoon()
  // The command line may have changed the plugins meanwhile.
  window.on('focus', () => workbench.plugins.refresh())
  for await (const [, file] of openedFiles) open(file)
}

app.setPath('userData', join(kindredHome(), 'app'))
// A second Kindred hands its project to the first.
if (app.requestSingleInstanceLock({ project: projectArgument() })) {
  confineWindows()
  app.on('window-all-closed', () => app.quit())
  app
    .whenReady()
    .then(start)
    .catch((error: unknown) => {
      dialog.showErrorBox('Kindred cannot start', messageOf(error))
      app.exit(1)
    })
} else {
  app.quit()
}
