import { isRoot, outputOf, run } from './shell.js'

/** The libraries that an Electron window needs. Every desktop has them, but a server does not. */
export const WINDOW_PACKAGES = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'libxss1',
  'libxtst6',
]
export const VIRTUAL_SCREEN = ['-screen', '0', '1920x1200x24']
export const VIRTUAL_DISPLAY_PACKAGES = ['xvfb', 'xauth', 'fonts-noto-core']

/**
 * Installs those of the packages that are missing, on Debian and its relatives. Other systems
 * are left alone.
 * @param {string[]} packages
 */
export function ensureSystemPackages(packages) {
  const listing = outputOf('dpkg-query', ['-W', '-f', '${db:Status-Status} ${Package}\\n'])
  if (listing === undefined) return
  const installed = new Set(listing.split('\n'))
  // Newer releases add t64 to the names of some libraries.
  const missing = packages.filter(
    (name) => !installed.has(`installed ${name}`) && !installed.has(`installed ${name}t64`),
  )
  if (missing.length === 0) return

  console.error(`Installing ${missing.join(', ')} with apt-get.`)
  apt(['update', '-qq'])
  const known = outputOf('apt-cache', ['pkgnames', 'lib'])?.split('\n') ?? []
  const names = missing.map((name) => (known.includes(`${name}t64`) ? `${name}t64` : name))
  apt(['install', '-y', '-qq', '--no-install-recommends', ...names])
}

/** @param {string[]} args */
function apt(args) {
  run(isRoot ? 'env' : 'sudo', ['DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args])
}
