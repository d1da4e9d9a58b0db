import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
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
 * The text of a gzipped data set.
 * @param {string[]} parts
 */
export function sharedText(...parts) {
  return gunzipSync(readFileSync(sharedPath('data', ...parts))).toString()
}

/** The Brown Corpus, with each token as word/tag. */
export function brownSentences() {
  return sharedText('brown', 'brown.txt.gz')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line)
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
