// What is checked at each stop of the tour of the screens.
import { join } from 'node:path'
import axe from 'axe-core'
import { expect } from 'vitest'
import { PATIENCE, type App } from './app'

const SCREENSHOTS = process.env.KINDRED_SCREENSHOTS
const EVERY_RULE = { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'] }
const COLOUR_RULES = { type: 'rule', values: ['color-contrast', 'link-in-text-block'] }
/** What lies beneath one of these has had a stop of its own. */
const OVERLAYS = 'dialog, [role=dialog], [role=menu]'

let stops = 0

/** Gives a function that inspects whatever is on show, in both themes. */
export async function inspector(app: App, page = app.page) {
  const frame = await app.electron.browserWindow(page)
  let theme = 'Light'

  async function resize(width: number, height: number) {
    await frame.evaluate((own, size) => own.setSize(...size), [width, height])
    await expect.poll(() => page.evaluate(() => innerWidth), PATIENCE).toBeCloseTo(width, -2)
  }

  async function showTheme() {
    await app.menu('View', 'Theme', theme)
    const isLight = () => getComputedStyle(document.body).backgroundColor === 'rgb(255, 255, 255)'
    await expect.poll(() => page.evaluate(isLight), PATIENCE).toBe(theme === 'Light')
  }

  async function save(name: string) {
    if (SCREENSHOTS)
      await page.screenshot({
        path: join(SCREENSHOTS, `${String(stops).padStart(2, '0')} ${name}.png`),
      })
  }

  async function check(name: string, part: string, runOnly: object) {
    const faults = await page.evaluate(
      async ([part, runOnly]) => {
        // Charts take their new size and colours in the next frames.
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))
        const scope = document.querySelector(part) ?? document
        const { violations } = await window.axe.run(scope, { runOnly, resultTypes: ['violations'] })
        const main = document.querySelector('main')
        return [
          ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
          ...(main.scrollWidth > main.clientWidth ? ['too wide'] : []),
        ]
      },
      [part, runOnly],
    )
    expect.soft(faults, `${name}, ${theme}`).toEqual([])
    await save(`${name}, ${theme}`)
  }

  // Otherwise axe could measure a colour that is on its way to another.
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.evaluate(axe.source)
  await resize(1280, 720)
  await showTheme()

  return async (name: string, part = OVERLAYS) => {
    stops++
    await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' })
    await check(name, part, EVERY_RULE)
    theme = theme === 'Light' ? 'Dark' : 'Light'
    await showTheme()
    await check(name, part, COLOUR_RULES)
    if (!SCREENSHOTS) return
    await resize(1800, 1150)
    await save(`${name}, large`)
    await resize(1280, 720)
  }
}
