// npm test: node build/test.js [STEP [ARGUMENT]...]. With no step it runs all but the slow ones.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { ensureElectron } from './electron.js'
import { hasDisplay } from './open-app.js'
import { ensureBuilt, ensureDependencies, ROOT } from './setup.js'
import { main, run } from './shell.js'
import {
  ensureSystemPackages,
  VIRTUAL_DISPLAY_PACKAGES,
  VIRTUAL_SCREEN,
  WINDOW_PACKAGES,
} from './system-packages.js'

const CHECKS = ['format', 'lint', 'types', 'layers']
const QUICK_TESTS = ['unit', 'store', 'app']
const R_PACKAGES = [
  'r-cran-jsonlite',
  'r-cran-lme4',
  'r-cran-lmertest',
  'r-cran-partykit',
  'r-cran-psych',
  'r-cran-ranger',
]
const PRINT_PACKAGES = [
  'fonts-noto-core',
  'libreoffice-writer',
  'lmodern',
  'poppler-utils',
  'texlive-xetex',
]
const VITEST = join(ROOT, 'node_modules', 'vitest', 'vitest.mjs')

/** @type {import('node:child_process').SpawnSyncOptions} */
const inRoot = { cwd: ROOT, stdio: 'inherit' }

/**
 * @param {string} script A path in node_modules.
 * @param {string[]} args
 */
function tool(script, args) {
  ensureDependencies()
  run(process.execPath, [join(ROOT, 'node_modules', script), ...args], inRoot)
}

function readyElectron() {
  ensureBuilt()
  ensureSystemPackages(WINDOW_PACKAGES)
  return ensureElectron(ROOT)
}

/** @type {Record<string, (args: string[]) => void>} */
const steps = {
  format: () => tool('prettier/bin/prettier.cjs', ['--check', '--log-level=warn', '.']),
  lint: (args) => tool('eslint/bin/eslint.js', ['--max-warnings=0', ...args]),
  types: () => tool('vue-tsc/bin/vue-tsc.js', ['--noEmit']),
  layers: () =>
    tool('dependency-cruiser/bin/dependency-cruise.mjs', ['src', 'plugins', 'examples/plugins']),

  unit(args) {
    ensureBuilt()
    run(process.execPath, [VITEST, 'run', '--project=unit', ...args], inRoot)
  },

  // better-sqlite3 needs a newer Node than the command line does, so these run on Electron's.
  store(args) {
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
    run(readyElectron(), [VITEST, 'run', '--project=store', ...args], { ...inRoot, env })
  },

  app: (args) => withDisplay([VITEST, 'run', '--project=app', ...args]),

  installed: (args) => runSlow(['installed'], args),
  reference: (args) => runSlow(['reference'], args),
  // In one run, so that no core waits for the other's last file.
  slow: (args) => runSlow(['installed', 'reference'], args),
}

/**
 * @param {('installed' | 'reference')[]} projects
 * @param {string[]} args
 */
function runSlow(projects, args) {
  if (projects.includes('installed')) {
    ensureSystemPackages([
      'git',
      'x11-utils',
      'libglib2.0-bin',
      'shared-mime-info',
      'desktop-file-utils',
    ])
  }
  if (projects.includes('reference')) {
    ensureSystemPackages(['timbl', 'mbt', 'python3-scipy', 'python3-sklearn'])
    ensureSystemPackages(R_PACKAGES)
    ensureSystemPackages(['slurmctld', 'slurmd', 'slurm-client', 'munge'])
    ensureSystemPackages(['wine', 'wine64'])
    ensureSystemPackages(PRINT_PACKAGES)
  }
  withDisplay([VITEST, 'run', ...projects.map((name) => `--project=${name}`), ...args])
}

/** Each of these uses one core, so they run side by side. */
async function runChecks() {
  ensureDependencies()
  const failed = await Promise.all(
    CHECKS.map(async (name) => {
      const child = spawn(process.execPath, [fileURLToPath(import.meta.url), name])
      const [[status], ...output] = await Promise.all([
        once(child, 'close'),
        text(child.stdout),
        text(child.stderr),
      ])
      process.stdout.write(output.join(''))
      return status === 0 ? [] : [name]
    }),
  )
  if (failed.flat().length > 0) throw new Error(`These checks failed: ${failed.flat().join(', ')}.`)
}

/** @param {string[]} args For Node. */
function withDisplay(args) {
  readyElectron()
  if (hasDisplay()) return run(process.execPath, args, inRoot)
  ensureSystemPackages(VIRTUAL_DISPLAY_PACKAGES)
  run(
    'xvfb-run',
    ['--auto-servernum', `--server-args=${VIRTUAL_SCREEN.join(' ')}`, process.execPath, ...args],
    { ...inRoot, env: { ...process.env, KINDRED_VIRTUAL_DISPLAY: '1' } },
  )
}

await main(async () => {
  const [asked, ...args] = process.argv.slice(2)
  const names = Object.keys(steps)
  if (asked !== undefined && !names.includes(asked))
    throw new Error(`The steps are: ${names.join(', ')}.`)
  if (asked === undefined) await runChecks()
  for (const name of asked === undefined ? QUICK_TESTS : [asked]) {
    console.log(`\n== ${name}`)
    steps[name](args)
  }
})
