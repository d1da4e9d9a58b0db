// node build/try-package.js FILE...: unpacks each package, and runs a study with an installed plugin
// by its command and in its window. The results must be the checkout's. On Windows it runs the
// installer, which registers Kindred with the system.
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { ensureBuilt } from './setup.js'
import { main, runScript } from './shell.js'
import { packPlugin, surroundingsIn, tryStudy } from './trial/command.js'
import { unpack } from './trial/unpacking.js'

/** @param {string} file */
async function tryPackage(file) {
  const { tryWindow } = await import('./trial/window.js')
  const folder = mkdtempSync(join(realpathSync.native(tmpdir()), 'kindred trial-'))
  try {
    mkdirSync(join(folder, 'package'))
    const { command, app, root } = unpack(resolve(file), join(folder, 'package'))
    /** @param {string[]} args */
    const kindred = (args) => runScript(command, args, surroundingsIn(folder))
    packPlugin(kindred, root)
    tryStudy(kindred, folder)
    await tryWindow(app, folder)
    console.log(`${file}: its command and its app give the checkout’s results.`)
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 })
  }
}

await main(async () => {
  const files = process.argv.slice(2)
  if (files.length === 0) throw new Error('Name the packages to try.')
  ensureBuilt()
  for (const file of files) await tryPackage(file)
})
