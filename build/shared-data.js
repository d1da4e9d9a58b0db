// The published data sets, which are not in the repository because of their licences.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { unpacked } from './data/sources.js'
import { taskFiles } from './data/tasks.js'
import { ROOT } from './setup.js'
import { outputOf } from './shell.js'

/** Where `npm run data` puts what it fetches and makes. */
export const FETCHED = join(ROOT, '.cache', 'reference')

/** The folder whose `data` has the sets. One that the user has provided comes first. */
export function sharedFolder() {
  const beside = join(ROOT, '..', 'shared')
  return process.env.KINDRED_SHARED ?? (existsSync(join(beside, 'data')) ? beside : FETCHED)
}

/**
 * A path in that folder.
 * @param {string[]} parts
 */
export function sharedPath(...parts) {
  const path = join(sharedFolder(), ...parts)
  if (!existsSync(path))
    throw new Error(`${path} is missing. Run \`npm run data\` to get the reference data.`)
  return path
}

/**
 * The text of a data set, which may be gzipped.
 * @param {string[]} parts
 */
export function sharedText(...parts) {
  return unpacked(sharedPath('data', ...parts)).toString()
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
  const files = Object.entries(taskFiles(sharedText))
  mkdirSync(folder, { recursive: true })
  for (const [name, text] of files) writeFileSync(join(folder, name), text)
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
