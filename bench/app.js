// What the sections that time the real app share.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import { _electron } from 'playwright-core'
import { ensureElectron } from '../build/electron.js'
import { ELECTRON_FLAGS, hasDisplay } from '../build/open-app.js'
import { ROOT } from '../build/setup.js'
import {
  ensureSystemPackages,
  VIRTUAL_DISPLAY_PACKAGES,
  WINDOW_PACKAGES,
} from '../build/system-packages.js'

const POLL_MS = 20
const PATIENCE = { timeout: 600_000 }

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {{ app: import('playwright-core').ElectronApplication, page: Page }} Window */

/**
 * @template Result
 * @param {string} home
 * @param {(window: Window) => Promise<Result>} work
 */
export async function withApp(home, work) {
  /** @type {Record<string, string>} */
  const env = { ...process.env, KINDRED_HOME: home }
  delete env.ELECTRON_RUN_AS_NODE
  const app = await _electron.launch({
    executablePath: ensureElectron(ROOT),
    args: [...ELECTRON_FLAGS, ROOT],
    env,
    ...PATIENCE,
  })
  try {
    const page = await app.firstWindow(PATIENCE)
    page.setDefaultTimeout(PATIENCE.timeout)
    await page.getByRole('main').waitFor()
    return await work({ app, page })
  } finally {
    await app.close()
  }
}

/**
 * The file that the user picks in the next dialogs.
 * @param {Window} window
 * @param {string} file
 */
export function pick({ app }, file) {
  return app.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
  }, file)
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
 * The methods come last and need every run, and the charts are drawn after the rest.
 * @param {Page} page
 */
export function untilDashboardShows(page) {
  const isShown = `!!document.querySelector('[aria-label=Methods]') && !!document.querySelector('[role=img] svg path')`
  return until(() => page.evaluate(isShown))
}

/**
 * Starts a virtual display for the work if there is no real one.
 * @param {() => Promise<void>} work
 */
export async function withDisplay(work) {
  ensureSystemPackages(WINDOW_PACKAGES)
  if (hasDisplay()) return work()
  ensureSystemPackages(VIRTUAL_DISPLAY_PACKAGES)
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1200x24'])
  const [number] = await once(server.stdout, 'data')
  process.env.DISPLAY = `:${String(number).trim()}`
  try {
    await work()
  } finally {
    delete process.env.DISPLAY
    server.kill()
  }
}
