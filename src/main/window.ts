import { BrowserWindow, nativeTheme } from 'electron'
import { ICON, PRELOAD } from './locations'
import { APP_ORIGIN } from './pages'

export function createWindow(): BrowserWindow {
  return new BrowserWindow({
    title: 'Kindred',
    icon: ICON,
    width: 1280,
    height: 820,
    minWidth: 960,
    minHeight: 600,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1b1d21' : '#ffffff',
    webPreferences: { preload: PRELOAD, sandbox: true, contextIsolation: true, spellcheck: false },
  })
}

export function loadPage(window: BrowserWindow): Promise<void> {
  return window.loadURL(`${APP_ORIGIN}/index.html`)
}
