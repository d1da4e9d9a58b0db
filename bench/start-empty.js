// The least that an Electron app can be.
import { app, BrowserWindow } from 'electron'

app.setPath('userData', String(process.env.KINDRED_HOME))
void app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1280, height: 820 }).loadURL('about:blank'))
