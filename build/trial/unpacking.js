// Puts each kind of package into a folder, as its user would have it.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ensureElectron } from '../electron.js'
import { ROOT } from '../setup.js'
import { run, runScript } from '../shell.js'

/**
 * @typedef {object} Unpacked
 * @property {string} command
 * @property {string[]} app The program that opens the window, with its arguments.
 * @property {string} root The folder with `out` and `examples`.
 */

const isWindows = process.platform === 'win32'

/** @type {Record<string, (file: string, target: string) => Unpacked>} */
const KINDS = {
  '.deb'(file, target) {
    run('dpkg-deb', ['--extract', file, target])
    const bin = join(target, 'usr', 'bin')
    const root = join(target, 'opt', 'kindred', 'resources', 'app')
    return { command: join(bin, 'kindred'), app: [join(bin, 'kindred-app')], root }
  },

  '.tar.gz'(file, target) {
    run('tar', ['-xzf', file, '-C', target])
    const folder = join(target, 'kindred')
    return desktopApp(join(folder, 'kindred-app'), join(folder, 'resources'))
  },

  '.dmg'(file, target) {
    const [disk, app] = [join(target, 'disk'), join(target, 'Kindred.app')]
    run('hdiutil', ['attach', '-nobrowse', '-readonly', '-mountpoint', disk, file])
    try {
      run('ditto', [join(disk, 'Kindred.app'), app])
    } finally {
      run('hdiutil', ['detach', '-force', disk])
    }
    return desktopApp(join(app, 'Contents', 'MacOS', 'Kindred'), join(app, 'Contents', 'Resources'))
  },

  '.exe'(file, target) {
    // The installer takes the rest of its line as the folder, and no quotation marks.
    const folder = join(target, 'Kindred')
    run(file, ['/S', `/D=${folder}`], { argv0: `"${file}"`, windowsVerbatimArguments: true })
    return desktopApp(join(folder, 'Kindred.exe'), join(folder, 'resources'))
  },

  '.tgz'(file, target) {
    // Another prefix would otherwise hide the machine's own settings for npm.
    const settings = execSync('npm config get globalconfig', { encoding: 'utf8' }).trim()
    const where = ['--global', '--prefix', target, '--globalconfig', settings]
    runScript('npm', ['install', ...where, '--no-audit', '--no-fund', file])
    const root = join(target, isWindows ? '' : 'lib', 'node_modules', 'kindred-workbench')
    const command = join(target, isWindows ? 'kindred.cmd' : 'bin/kindred')
    // This is the Electron that the command would fetch for its user.
    return { command, app: [ensureElectron(ROOT), root], root }
  },
}

/**
 * @param {string} file
 * @param {string} target An empty folder.
 */
export function unpack(file, target) {
  const endings = Object.keys(KINDS)
  const ending = endings.find((one) => file.endsWith(one))
  if (!ending || !existsSync(file))
    throw new Error(`${file} is no package: give a file that ends in ${endings.join(', ')}.`)
  return KINDS[ending](file, target)
}

/**
 * @param {string} program
 * @param {string} resources
 */
function desktopApp(program, resources) {
  const command = join(resources, 'bin', isWindows ? 'kindred.cmd' : 'kindred')
  return { command, app: [program], root: join(resources, 'app') }
}
