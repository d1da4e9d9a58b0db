import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { timblExample } from '../build/shared-data.js'
import { untilDashboardShows, withApp, withDisplay } from './app.js'
import { median } from './timing.js'

const TARGET = 2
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
export function benchDashboard(folder, runs) {
  return withDisplay(async () => {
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
  })
}

/**
 * @param {string} home
 * @param {string} file
 */
async function storeStudy(home, file) {
  mkdirSync(home)
  // The app asks before it reads data from outside a study's folder.
  copyFileSync(file, join(home, 'data.train'))
  const study = join(home, 'study.json')
  // Every row is tested once, so more folds would take longer and store no more predictions.
  const split = { folds: 3, seed: 1 }
  writeFileSync(
    study,
    JSON.stringify({
      name: 'Ten runs',
      datasets: [{ file: 'data.train' }],
      learners: LEARNERS,
      split,
    }),
  )
  await withApp(home, async ({ page, pick }) => {
    await pick(study)
    const { problem } = await page.evaluate("window.kindred.call('studies', 'openFile')")
    if (problem) throw new Error(problem)
    await page.getByRole('button', { name: 'Run study' }).click()
    await untilDashboardShows(page)
  })
}

/** @param {string} home */
function timeOpening(home) {
  return withApp(home, async ({ page }) => {
    const recent = page.getByRole('button', { name: /Ten runs/ }).first()
    await recent.waitFor()
    const start = performance.now()
    await recent.click()
    await untilDashboardShows(page)
    return (performance.now() - start) / 1000
  })
}
