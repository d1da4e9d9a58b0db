// The time from starting the process until the first screen is ready, against an empty window.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { ensureElectron } from '../build/electron.js'
import { ELECTRON_FLAGS } from '../build/open-app.js'
import { ROOT } from '../build/setup.js'
import { withDisplay } from './app.js'
import { paired } from './timing.js'

const PROBE = join(ROOT, 'bench', 'start-probe.js')
const EMPTY_WINDOW = join(ROOT, 'bench', 'start-empty.js')

/**
 * Playwright is not used, since its own start would be added to both sides of the ratio.
 * @param {string} app
 * @param {string} home
 * @param {string} awaited A text that the page has once it is ready.
 * @returns {import('./timing.js').Usage}
 */
function start(app, home, awaited) {
  const env = {
    ...process.env,
    ELECTRON_RUN_AS_NODE: undefined,
    NODE_EXTRA_CA_CERTS: undefined,
    KINDRED_HOME: home,
    AWAITED: awaited,
  }
  const electron = ensureElectron(ROOT)
  const started = Date.now()
  const output = execFileSync(electron, ['-r', PROBE, ...ELECTRON_FLAGS, app], {
    env,
    encoding: 'utf8',
    stdio: 'pipe',
    timeout: 120_000,
  })
  const { readyAt, megabytes } = JSON.parse(output)
  return { seconds: (readyAt - started) / 1000, megabytes }
}

/**
 * @param {string} folder
 * @param {number} runs
 */
export function benchStart(folder, runs) {
  const empty = () => start(EMPTY_WINDOW, join(folder, 'empty-home'), '')
  // The examples are the last thing to arrive.
  const kindred = () => start(ROOT, join(folder, 'start-home'), 'German plurals')
  return withDisplay(async () => {
    // The first start of each fills the caches.
    paired(1, empty, kindred)
    const { fast, slow, ratio } = paired(runs, empty, kindred)
    console.log(
      `The first screen is ready in ${slow.seconds.toFixed(2)} s and an empty window in ${fast.seconds.toFixed(2)} s: ${ratio.toFixed(2)}× (limit: 2×). They take ${slow.megabytes.toFixed(0)} MB and ${fast.megabytes.toFixed(0)} MB.`,
    )
  })
}
