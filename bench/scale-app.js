// Takes a large file through the real app by clicking, and measures each stage.
import { readFileSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import { pick, until, untilDashboardShows, withApp } from './app.js'

/** @typedef {import('./app.js').Window} Window */
/** @typedef {import('./timing.js').Usage & { blockedMs: number }} StageUsage */

const TICK_MS = 5
const PAGES = 20

/**
 * @param {string} home
 * @param {{ train: string, test: string }} files
 */
export function measureApp(home, { train, test }) {
  return withApp(home, async (window) => {
    const { page } = window
    /** @type {Record<string, StageUsage>} */
    const stages = {}
    stages['Import'] = await measured(window, async () => {
      await pick(window, train)
      await click(window, 'Choose a data file…')
      await page.getByLabel('Class', { exact: true }).selectOption('column 8')
      await importShown(window, train)
      await until(() => page.getByRole('table', { name: 'Features' }).isVisible())
    })
    const frameMs = await longestFrameWhileBrowsing(window)
    stages['Add the test file'] = await measured(window, async () => {
      await pick(window, test)
      await click(window, 'Import a test file…')
      await importShown(window, train)
      await until(() => page.getByRole('table', { name: 'Shared with the test file' }).isVisible())
    })
    stages['Study of `ib1`'] = await measured(window, () => runStudy(window, 'IB1'))
    stages['Study of `igtree`'] = await measured(window, () => runStudy(window, 'IGTREE'))
    return { stages, frameMs }
  })
}

/**
 * @param {Window} window
 * @param {string} dataset
 */
async function importShown(window, dataset) {
  await click(window, 'Import')
  const heading = window.page.getByRole('heading', { name: basename(dataset), exact: true })
  await until(() => heading.isVisible())
}

/**
 * From the empty form until the stored results are on show.
 * @param {Window} window
 * @param {string} learner
 */
async function runStudy(window, learner) {
  const { page } = window
  await click(window, 'Studies')
  await page.getByLabel('A test file', { exact: true }).check()
  for (const name of ['IB1', 'IGTREE'])
    await page.getByRole('checkbox', { name, exact: true }).setChecked(name === learner)
  await click(window, 'Run study')
  await untilDashboardShows(page)
}

/**
 * Turns pages at both ends of the dataset and scrolls the screen. In milliseconds.
 * @param {Window} window
 * @returns {Promise<number>}
 */
async function longestFrameWhileBrowsing({ page }) {
  await page.evaluate(`{
    let last = performance.now()
    window.longestFrame = 0
    const tick = () => {
      longestFrame = Math.max(longestFrame, performance.now() - last)
      last = performance.now()
      requestAnimationFrame(tick)
    }
    requestAnimationFrame(tick)
  }`)
  const firstRow = page.getByRole('region', { name: 'Rows' }).locator('td').first()
  for (const name of Array.from({ length: PAGES }, (_, at) => (at ? 'Previous' : 'Last'))) {
    const before = await firstRow.innerText()
    await page.locator(`[aria-label="${name} page"]`).first().click()
    await until(async () => (await firstRow.innerText()) !== before)
    for (const distance of [600, -600]) await page.mouse.wheel(0, distance)
  }
  return page.evaluate('longestFrame')
}

/**
 * The memory is the peak of the largest of the app's processes.
 * @param {Window} window
 * @param {() => Promise<void>} stage
 * @returns {Promise<StageUsage>}
 */
async function measured({ app }, stage) {
  const processes = () => app.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid))
  // Linux counts a process's peak afresh after this.
  for (const pid of await processes()) writeFileSync(`/proc/${pid}/clear_refs`, '5')
  const delays = await app.evaluateHandle((_, resolution) => {
    const histogram = process.getBuiltinModule('perf_hooks').monitorEventLoopDelay({ resolution })
    histogram.enable()
    return histogram
  }, TICK_MS)
  const start = performance.now()
  await stage()
  return {
    seconds: (performance.now() - start) / 1000,
    blockedMs: await delays.evaluate((histogram) => (histogram.disable(), histogram.max / 1e6)),
    megabytes: Math.max(...(await processes()).map(peakMegabytes)),
  }
}

/** @param {number} pid */
function peakMegabytes(pid) {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024
}

/**
 * @param {Window} window
 * @param {string} name
 */
function click({ page }, name) {
  return page.getByRole('button', { name, exact: true }).first().click()
}
