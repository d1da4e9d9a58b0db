// Times edits of the study form on a large dataset and a small one, and counts what main hears.
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { tickBox, watchMain } from '../build/driving.js'
import { timblExample } from '../build/shared-data.js'
import { until, untilDashboardShows, withApp, withDisplay } from './app.js'
import { click, importTable } from './scale-app.js'
import { PAPER_SIZE, writeBlends } from './scale-data.js'
import { median, printTable } from './timing.js'

const LIMIT = 2
const EDITS = 15
const JOBS = `document.querySelector('.jobs')`

/**
 * @param {string} folder Where the tasks are.
 * @param {number} runs
 */
export function benchForm(folder, runs) {
  return withDisplay(async () => {
    const file = writeBlends(folder, PAPER_SIZE)
    /** @type {Awaited<ReturnType<typeof measureForm>>[][]} */
    const pairs = []
    for (let run = 0; run < runs; run++) {
      const small = await measureForm(folder, timblExample('dimin.train'), 'column 13')
      pairs.push([small, await measureForm(folder, file, 'column 8')])
    }
    const header = ['Edit', 'dimin, ms', '675,745 rows, ms', 'Ratio', 'Limit']
    printTable(header, /** @type {const} */ (['Learners', 'Folds']), (edit) => [
      edit,
      ...[0, 1].map((side) => median(pairs.map((pair) => pair[side][edit])).toFixed(0)),
      `${median(pairs.map(([small, large]) => large[edit] / small[edit])).toFixed(2)}×`,
      edit === 'Learners' ? `${LIMIT}×` : '',
    ])
    const [small, large] = pairs[0].map(({ heard }) => heard)
    console.log(
      `\nFrom the import to the results, main hears ${large.arrays} typed arrays, no list of over ${large.longest} items, and ${(large.bytes / 1e3).toFixed(0)} kB in all (on dimin ${(small.bytes / 1e3).toFixed(0)} kB).`,
    )
    if (pairs.flat().some(({ heard }) => heard.arrays > 0)) throw new Error('Main handled data.')
  })
}

/**
 * @param {string} folder
 * @param {string} file
 * @param {string} className
 */
function measureForm(folder, file, className) {
  return withApp(mkdtempSync(join(folder, 'home-')), async (app) => {
    const { page } = app
    const heard = await watchMain(app.electron)
    await importTable(app, file, className)
    await click(app, 'Studies')
    const box = (/** @type {string} */ name) => page.getByRole('checkbox', { name, exact: true })
    const folds = page.getByLabel('Folds', { exact: true })
    await tickBox(page, 'IGTREE')
    await until(() => page.evaluate(`${JOBS}.innerText.startsWith('1 run ')`))
    const times = {
      Learners: await timeEdits(page, (edit) => box('IB1').setChecked(edit % 2 === 0)),
      Folds: await timeEdits(page, (edit) => folds.fill(String(EDITS + 1 - edit))),
    }
    await click(app, 'Run study')
    await untilDashboardShows(page)
    return { ...times, heard: await heard() }
  })
}

/**
 * The median, by the window's own clock, from an edit until the form has its new count of jobs.
 * @param {import('playwright-core').Page} page
 * @param {(edit: number) => Promise<void>} make
 */
async function timeEdits(page, make) {
  const times = []
  for (let edit = 0; edit < EDITS; edit++) {
    await page.evaluate(`void (window.edited = new Promise((resolve) => {
      const before = ${JOBS}.textContent
      let start
      addEventListener('input', () => (start = performance.now()), { capture: true, once: true })
      new MutationObserver((_, observer) => {
        if (${JOBS}.textContent === before || !/\\d jobs/.test(${JOBS}.textContent)) return
        observer.disconnect()
        resolve(performance.now() - start)
      }).observe(${JOBS}, { subtree: true, childList: true, characterData: true })
    }))`)
    await make(edit)
    times.push(Number(await page.evaluate('edited')))
  }
  return median(times)
}
