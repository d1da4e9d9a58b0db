import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from 'vitest'
import { launch, PATIENCE, type App } from '../support/app'
import { smallTable } from '../support/app-data'
import { addStep, chooseFile, heading, outcome, tickLearners } from '../support/app-steps'
import { folderOf, lookupFiles } from '../support/plugin-archives'

/** What axe finds on the screen, and whether it is too wide for the window. */
async function faults({ page }: App) {
  await page.evaluate(() =>
    Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
  )
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa'])
    .analyze()
  const overflows = await page
    .locator('main')
    .evaluate((main) => main.scrollWidth > main.clientWidth)
  return [
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    ...(overflows ? ['too wide'] : []),
  ]
}

test.for(['Light', 'Dark'])(
  'every screen is accessible at 1280 × 720 in the theme %s',
  async (theme) => {
    const app = await launch()
    const { page } = app
    await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].setSize(1280, 720),
    )
    await app.menu('View', 'Theme', theme)
    await expect
      .poll(
        () =>
          page.evaluate(
            () => getComputedStyle(document.body).backgroundColor === 'rgb(255, 255, 255)',
          ),
        PATIENCE,
      )
      .toBe(theme === 'Light')
    expect(await faults(app)).toEqual([])

    await chooseFile(app, smallTable())
    await app.field('Class').selectOption('suffix')
    expect(await faults(app)).toEqual([])
    await app.click('Recipe')
    await addStep(app, 'One instance for each word')
    await app.field('Digraphs').waitFor()
    await app.page.locator('[aria-busy=false]').waitFor()
    expect(await faults(app)).toEqual([])
    await app.click('Remove step 1')
    await app.click('Import')
    await heading(app, '2 classes').waitFor()
    expect(await faults(app)).toEqual([])

    await tickLearners(app, 'IB1')
    await page.getByText('Settings: the defaults').click()
    await page.getByText('Rarely changed').click()
    expect(await faults(app)).toEqual([])
    await app.click('Run study')
    await outcome(app)
    await page.getByRole('button', { name: '-s, in all: 8' }).focus()
    expect(await faults(app)).toEqual([])

    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('Enter')
    await app.field('All (4)').waitFor()
    await page.getByRole('button', { name: 'Why?' }).first().press('Enter')
    await heading(app, 'Neighbours').waitFor()
    expect(await faults(app)).toEqual([])
    await page.keyboard.press('Escape')
    await expect
      .poll(() => page.evaluate(() => document.activeElement.ariaLabel), PATIENCE)
      .toBe('-en, in all: 4')

    for (const [screen, title] of [
      ['Models', 'Feature weights'],
      ['Plugins', 'Baselines'],
    ]) {
      await app.menu('View', screen)
      await heading(app, title).waitFor()
      expect(await faults(app)).toEqual([])
    }

    await app.pick(folderOf(lookupFiles()))
    await app.click('Install from a folder…')
    await heading(app, 'Install Lookup tables?').waitFor()
    expect(await faults(app)).toEqual([])
    await app.click('Install')
    await heading(app, 'Lookup tables').waitFor()
    await page.getByRole('dialog').waitFor({ state: 'detached' })
    expect(await faults(app)).toEqual([])
  },
)
