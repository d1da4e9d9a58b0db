// Opens a packaged app, and runs a study in it by clicking.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { tickBox } from '../driving.js'
import { ELECTRON_FLAGS } from '../open-app.js'
import { ROOT } from '../setup.js'
import { endWithDescendants } from '../shell.js'
import { judgeIn, surroundingsIn } from './command.js'

const PATIENCE = { timeout: 300_000 }
const EXAMPLE = join(ROOT, 'examples', 'projects', 'german-plurals')
const LEARNERS = { am: 'Analogical Modeling', igtree: 'IGTREE' }

/**
 * Throws unless the app shows the judge's scores. The example plugin must be installed.
 * @param {string[]} app
 * @param {string} folder
 */
export async function tryWindow([program, ...args], folder) {
  // Playwright's own way into Electron is the inspector, which a fuse has shut.
  const child = spawn(program, [...ELECTRON_FLAGS, '--remote-debugging-port=0', ...args], {
    ...surroundingsIn(folder),
    detached: process.platform !== 'win32',
  })
  const ended = once(child, 'exit')
  try {
    const browser = await chromium.connectOverCDP(await addressOf(child, ended), PATIENCE)
    const [context] = browser.contexts()
    context.setDefaultTimeout(PATIENCE.timeout)
    const page = context.pages().at(0) ?? (await context.waitForEvent('page'))
    await runStudy(page)
    await checkScores(page, folder)
  } finally {
    if (child.pid && child.exitCode === null && child.signalCode === null)
      endWithDescendants(child.pid)
    await ended
  }
}

/**
 * @param {import('node:child_process').ChildProcessWithoutNullStreams} child
 * @param {Promise<unknown>} ended
 * @returns {Promise<string>}
 */
function addressOf({ stdout, stderr }, ended) {
  let log = ''
  stdout.resume()
  return new Promise((resolve, reject) => {
    stderr.on('data', (chunk) => {
      const address = /DevTools listening on (\S+)\s/.exec((log += chunk))?.[1]
      if (address) resolve(address)
    })
    ended.then(() => reject(new Error(`The app did not start. ${log}`)), reject)
  })
}

/** @param {import('playwright-core').Page} page */
async function runStudy(page) {
  /** @param {string | RegExp} name */
  const click = (name) => page.getByRole('button', { name, exact: true }).click()
  await click(/German plurals/)
  await page.getByRole('heading', { name: 'Analogy or a tree?' }).waitFor()
  await click('Studies')
  for (const name of Object.values(LEARNERS)) await tickBox(page, name)
  await page.getByLabel('Folds', { exact: true }).fill('2')
  await click('Run study')
  await page.getByRole('status').filter({ hasText: 'test item' }).waitFor()
}

/**
 * @param {import('playwright-core').Page} page
 * @param {string} folder
 */
async function checkScores(page, folder) {
  const data = ['--train', join(EXAMPLE, 'nouns.csv'), '--recipe', join(EXAMPLE, 'recipe.json')]
  const table = page.getByRole('table', { name: 'Accuracy', exact: true })
  for (const [id, name] of Object.entries(LEARNERS)) {
    const args = ['evaluate', '--learner', id, ...data, '--folds', '2', '--seed', '1', '--json']
    const { accuracy, correct, total } = JSON.parse(judgeIn(folder)(args))
    const counts = [correct, total - correct].map((count) => count.toLocaleString('en'))
    const figures = new RegExp([`${(100 * accuracy).toFixed(2)}%`, ...counts].join('\\s*'))
    const row = table.getByRole('row', { name })
    // If they never show, the next line says what does.
    await row
      .filter({ hasText: figures })
      .waitFor({ timeout: 60_000 })
      .catch(() => {})
    assert.match(await row.innerText(), figures)
  }
}
