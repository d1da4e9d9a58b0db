// npm run docs:pictures [-- GUIDE...]: follows the guides in the real app, and takes their pictures.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ensureBuilt, ROOT } from '../setup.js'
import { GUIDES } from './guides.js'

// Text without coloured fringes scales better, and makes smaller files.
const FLAGS = ['--disable-lcd-text', '--force-device-scale-factor=1']

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !Object.hasOwn(GUIDES, name))
if (unknown) {
  console.error(`There is no guide “${unknown}”. Choose from ${Object.keys(GUIDES).join(', ')}.`)
  process.exit(1)
}

ensureBuilt()
const { startApp } = await import('../driving.js')
for (const name of asked.length > 0 ? asked : Object.keys(GUIDES)) {
  const home = mkdtempSync(join(tmpdir(), 'kindred-'))
  const app = await startApp({ home, flags: FLAGS, timeout: 120_000 })
  try {
    await app.page.setViewportSize({ width: 1200, height: 720 })
    await app.page.emulateMedia({ colorScheme: 'light' })
    await GUIDES[name](readerOf(app))
  } finally {
    await app.electron.close()
    rmSync(home, { recursive: true })
  }
}

/**
 * @param {import('../driving.js').DrivenApp} app
 * @returns {import('./guides.js').Reader}
 */
function readerOf({ page, pick }) {
  /** @param {string | RegExp} name */
  const button = (name) => page.getByRole('button', { name, exact: true }).first()
  return {
    page,
    button,
    async open(file, by = 'Choose a data file…') {
      await pick(join(ROOT, 'examples', 'projects', file))
      await button(by).click()
    },
    async run() {
      await button('Run study').click()
      await page.getByRole('status').filter({ hasText: 'test item' }).waitFor()
    },
    async picture(name, { top, height = 720 } = {}) {
      // A message would show the path of the temporary folder.
      await page.getByText('Your project is saved as').waitFor({ state: 'hidden' })
      await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' })
      await top?.evaluate((element) => {
        element.style.scrollMarginTop = '20px'
        element.scrollIntoView()
      })
      await page.mouse.move(0, 0)
      await page.screenshot({
        path: join(ROOT, 'docs', 'images', `${name}.png`),
        clip: { x: 0, y: 0, width: 1200, height },
        animations: 'disabled',
      })
    },
  }
}
