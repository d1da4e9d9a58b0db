// Windows Node, under Wine.
import { spawnSync } from 'node:child_process'
import { closeSync, cpSync, existsSync, mkdirSync, openSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ROOT } from '../../build/setup.js'
import { outputOf, run } from '../../build/shell.js'
import { rename } from '../../src/runner/files/replacing'
import { scratchFile, scratchFolder } from './scratch'

/** Node 24 crashes as it starts in Wine 8. */
const VERSION = '22.22.2'
const NODE = join(ROOT, '.cache', `windows-node-${VERSION}`, 'node.exe')

function ensureWindowsNode() {
  if (existsSync(NODE)) return
  if (outputOf('micromamba', ['--version']) === undefined)
    throw new Error('Install micromamba, which fetches Node for Windows from conda-forge.')
  const prefix = join(scratchFolder(), 'node')
  const source = ['--override-channels', '-c', 'conda-forge', '--platform', 'win-64', '--no-deps']
  run('micromamba', ['create', '--quiet', '-y', '-p', prefix, ...source, `nodejs=${VERSION}`])
  mkdirSync(dirname(NODE), { recursive: true })
  cpSync(join(prefix, 'node.exe'), `${NODE}.partial`)
  rename(`${NODE}.partial`, NODE)
}

/** A new Windows, in a scratch folder. */
export function wine() {
  const HOME = scratchFolder()
  const WINEPREFIX = join(HOME, 'wine')
  // It is to fetch neither .NET nor a browser, and to add nothing to the user's menus.
  const WINEDLLOVERRIDES = 'mscoree,mshtml,winemenubuilder.exe='
  const { PATH } = process.env
  const own = { PATH, HOME, WINEPREFIX, WINEDLLOVERRIDES, WINEDEBUG: '-all', LANG: 'C.UTF-8' }

  /** What a program that must succeed prints. Windows Node cannot write to a Unix pipe. */
  function outputIn(args: string[], cwd = HOME, env = {}) {
    const log = scratchFile('log', '')
    const output = openSync(log, 'a')
    const options = { cwd, env: { ...own, ...env }, stdio: ['ignore', output, output] }
    const { status, error } = spawnSync('wine', args, options)
    closeSync(output)
    const printed = readFileSync(log, 'utf8')
    if (status !== 0) throw new Error(`${args.join(' ')} failed: ${error ?? printed}`)
    return printed
  }

  return {
    /** Where the drive C: is. */
    drive: join(WINEPREFIX, 'drive_c'),
    start() {
      ensureWindowsNode()
      // Node refuses the Windows 7 that Wine 8 begins as.
      outputIn(['winecfg', '-v', 'win10'])
    },
    /** It ends only the processes of this Windows. */
    stop: () => void spawnSync('wineserver', ['--kill'], { env: own }),
    node: (args: string[], cwd: string, env = {}) => outputIn([NODE, ...args], cwd, env),
  }
}
