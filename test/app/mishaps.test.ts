import { spawnSync } from 'node:child_process'
import { appendFileSync, readdirSync, renameSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { ensureElectron } from '../../build/electron.js'
import { ELECTRON_FLAGS } from '../../build/open-app.js'
import { ROOT } from '../../build/setup.js'
import { launch, PATIENCE } from '../support/app'
import { copyOfApp, smallTable, stallingLearner } from '../support/app-data'
import { finding, importFile, sees, shownScores, tickLearners } from '../support/app-steps'
import { scratchFolder } from '../support/scratch'
import { canMoveOpenFile } from '../support/system'

test('a running study is safe from a second Kindred, and from its project being moved', async ({
  skip,
}) => {
  const learner = stallingLearner()
  const app = await launch({ root: learner.root })
  await importFile(app, smallTable(), 'suffix')
  await tickLearners(app, learner.name)
  await app.field('Folds').fill('4')
  await app.click('Run study')
  await learner.stalled()
  await sees(app, '3 of 4 jobs done')

  const file = join(app.home, 'projects', 'words.kindred')
  const second = await launch({ args: [file] })
  await second.alert(`${file}: this project is open in another Kindred`)
  await second.quit()

  skip(!canMoveOpenFile, 'the system itself keeps an open project in its place')
  renameSync(file, `${file}.moved`)
  learner.release()
  await app.alert(/^The study has stopped.*this project was moved/)
  await sees(app, 'This study was interrupted, with 3 of 4 jobs done')
  expect(await app.page.getByRole('alert').count()).toBe(1)
  renameSync(`${file}.moved`, file)
  await app.click('Resume')
  await finding(app)
  expect(await shownScores(app)).toEqual([[learner.name, '66.67%', '8', '4']])

  // The project is opened again while it is still being closed.
  await app.electron.evaluate(async ({ Menu }) => {
    const { items } = Menu.getApplicationMenu().items.find(({ label }) => label === '&File').submenu
    items.find(({ label }) => label === 'Close Project').click()
    await new Promise(setImmediate)
    items.find(({ label }) => label === 'Open Recent').submenu.items[0].click()
  })
  await app.page.getByRole('alert').waitFor({ state: 'hidden' })
  await finding(app)
  await app.quit()
  expect(readdirSync(dirname(file))).toEqual(['words.kindred'])
})

test('closing the window while its page loads is no failure to start', () => {
  const root = copyOfApp()
  // Playwright takes hold of the app too late to be sure of that moment.
  appendFileSync(
    join(root, 'out', 'main', 'index.js'),
    `;import * as forTest from 'electron'
    forTest.dialog.showErrorBox = console.log
    forTest.app.on('browser-window-created', (_, window) =>
      window.webContents.once('did-start-loading', () => setImmediate(() => window.close())))`,
  )
  const env = { ...process.env, KINDRED_HOME: scratchFolder(), ELECTRON_RUN_AS_NODE: undefined }
  const options = { env, encoding: 'utf8', ...PATIENCE }
  const { status, stdout } = spawnSync(ensureElectron(ROOT), [...ELECTRON_FLAGS, root], options)
  expect([status, stdout.trim()]).toEqual([0, ''])
})
