// npm start: sets up what is missing, then runs the kindred command with the same arguments.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { hasDisplay } from './open-app.js'
import { COMMAND, ensureBuilt, ROOT } from './setup.js'
import { main } from './shell.js'
import { ensureSystemPackages, WINDOW_PACKAGES } from './system-packages.js'

const EXAMPLE = join('examples', 'projects', 'german-plurals', 'german-plurals.csv')

/**
 * @param {string[]} args
 * @param {string | undefined} cwd
 */
function kindred(args, cwd) {
  process.exitCode ||=
    spawnSync(process.execPath, [COMMAND, ...args], { stdio: 'inherit', cwd }).status ?? 1
}

function runExample() {
  console.log(
    'There is no display, so the app cannot open. Here is its example on the command line.',
  )
  for (const learner of ['ib1', 'igtree']) {
    const data = ['--train', EXAMPLE, '--class', 'plural', '--ignore', 'noun']
    const args = ['evaluate', '--learner', learner, ...data, '--folds', '10']
    console.log(`\n$ npm start -- ${args.join(' ')}`)
    kindred(args, ROOT)
  }
}

await main(() => {
  const args = process.argv.slice(2)
  ensureBuilt()
  if (args.length === 0 && !hasDisplay()) return runExample()
  if (args.length === 0) ensureSystemPackages(WINDOW_PACKAGES)
  // npm runs scripts in the project's folder; paths are meant from where the user is.
  kindred(args, process.env.INIT_CWD)
})
