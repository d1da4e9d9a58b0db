import { existsSync, mkdirSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../build/setup.js'
import { run } from '../build/shell.js'

/** The released commit against which gains in speed are measured. */
export const RELEASED = '9f65370'

const FOLDER = join(ROOT, '.cache', `released-${RELEASED}`)
const STAMP = join(FOLDER, 'built')
const APP_STAMP = join(FOLDER, 'app built')

/**
 * Like `kindred`, with the command of the released commit. That is built on first use, from the
 * checkout's history and with its npm packages.
 * @param {string[]} args
 */
export function released(...args) {
  if (!existsSync(STAMP)) buildReleased()
  return [process.execPath, join(FOLDER, 'out', 'cli', 'kindred.cjs'), ...args]
}

/** The folder of the released commit, with its app built. */
export function releasedApp() {
  if (!existsSync(STAMP)) buildReleased()
  if (!existsSync(APP_STAMP)) {
    run(process.execPath, [join('build', 'build.js'), 'app'], { cwd: FOLDER })
    writeFileSync(APP_STAMP, '')
  }
  return FOLDER
}

function buildReleased() {
  console.error(`Building commit ${RELEASED}.`)
  rmSync(FOLDER, { recursive: true, force: true })
  mkdirSync(FOLDER, { recursive: true })
  const archive = join(FOLDER, 'sources.tar')
  run('git', ['archive', '--output', archive, RELEASED], { cwd: ROOT })
  run('tar', ['-xf', archive], { cwd: FOLDER })
  rmSync(archive)
  symlinkSync(join(ROOT, 'node_modules'), join(FOLDER, 'node_modules'))
  // Its build would install packages over ours if its lock file were newer than they are.
  utimesSync(join(FOLDER, 'package-lock.json'), 0, 0)
  run(process.execPath, [join('build', 'build.js'), 'plugins', 'cli'], { cwd: FOLDER })
  writeFileSync(STAMP, '')
}
