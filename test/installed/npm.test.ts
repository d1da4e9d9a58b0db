import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, expect, test } from 'vitest'
import { ROOT } from '../../build/setup.js'
import { electronMirror } from '../support/electron-mirror'
import {
  expectOnlyWhatItNeeds,
  expectToRunStudy,
  filesIn,
  outputOf,
  projectFile,
  start,
  windowOf,
} from '../support/installed'
import { scratchFolder } from '../support/scratch'

const mirror = await electronMirror()
afterAll(mirror.close)
const home = scratchFolder()

function packed() {
  const folder = scratchFolder()
  outputOf('npm', ['pack', ROOT, '--pack-destination', folder])
  return join(folder, filesIn(folder)[0])
}

/** A new repository of the sources as they are now, without out/ or node_modules. */
function committed() {
  const folder = scratchFolder()
  const git = (...args) =>
    outputOf('git', ['-C', folder, ...args], { GIT_CONFIG_GLOBAL: '/dev/null' })
  git('init')
  git('--work-tree', ROOT, 'add', '--all')
  git('-c', 'user.name=Test', '-c', 'user.email=', 'commit', '--message=Add the sources')
  return `git+${pathToFileURL(folder)}`
}

test.for([
  ['npm pack', packed],
  ['a git URL', committed],
])('installed from %s, kindred runs a study and opens the app', async ([, source]) => {
  const prefix = join(scratchFolder(), 'my programs')
  // Another prefix would otherwise hide the machine's own settings for npm.
  const settings = outputOf('npm', ['config', 'get', 'globalconfig']).trim()
  const where = ['--global', '--prefix', prefix, '--globalconfig', settings]
  outputOf('npm', ['install', ...where, '--prefer-offline', source()])
  const command = join(prefix, 'bin', 'kindred')
  const folder = join(prefix, 'lib', 'node_modules', 'kindred-workbench')
  const installed = filesIn(prefix)

  expectOnlyWhatItNeeds(folder, ['README.md'])
  expectToRunStudy(command, folder)

  const started = start(command, [projectFile('From npm')], { ...mirror.env, KINDRED_HOME: home })
  await windowOf('From npm', started)
  // Electron is fetched once for a user, and not into a folder that may be the system's.
  expect(mirror.downloads()).toBe(1)
  expect(filesIn(prefix)).toEqual(installed)
})
