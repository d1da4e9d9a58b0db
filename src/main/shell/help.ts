import { app, clipboard, dialog, type BrowserWindow } from 'electron'
import { MANUAL_ORIGIN } from './pages'
import { createManualWindow } from './window'

let manual: BrowserWindow | undefined

/** Shows a page of docs/, named without its extension, and with any `#section`. */
export function showManual(main: BrowserWindow, page = 'README'): void {
  manual ??= openManual(main)
  manual.show()
  const [name, section] = page.split('#')
  // It rejects if the reader asks for another page, or closes the window, before this one is there.
  manual
    .loadURL(`${MANUAL_ORIGIN}/docs/${name}.html${section ? `#${section}` : ''}`)
    .catch(() => {})
}

function openManual(main: BrowserWindow): BrowserWindow {
  const window = createManualWindow()
  // The app quits with its last window.
  const close = (): void => window.destroy()
  main.once('closed', close)
  window.once('closed', () => {
    main.off('closed', close)
    manual = undefined
  })

  const { navigationHistory } = window.webContents
  window.webContents.on('before-input-event', (event, { type, key, alt, control, meta }) => {
    if (type !== 'keyDown') return
    if (alt && key === 'ArrowLeft') navigationHistory.goBack()
    if (alt && key === 'ArrowRight') navigationHistory.goForward()
    if ((control || meta) && key.toLowerCase() === 'w') {
      // The menu would take these keys to close the project.
      event.preventDefault()
      window.close()
    }
  })
  return window
}

export async function showAbout(main: BrowserWindow): Promise<void> {
  const version = app.getVersion()
  const citation = `The Kindred contributors. Kindred (version ${version}) [Computer software].`
  const { response } = await dialog.showMessageBox(main, {
    title: 'About Kindred',
    message: `Kindred ${version}`,
    detail: [
      'Machine-learning experiments on language data. It is free software, under the MIT licence.',
      `If you publish its results, please cite:\n${citation}`,
      'Cite the learners and tests too: the Methods panel of a study lists their sources.',
    ].join('\n\n'),
    buttons: ['Close', 'Copy the Citation'],
    defaultId: 0,
    cancelId: 0,
  })
  if (response === 1) await clipboard.writeText(citation)
}
