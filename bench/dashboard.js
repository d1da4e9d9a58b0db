import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { _electron } from 'playwright-core'
import { ensureElectron } from '../build/electron.js'
import { ELECTRON_FLAGS, hasDisplay } from '../build/open-app.js'
import { ROOT } from '../build/setup.js'
import { timblExample } from '../build/shared-data.js'
import {
  ensureSystemPackages,
  VIRTUAL_DISPLAY_PACKAGES,
  WINDOW_PACKAGES,
} from '../build/system-packages.js'
import { median } from './timing.js'

const TARGET = 2
const POLL_MS = 20
const PATIENCE = { timeout: 600_000 }
const LEARNERS = ['gain-ratio', 'info-gain', 'chi-square', 'shared-variance', 'none'].flatMap(
  (weighting) => [
    { id: 'igtree', settings: { weighting } },
    { id: 'tribl2', settings: { weighting } },
  ],
)

/**
 * Runs a study of ten runs on NP and on dimin. Then it times how long each stored
 * dashboard takes to show in an app that has just started, from the choice of its project.
 * @param {string} folder Where the tasks are.
 * @param {number} runs
 */
export async function benchDashboard(folder, runs) {
  ensureSystemPackages(WINDOW_PACKAGES)
  const display = hasDisplay() ? undefined : await virtualDisplay()
  try {
    const homes = { np: join(folder, 'np-home'), dimin: join(folder, 'dimin-home') }
    await storeStudy(homes.np, join(folder, 'np.train'))
    await storeStudy(homes.dimin, timblExample('dimin.train'))
    /** @type {number[][]} */
    const pairs = []
    for (let run = 0; run < runs; run++)
      pairs.push([await timeOpening(homes.np), await timeOpening(homes.dimin)])
    const [np, dimin] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])).toFixed(2))
    const ratio = median(pairs.map(([large, small]) => large / small))
    console.log(
      `A stored dashboard of ten runs opens in ${np} s on NP and ${dimin} s on dimin: ${ratio.toFixed(2)}× (target: ${TARGET}× at most).`,
    )
  } finally {
    display?.kill()
  }
}

/**
 * @param {string} home
 * @param {string} file
 */
async function storeStudy(home, file) {
  mkdirSync(home)
  const study = join(home, 'study.json')
  // Every row is tested once, so more folds would take longer and store no more predictions.
  const split = { folds: 3, seed: 1 }
  writeFileSync(
    study,
    JSON.stringify({
      name: 'Ten runs',
      datasets: [{ file }],
      learners: LEARNERS,
      split,
    }),
  )
  const { app, page } = await launch(home)
  try {
    await app.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
    }, study)
    const { problem } = await page.evaluate("window.kindred.call('studies', 'openFile')")
    if (problem) throw new Error(problem)
    await page.getByRole('button', { name: 'Run study' }).click()
    await untilShown(page)
  } finally {
    await app.close()
  }
}

/** @param {string} home */
async function timeOpening(home) {
  const { app, page } = await launch(home)
  try {
    const recent = page.getByRole('button', { name: /Ten runs/ }).first()
    await recent.waitFor()
    const start = performance.now()
    await recent.click()
    await untilShown(page)
    return (performance.now() - start) / 1000
  } finally {
    await app.close()
  }
}

/**
 * The methods come last and need every run, and the charts are drawn after the rest.
 * @param {import('playwright-core').Page} page
 */
async function untilShown(page) {
  // Playwright's own waiting looks only twice a second, which is too coarse for timing.
  const isShown = `!!document.querySelector('[aria-label=Methods]') && !!document.querySelector('[role=img] svg path')`
  const deadline = performance.now() + PATIENCE.timeout
  while (!(await page.evaluate(isShown))) {
    if (performance.now() > deadline) throw new Error('The dashboard did not appear.')
    await setTimeout(POLL_MS)
  }
}

/** @param {string} home */
async function launch(home) {
  /** @type {Record<string, string>} */
  const env = { ...process.env, KINDRED_HOME: home }
  delete env.ELECTRON_RUN_AS_NODE
  const app = await _electron.launch({
    executablePath: ensureElectron(ROOT),
    args: [...ELECTRON_FLAGS, ROOT],
    env,
    ...PATIENCE,
  })
  const page = await app.firstWindow(PATIENCE)
  page.setDefaultTimeout(PATIENCE.timeout)
  await page.getByRole('main').waitFor()
  return { app, page }
}

async function virtualDisplay() {
  ensureSystemPackages(VIRTUAL_DISPLAY_PACKAGES)
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1200x24'])
  const [number] = await once(server.stdout, 'data')
  process.env.DISPLAY = `:${String(number).trim()}`
  server.on('exit', () => delete process.env.DISPLAY)
  return server
}
