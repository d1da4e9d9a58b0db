import { existsSync, readdirSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'
import { beforeAll, expect, test } from 'vitest'
import { tickBox } from '../../build/driving.js'
import { ROOT } from '../../build/setup.js'
import { isRoot } from '../../build/shell.js'
import { PATIENCE } from '../support/app'
import { exampleArgs } from '../support/app-data'
import { evaluated } from '../support/app-steps'
import {
  expectOnlyWhatItNeeds,
  expectToRunStudy,
  LONG_PATIENCE,
  outputOf,
  projectFile,
  start,
  windowOf,
} from '../support/installed'
import { scratchFile, scratchFolder } from '../support/scratch'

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
  const release = scratchFolder()
  outputOf(process.execPath, [join(ROOT, 'build', 'package.js'), release], {
    DPKG_DEB_COMPRESSOR_TYPE: 'none',
  })
  const archive = readdirSync(release).find((name) => name.endsWith('.deb'))
  outputOf('dpkg-deb', ['--extract', join(release, archive), root])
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

test('its command and its app run a study with a third party’s plugin', async () => {
  const env = newUser()
  expectToRunStudy('kindred', folder, env)

  // Playwright's own way into Electron is the inspector, which a fuse has shut.
  const started = start('kindred-app', ['--remote-debugging-port=0', '--inspect=0'], env)
  const address = () => started.log.match(/DevTools listening on (\S+)\n/)?.[1]
  await expect.poll(address, LONG_PATIENCE).toBeDefined()
  const [context] = (await chromium.connectOverCDP(address(), PATIENCE)).contexts()
  await expect.poll(() => context.pages(), PATIENCE).toHaveLength(1)
  const [page] = context.pages()
  page.setDefaultTimeout(LONG_PATIENCE.timeout)
  const click = (name) => page.getByRole('button', { name, exact: true }).click()

  await click(/German plurals/)
  await page.getByRole('heading', { name: 'Analogy or a tree?' }).waitFor()
  await click('Studies')
  const learners = { am: 'Analogical Modeling', igtree: 'IGTREE' }
  for (const name of Object.values(learners)) await tickBox(page, name)
  await page.getByLabel('Folds', { exact: true }).fill('2')
  await click('Run study')
  await page.getByRole('status').filter({ hasText: 'test item' }).waitFor()
  for (const [id, name] of Object.entries(learners)) {
    const args = ['--learner', id, ...exampleArgs('german-plurals'), '--folds', '2']
    const { figures } = evaluated(args, { KINDRED_HOME: env.KINDRED_HOME })
    const row = page
      .getByRole('table', { name: 'Accuracy', exact: true })
      .getByRole('row', { name })
    await expect.poll(() => row.innerText(), PATIENCE).toMatch(new RegExp(figures.join('\\s+')))
  }
  expect(started.log).not.toContain('Debugger listening')
})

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
