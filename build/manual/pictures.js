// npm run docs:pictures: follows docs/first-study.md in the real app, and takes its pictures.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ensureElectron } from '../electron.js'
import { ELECTRON_FLAGS } from '../open-app.js'
import { ensureBuilt, ROOT } from '../setup.js'

const NOUNS = join(ROOT, 'examples', 'projects', 'german-plurals', 'nouns.csv')
const LEARNERS = ['Majority baseline', 'IB1', 'IGTREE', 'C4.5 rules']

ensureBuilt()
const { _electron } = await import('playwright-core')
const home = mkdtempSync(join(tmpdir(), 'kindred-'))
const electron = await _electron.launch({
  executablePath: ensureElectron(ROOT),
  // Text without coloured fringes scales better, and makes smaller files.
  args: [...ELECTRON_FLAGS, '--disable-lcd-text', '--force-device-scale-factor=1', ROOT],
  env: { ...process.env, KINDRED_HOME: home },
  colorScheme: 'light',
})
try {
  await followFirstStudy(await electron.firstWindow())
} finally {
  await electron.close()
  rmSync(home, { recursive: true })
}

/** @param {import('playwright-core').Page} page */
async function followFirstStudy(page) {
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
  await electron.evaluate(({ dialog }, file) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] })
  }, NOUNS)
  await button('Choose a data file…').click()
  await button('One instance for each word').click()
  await page.getByRole('group', { name: 'Further features' }).getByLabel('gender').check()
  await page.getByText('6 features').waitFor()
  await picture('recipe')

  await button('Import').click()
  await button('Compare learners').click()
  for (const name of LEARNERS) await page.getByRole('checkbox', { name, exact: true }).check()
  await page
    .getByRole('checkbox', { name: 'IB1', exact: true })
    .evaluate((box) => box.scrollIntoView({ block: 'center' }))
  await button('Run study').click({ trial: true })
  await picture('study')

  await button('Run study').click()
  await page.getByRole('status').filter({ hasText: 'test item' }).waitFor({ timeout: 0 })
  await picture('results')

  const scores = page.getByRole('table', { name: 'Accuracy', exact: true })
  await scores.getByRole('row', { name: /^IB1/ }).getByRole('button').nth(2).click()
  await page.getByRole('button', { name: 'Why?' }).nth(1).click()
  await page.getByRole('table', { name: /neighbours/i }).waitFor()
  await picture('why')
}
