// The built command and the store on Windows Node, under Wine. There is no Electron for it to run.
import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { ensureElectron } from '../../build/electron.js'
import { kernels } from '../../build/kernels.js'
import { ROOT } from '../../build/setup.js'
import { judgeIn, packPlugin, tryStudy } from '../../build/trial/command.js'
import { formatsUpTo, oldProject, PROJECT_FORMAT } from '../support/fixtures'
import { scratchFolder } from '../support/scratch'
import { wine } from '../support/wine'

const windows = wine()
const PROGRAM = 'C:\\Program Files\\Kindred'
const installed = join(windows.drive, 'Program Files', 'Kindred')

beforeAll(() => {
  windows.start()
  for (const name of ['out', 'package.json', join('node_modules', 'better-sqlite3')])
    cpSync(join(ROOT, name), join(installed, name), { recursive: true })
})
afterAll(windows.stop)

/** Its path has a space, and letters that no one code page holds. */
function usersFolder(name: string) {
  const folder = join(windows.drive, 'users', 'Zoë ŋa ж', name)
  mkdirSync(folder, { recursive: true })
  return folder
}

test('the command installs a plugin and runs a study, with Linux’s results to the byte', () => {
  const folder = usersFolder('study')
  const env = { KINDRED_HOME: 'C:\\users\\Zoë ŋa ж\\study\\home' }
  const kindred = (args) =>
    windows.node([`${PROGRAM}\\out\\cli\\kindred.cjs`, ...args], folder, env)
  // The checkout has only Linux's build of the bundler.
  packPlugin(judgeIn(folder), ROOT)
  expect(() => tryStudy(kindred, folder, ['ib1', 'logistic', 'c45'])).not.toThrow()
})

test('the store migrates, locks, backs up and changes a project of each format as on Linux', async () => {
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    plugins: [kernels],
    ssr: { noExternal: true, external: ['better-sqlite3'] },
    build: { ssr: 'test/support/store-tour.ts', outDir: installed, emptyOutDir: false },
  })
  const [theirs, ours] = [usersFolder('projects'), scratchFolder()]
  for (const folder of [theirs, ours])
    for (const format of formatsUpTo(PROJECT_FORMAT))
      cpSync(oldProject(format), join(folder, `format ${format}.kindred`))

  windows.node([`${PROGRAM}\\store-tour.js`, 'read.json'], theirs)
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
  execFileSync(ensureElectron(ROOT), [join(installed, 'store-tour.js'), 'read.json'], {
    cwd: ours,
    env,
  })

  const [found, expected] = [theirs, ours].map((folder) =>
    JSON.parse(readFileSync(join(folder, 'read.json'), 'utf8')),
  )
  expect([found.system, expected.system]).toEqual(['win32', 'linux'])
  expect(found.toured).toEqual(expected.toured)
  expect(Object.keys(found.toured)).toHaveLength(PROJECT_FORMAT)
  for (const { whileOpen, backedUp, copy, changed } of Object.values(found.toured)) {
    expect(whileOpen).toContain('open in another Kindred')
    expect(backedUp).toBe(1)
    expect(changed.studies).toHaveLength(copy.studies.length - 1)
  }
})
