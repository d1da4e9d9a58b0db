// Takes a large file through the real app by clicking, and measures each stage.
import { readFileSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { element, until, untilDashboardShows, withApp } from './app.js'

/** @import { DrivenApp } from '../build/driving.js' */
/** @typedef {import('./timing.js').Usage & { blockedMs: number }} StageUsage */

const TICK_MS = 5
const PAGES = 20
/** Less than it takes anyone to find a file in a dialog. The app starts its processes meanwhile. */
const CHOOSING_MS = 2000
const TEST_PROFILE = 'Shared with the test file'

/**
 * @param {string} home
 * @param {{ train: string, test: string }} files
 * @param {string} [root] The checkout whose app it is, if not this one.
 */
export function measureApp(home, files, root) {
  return withApp(home, (app) => measureStages(app, files), root)
}

/**
 * @param {DrivenApp} app
 * @param {{ train: string, test: string }} files
 */
async function measureStages(app, { train, test }) {
  /** @type {Record<string, StageUsage>} */
  const stages = {}
  await setTimeout(CHOOSING_MS)
  let rowsSeconds = 0
  const imported = await measured(app, async (elapsed) => {
    await importRows(app, train, 'column 8')
    rowsSeconds = elapsed()
    await untilTableShows(app, 'Features')
  })
  stages['Import, until the rows show'] = { ...imported, seconds: rowsSeconds }
  stages['Import, until the profile shows'] = imported
  const frameMs = await longestFrameWhileBrowsing(app)
  stages['Add the test file, until the profile shows'] = await measured(app, async () => {
    await app.pick(test)
    await press(app, 'Import a test file…')
    await press(app, 'Import')
    await untilTableShows(app, TEST_PROFILE)
  })
  stages['Study of `ib1`'] = await measured(app, () => runStudy(app, 'IB1'))
  stages['Study of `igtree`'] = await measured(app, () => runStudy(app, 'IGTREE'))
  return { stages, frameMs }
}

/**
 * From the first screen until the profile shows.
 * @param {DrivenApp} app
 * @param {string} file
 * @param {string} className
 */
export async function importTable(app, file, className) {
  await importRows(app, file, className)
  await untilTableShows(app, 'Features')
}

/**
 * From the first screen until the dataset is stored, and its own screen shows its rows.
 * @param {DrivenApp} app
 * @param {string} file
 * @param {string} className
 */
async function importRows(app, file, className) {
  await app.pick(file)
  await press(app, 'Choose a data file…')
  await (await element(app.page, `${named('label', 'Class')}?.control`)).selectOption(className)
  await press(app, 'Import')
  const cell = `document.querySelector('[aria-label=Rows] td, [aria-label=Interlinear]')`
  await element(app.page, `${named('h1', basename(file))} && ${cell}`)
}

/**
 * From the empty form until the stored results are on show.
 * @param {DrivenApp} app
 * @param {string} learner
 */
async function runStudy(app, learner) {
  /** @param {string} label */
  const box = (label) => element(app.page, `${named('label', label)}?.control`)
  await press(app, 'Studies')
  await (await box('A test file')).check()
  // The list stays unfolded from one study to the next.
  await app.page.evaluate(`${named('button', 'Show all learners')}?.click()`)
  for (const name of ['IB1', 'IGTREE']) await (await box(name)).setChecked(name === learner)
  await press(app, 'Run study')
  await untilDashboardShows(app.page)
}

/**
 * JavaScript that gives the first such element with this text.
 * @param {string} selector
 * @param {string} text
 */
function named(selector, text) {
  const hasText = `(one) => one.textContent.trim() === ${JSON.stringify(text)}`
  return `[...document.querySelectorAll('${selector}')].find(${hasText})`
}

/**
 * As `click`, but as soon as the button is there and enabled.
 * @param {DrivenApp} app
 * @param {string} text
 */
async function press({ page }, text) {
  await (await element(page, named('button:enabled', text))).click()
}

/**
 * @param {DrivenApp} app
 * @param {string} name
 */
function untilTableShows({ page }, name) {
  return element(page, `document.querySelector('table[aria-label="${name}"]')`)
}

/**
 * Turns pages at both ends of the dataset and scrolls the screen. In milliseconds.
 * @param {DrivenApp} app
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
 * @param {DrivenApp} app
 * @param {(elapsed: () => number) => Promise<void>} stage It can ask for the seconds so far.
 * @returns {Promise<StageUsage>}
 */
async function measured({ electron }, stage) {
  const processes = () => electron.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid))
  // Linux counts a process's peak afresh after this.
  for (const pid of await processes()) writeFileSync(`/proc/${pid}/clear_refs`, '5')
  const delays = await electron.evaluateHandle((_, resolution) => {
    const histogram = process.getBuiltinModule('perf_hooks').monitorEventLoopDelay({ resolution })
    histogram.enable()
    return histogram
  }, TICK_MS)
  const start = performance.now()
  const elapsed = () => (performance.now() - start) / 1000
  await stage(elapsed)
  return {
    seconds: elapsed(),
    blockedMs: await delays.evaluate((histogram) => (histogram.disable(), histogram.max / 1e6)),
    megabytes: Math.max(...(await processes()).map(peakMegabytes)),
  }
}

/** @param {number} pid */
function peakMegabytes(pid) {
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024
}

/**
 * @param {DrivenApp} app
 * @param {string} name
 */
export function click({ page }, name) {
  return page.getByRole('button', { name, exact: true }).first().click()
}
