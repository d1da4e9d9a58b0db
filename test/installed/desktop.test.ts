import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { filesAt, ROOT } from '../../build/setup.js'
import { isRoot } from '../../build/shell.js'
import { expectOnlyWhatItNeeds, outputOf, projectFile, start, windowOf } from '../support/installed'
import { hasNamespaces, withoutNamespaces } from '../support/namespaces'
import { scratchFile, scratchFolder } from '../support/scratch'

const release = scratchFolder()
const archive = () => filesAt(release).find((file) => file.endsWith('.deb'))
const root = join(scratchFolder(), 'my system')
const share = join(root, 'usr', 'share')
const installed = join(root, 'opt', 'kindred')
const folder = join(installed, 'resources', 'app')

/** The surroundings of a new user of the system that the package has been unpacked into. */
function newUser() {
  return {
    KINDRED_HOME: scratchFolder(),
    PATH: [join(root, 'usr', 'bin'), process.env.PATH].join(delimiter),
    XDG_DATA_HOME: share,
    XDG_CONFIG_HOME: scratchFolder(),
    ELECTRON_RUN_AS_NODE: undefined,
    ELECTRON_DISABLE_SANDBOX: isRoot ? '1' : undefined,
  }
}

beforeAll(() => {
  outputOf(process.execPath, [join(ROOT, 'build', 'package.js'), release], {
    DPKG_DEB_COMPRESSOR_TYPE: 'none',
  })
  outputOf('dpkg-deb', ['--extract', archive(), root])
  // What dpkg's triggers do.
  outputOf('update-mime-database', [join(share, 'mime')])
  outputOf('update-desktop-database', [join(share, 'applications')])
})

test('the Linux package holds only what it needs, with the notices of what it bundles', () => {
  expectOnlyWhatItNeeds(folder, [])
  const modules = join(folder, 'node_modules')
  expect(readdirSync(modules)).toEqual(['@oxc-project', '@rolldown', 'better-sqlite3', 'rolldown'])
  expect(readdirSync(join(modules, 'better-sqlite3', 'prebuilds'))).toHaveLength(1)
  expect(existsSync(join(installed, 'LICENSES.chromium.html'))).toBe(true)
})

test('its copyright file gives the terms of the examples', () => {
  const copyright = readFileSync(join(share, 'doc', 'kindred', 'copyright'), 'utf8')
  for (const name of readdirSync(join(folder, 'examples', 'projects')))
    expect(copyright).toContain(`examples/projects/${name}\n`)
})

test('its command and its app run a study with a third party’s plugin, as a release checks', () => {
  const printed = outputOf(process.execPath, [join(ROOT, 'build', 'try-package.js'), archive()])
  expect(printed).toContain('its command and its app give the checkout’s results')
})

test('it opens no inspector', async () => {
  const started = start('kindred-app', ['--inspect=0', projectFile('Inspected')], newUser())
  await windowOf('Inspected', started)
  expect(started.log).not.toContain('Debugger listening')
})

test.runIf(hasNamespaces)(
  'its launcher says why the sandbox cannot start, also on the desktop',
  () => {
    const notifier = scratchFile('notify-send', '#!/bin/sh\nprintf "%s\\n" "$@"\n')
    chmodSync(notifier, 0o755)
    const user = newUser()
    const PATH = [dirname(notifier), user.PATH].join(delimiter)
    const env = { ...user, PATH, ELECTRON_DISABLE_SANDBOX: undefined }
    const { status, stdout, stderr } = withoutNamespaces(['kindred-app'], env)
    const mend = `sudo chmod 4755 '${join(installed, 'chrome-sandbox')}'`
    expect(stderr).toContain(mend)
    expect(stdout).toContain(mend)
    expect(status).toBeGreaterThan(128)
  },
)

test('a double click opens a project, and the command opens the next in the same window', async () => {
  const env = newUser()
  const started = start('gio', ['open', projectFile('Double click')], env)
  const window = await windowOf('Double click', started)
  expect(outputOf('xprop', ['-id', window, '32c', ' $0 by $1', '_NET_WM_ICON'])).toContain(
    '256 by 256',
  )

  outputOf('kindred', [projectFile('Second project')], env)
  expect(await windowOf('Second project', started)).toBe(window)
})

test('NODE_OPTIONS cannot put code into it', () => {
  const script = scratchFile('extra.cjs', 'console.log("extra")')
  const env = { ...newUser(), NODE_OPTIONS: `--require=${script}` }
  expect(outputOf(process.execPath, ['--eval', '0'], env)).toBe('extra\n')
  expect(outputOf('kindred', ['--version'], env)).toMatch(/^\d\S+\n$/)
})
