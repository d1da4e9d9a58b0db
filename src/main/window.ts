import { join, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { BrowserWindow, nativeTheme, type Session } from 'electron'
import { PRELOAD, RENDERER } from './locations'

export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Kindred',
    width: 1280,
    height: 820,
    minWidth: 960,
    minHeight: 600,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1b1d21' : '#ffffff',
    webPreferences: { preload: PRELOAD, sandbox: true, contextIsolation: true, spellcheck: false },
  })
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  window.webContents.on('will-navigate', (event) => event.preventDefault())
  confine(window.webContents.session)
  return window
}

export function loadPage(window: BrowserWindow): Promise<void> {
  return window.loadFile(join(RENDERER, 'index.html'))
}

/** The page can load its own files, and nothing else from the disk or the network. */
function confine(session: Session): void {
  session.webRequest.onBeforeRequest(({ url }, respond) => respond({ cancel: !isOwnFile(url) }))
  // It may write to the clipboard, but not read it.
  const isAllowed = (permission: string): boolean => permission === 'clipboard-sanitized-write'
  session.setPermissionRequestHandler((_, permission, respond) => respond(isAllowed(permission)))
  session.setPermissionCheckHandler((_, permission) => isAllowed(permission))
  // The spelling checker would download its dictionaries.
  session.setSpellCheckerEnabled(false)
  session.setSpellCheckerLanguages([])
}

function isOwnFile(url: string): boolean {
  try {
    return fileURLToPath(url).startsWith(RENDERER + sep)
  } catch {
    return false
  }
}
