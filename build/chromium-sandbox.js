// On Linux, Chromium's sandbox needs either a user namespace or a helper that runs as root. With
// neither, Electron aborts before any of Kindred's code has run, so whoever started it must explain.
import { existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { outputOf } from './shell.js'

/** The signals by which Chromium ends itself. */
const ABORTS = ['SIGILL', 'SIGTRAP', 'SIGABRT']
const SET_USER_ID = 0o4000

/** The kernel's settings that forbid user namespaces, each with the value that does. */
const FORBIDDING = {
  'kernel.apparmor_restrict_unprivileged_userns': '1',
  'kernel.unprivileged_userns_clone': '0',
  'user.max_user_namespaces': '0',
}

/**
 * Why the app has ended and how to mend that, if its sandbox is the cause. It is asked afterwards,
 * since a system may allow Electron what it forbids other programs.
 * @param {string} program
 * @param {string | null} signal The one that ended it.
 * @param {string} [settings] The folder of the kernel's settings.
 * @returns {string | undefined}
 */
export function sandboxAdvice(program, signal, settings = '/proc/sys') {
  if (process.platform !== 'linux' || !ABORTS.includes(signal ?? '')) return undefined
  const helper = join(dirname(program), 'chrome-sandbox')
  if (runsAsRoot(helper) || canMakeNamespace()) return undefined

  const quoted = `'${helper.replaceAll("'", "'\\''")}'`
  return `The app cannot open, because the sandbox that protects its window cannot start.
This computer does not let you make user namespaces (${causeIn(settings)}), so the sandbox needs a helper that runs as root. To set that up, run:

  sudo chown root:root ${quoted}
  sudo chmod 4755 ${quoted}

That has no effect on a disk that is mounted with nosuid, as many network folders are. There, install Kindred's Debian package, or ask your administrator to allow user namespaces.
The command line works as it is: see kindred --help.`
}

/** @param {string} file */
function runsAsRoot(file) {
  const found = statSync(file, { throwIfNoEntry: false })
  return found?.uid === 0 && (found.mode & SET_USER_ID) !== 0
}

/** Ubuntu lets anyone make one, but not act in it. */
function canMakeNamespace() {
  return outputOf('unshare', ['--user', '--map-root-user', 'true']) !== undefined
}

/** @param {string} settings */
function causeIn(settings) {
  const found = Object.entries(FORBIDDING).find(([name, value]) => {
    const file = join(settings, ...name.split('.'))
    return existsSync(file) && readFileSync(file, 'utf8').trim() === value
  })
  return found ? `its setting ${found.join(' is ')}` : 'as in most containers'
}
