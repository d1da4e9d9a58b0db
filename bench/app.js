// What the sections that time the real app share.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import { startApp } from '../build/driving.js'
import { hasDisplay } from '../build/open-app.js'
import {
  ensureSystemPackages,
  VIRTUAL_DISPLAY_PACKAGES,
  VIRTUAL_SCREEN,
  WINDOW_PACKAGES,
} from '../build/system-packages.js'

const POLL_MS = 20
const LOOK_MS = 5
const PATIENCE = { timeout: 600_000 }

/**
 * @template Result
 * @param {string} home
 * @param {(app: import('../build/driving.js').DrivenApp) => Promise<Result>} work
 * @param {string} [root] The checkout whose app it is, if not this one.
 */
export async function withApp(home, work, root) {
  const app = await startApp({ home, root, ...PATIENCE })
  try {
    return await work(app)
  } finally {
    await app.electron.close()
  }
}

/**
 * Playwright's own waiting looks only twice a second, which is too coarse for timing.
 * @param {() => Promise<unknown>} holds
 */
export async function until(holds) {
  const deadline = performance.now() + PATIENCE.timeout
  while (!(await holds())) {
    if (performance.now() > deadline) throw new Error(`This never came true: ${holds}`)
    await setTimeout(POLL_MS)
  }
}

/**
 * Like `until`, but the page itself looks, which takes next to nothing from the app's cores.
 * Playwright's search by role would take more than some of the work that is timed.
 * @param {import('playwright-core').Page} page
 * @param {string} expression JavaScript that gives an element, once there is one.
 */
export async function element(page, expression) {
  const handle = await page.evaluateHandle(`new Promise((resolve, reject) => {
    const deadline = performance.now() + ${PATIENCE.timeout}
    const look = () => {
      const found = ${expression}
      if (found) resolve(found)
      else if (performance.now() < deadline) setTimeout(look, ${LOOK_MS})
      else reject(new Error(${JSON.stringify(`This never showed: ${expression}`)}))
    }
    look()
  })`)
  return /** @type {import('playwright-core').ElementHandle} */ (handle.asElement())
}

/**
 * The methods come last and need every run, and the charts are drawn after the rest.
 * @param {import('playwright-core').Page} page
 */
export function untilDashboardShows(page) {
  const chart = `document.querySelector('[aria-label=Methods]') && document.querySelector('[role=img] svg path')`
  return element(page, chart)
}

/**
 * Starts a virtual display for the work if there is no real one.
 * @param {() => Promise<void>} work
 */
export async function withDisplay(work) {
  ensureSystemPackages(WINDOW_PACKAGES)
  if (hasDisplay()) return work()
  ensureSystemPackages(VIRTUAL_DISPLAY_PACKAGES)
  const server = spawn('Xvfb', ['-displayfd', '1', ...VIRTUAL_SCREEN])
  const [number] = await once(server.stdout, 'data')
  process.env.DISPLAY = `:${String(number).trim()}`
  try {
    await work()
  } finally {
    delete process.env.DISPLAY
    server.kill()
  }
}
