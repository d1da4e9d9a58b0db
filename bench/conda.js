import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../build/setup.js'
import { outputOf, run } from '../build/shell.js'

/**
 * Installs some of conda-forge's packages into `.cache`, unless they are there already.
 * @param {string[]} packages
 * @returns {string} The folder of their programs, such as `python` or `Rscript`.
 */
export function ensureCondaPackages(packages) {
  const prefix = join(ROOT, '.cache', 'conda', packages.join('+'))
  // An environment cannot be moved into place, since its programs hold their own paths.
  const finished = join(prefix, 'finished')
  if (!existsSync(finished)) {
    if (outputOf('micromamba', ['--version']) === undefined)
      throw new Error(`Install micromamba, which fetches ${packages.join(' and ')}.`)
    console.error(`Installing ${packages.join(', ')} from conda-forge.`)
    rmSync(prefix, { recursive: true, force: true })
    const channel = ['--override-channels', '-c', 'conda-forge']
    run('micromamba', ['create', '--quiet', '-y', '-p', prefix, ...channel, ...packages])
    writeFileSync(finished, '')
  }
  return join(prefix, 'bin')
}
