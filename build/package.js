// npm run package: builds the desktop app for this system into release/, or the folder given.
import { readFileSync, rmSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { writeDebianPackage } from './desktop/debian.js'
import { config } from './electron-builder.config.js'
import { ensureElectron } from './electron.js'
import { ensureBuilt, ROOT } from './setup.js'
import { main } from './shell.js'

await main(async () => {
  ensureBuilt()
  const output = resolve(process.argv[2] ?? join(ROOT, 'release'))
  const program = ensureElectron(ROOT)
  // On macOS the program is Electron.app/Contents/MacOS/Electron.
  const electronDist = join(dirname(program), process.platform === 'darwin' ? '../../..' : '.')
  let app = ''

  const { build } = await import('electron-builder')
  await build({
    projectDir: ROOT,
    publish: 'never',
    config: {
      ...config,
      directories: { output },
      electronDist,
      electronVersion: readFileSync(join(electronDist, 'version'), 'utf8').trim(),
      afterPack({ appOutDir, packager }) {
        app = appOutDir
        rmSync(join(packager.getResourcesDir(app), 'default_app.asar'), { force: true })
      },
    },
  })
  if (process.platform === 'linux') writeDebianPackage(app, output)
})
