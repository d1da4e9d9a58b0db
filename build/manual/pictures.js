// npm run docs:pictures: follows docs/first-study.md in the real app, and takes its pictures.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ensureBuilt, ROOT } from '../setup.js'

const NOUNS = join(ROOT, 'examples', 'projects', 'german-plurals', 'nouns.csv')
const LEARNERS = ['Majority baseline', 'IB1', 'IGTREE', 'C4.5 rules']

ensureBuilt()
const { startApp, tickBox } = await import('../driving.js')
const home = mkdtempSync(join(tmpdir(), 'kindred-'))
// Text without coloured fringes scales better, and makes smaller files.
const flags = ['--disable-lcd-text', '--force-device-scale-factor=1']
const app = await startApp({ home, flags, timeout: 120_000 })
try {
  await followFirstStudy(app)
} finally {
  await app.electron.close()
  rmSync(home, { recursive: true })
}

/** @param {import('../driving.js').DrivenApp} app */
async function followFirstStudy({ page, pick }) {
  /** @param {string | RegExp} name */
  const button = (name) => page.getByRole('button', { name, exact: true }).first()
  /** @param {string} name */
  async function picture(name) {
    // A message would show the path of the temporary folder.
    await page.getByText('Your project is saved as').waitFor({ state: 'hidden' })
    await page.mouse.move(0, 0)
    const path = join(ROOT, 'docs', 'images', `${name}.png`)
    await page.screenshot({ path, animations: 'disabled' })
  }

  await page.setViewportSize({ width: 1200, height: 720 })
  await page.emulateMedia({ colorScheme: 'light' })
  await pick(NOUNS)
  await button('Choose a data file…').click()
  await button('One instance for each word').click()
  await page.getByRole('group', { name: 'Further features' }).getByLabel('gender').check()
  await page.getByText('6 features').waitFor()
  await picture('recipe')

  await button('Import').click()
  await button('Compare learners').click()
  for (const name of LEARNERS) await tickBox(page, name)
  await page
    .getByRole('checkbox', { name: 'IB1', exact: true })
    .evaluate((box) => box.scrollIntoView({ block: 'center' }))
  await button('Run study').click({ trial: true })
  await picture('study')

  await button('Run study').click()
  await page.getByRole('status').filter({ hasText: 'test item' }).waitFor()
  await picture('results')

  const scores = page.getByRole('table', { name: 'Accuracy', exact: true })
  await scores.getByRole('row', { name: /^IB1/ }).getByRole('button').nth(2).click()
  await page.getByRole('button', { name: 'Why?' }).nth(1).click()
  await page.getByRole('table', { name: /neighbours/i }).waitFor()
  await picture('why')
}
