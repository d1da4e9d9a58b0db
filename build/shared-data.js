import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from './setup.js'
import { outputOf, run } from './shell.js'

/**
 * A path in the folder of published data sets, which lies beside the checkout because their
 * licences keep them out of it.
 * @param {string[]} parts
 */
export function sharedPath(...parts) {
  const path = join(process.env.KINDRED_SHARED ?? join(ROOT, '..', 'shared'), ...parts)
  if (!existsSync(path))
    throw new Error(`${path} is missing. See CONTRIBUTING.md on reference data.`)
  return path
}

/**
 * Writes the benchmark tasks (gp, np, pp and pos) into a folder, and returns it.
 * @param {string} folder
 */
export function makeTasks(folder) {
  run(process.execPath, [sharedPath('make-tasks'), folder])
  return folder
}

/**
 * One of the example files that come with Debian's timbl.
 * @param {string} name
 */
export function timblExample(name) {
  const path = outputOf('dpkg', ['-L', 'timbl'])
    ?.split('\n')
    .find((file) => file.endsWith(`/${name}`))
  if (!path || !existsSync(path)) throw new Error(`timbl's example ${name} is not installed.`)
  return path
}
