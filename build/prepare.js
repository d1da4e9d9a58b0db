// npm runs this before it packs Kindred, and when it installs Kindred from git.
import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { ensureBuilt, ROOT } from './setup.js'
import { main, npmIn } from './shell.js'

/**
 * For `npm install --global git+URL`, npm runs a second npm in a temporary clone, which inherits
 * `--global`. It puts a link to the clone in place of the folder that the first npm is filling
 * (https://github.com/npm/cli/issues/8440). Gives that place, if this has happened.
 */
function overwrittenFolder() {
  const { _PACOTE_NO_PREPARE_: isTemporaryClone, npm_config_global_prefix: prefix } = process.env
  if (!isTemporaryClone || !prefix) return undefined
  const modules = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules')
  const folder = join(modules, 'kindred-workbench')
  return existsSync(folder) && realpathSync(folder) === realpathSync(ROOT) ? folder : undefined
}

await main(() => {
  const folder = overwrittenFolder()
  if (!folder) return ensureBuilt()

  unlinkSync(folder)
  mkdirSync(folder)
  ensureBuilt()
  // The libraries that the first npm had unpacked went with the old folder, in whole or in part.
  rmSync(join(folder, 'node_modules'), { recursive: true, force: true })
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ dependencies }))
  npmIn(folder, ['install', '--no-package-lock', '--prefer-offline'])
})
