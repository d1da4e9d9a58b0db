import { once } from 'node:events'
import { expect, test } from 'vitest'
import { version } from '../../package.json'
import { launch, PATIENCE, type App } from '../support/app'
import { smallTable } from '../support/app-data'
import { heading, importFile, tickLearners } from '../support/app-steps'
import { loopback } from '../support/loopback'

async function openedBy({ electron }: App, act: () => Promise<unknown>) {
  const [manual] = await Promise.all([electron.waitForEvent('window', PATIENCE), act()])
  manual.setDefaultTimeout(PATIENCE.timeout)
  return {
    manual,
    shows: (name: string) => manual.getByRole('heading', { name, exact: true }).waitFor(),
    follow: (name: string) =>
      manual.getByRole('main').getByRole('link', { name, exact: true }).first().click(),
  }
}

/** Playwright's own keys go straight to the page, past the window's shortcuts. */
function press({ electron }: App, keyCode: string, modifier: string) {
  return electron.evaluate(
    ({ webContents }, [keyCode, modifier]) => {
      const manual = webContents.getAllWebContents().find((one) => /\/manual\//.test(one.getURL()))
      manual.sendInputEvent({ type: 'keyDown', keyCode, modifiers: [modifier] })
    },
    [keyCode, modifier],
  )
}

test('Help opens the manual, whose links, pictures and search work in either theme', async () => {
  const app = await launch()
  const { manual, shows, follow } = await openedBy(app, () => app.menu('Help', 'Manual'))
  await follow('Morphology')
  await shows('Morphology')
  await manual.waitForLoadState()
  const widths = await manual.evaluate(() => [...document.images].map((one) => one.naturalWidth))
  expect(widths.length).toBeGreaterThan(2)
  expect(widths).not.toContain(0)

  await manual.getByRole('navigation', { name: 'Contents' }).getByText('Performance').click()
  await shows('Performance')
  await follow('reference data')
  await shows('Contributing')
  const target = manual.locator(':target')
  expect(await target.innerText()).toBe('Reference data')
  await press(app, 'Left', 'alt')
  await shows('Performance')

  const box = manual.getByRole('searchbox', { name: 'Search the manual' })
  const found = manual.getByRole('main').getByRole('link')
  const focused = () => manual.evaluate(() => document.activeElement.textContent)
  await manual.waitForLoadState()
  await manual.keyboard.press('Control+f')
  await manual.keyboard.type('mcnemar')
  await expect.poll(() => found.first().innerText(), PATIENCE).toBe("Statistics › McNemar's test")
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp']) await manual.keyboard.press(key)
  expect(await focused()).toBe("Statistics › McNemar's test")
  await manual.keyboard.press('Enter')
  await shows('Statistics')
  expect(await target.innerText()).toBe("McNemar's test")
  await press(app, 'Left', 'alt')
  await shows('Search results')
  expect(await box.inputValue()).toBe('mcnemar')
  await found.first().click()
  await shows('Statistics')

  // A section of the page that is already open.
  await manual.waitForLoadState()
  await box.fill('bootstrap')
  await box.press('Enter')
  await expect.poll(() => target.innerText(), PATIENCE).toBe('The bootstrap')
  await expect.poll(async () => (await target.boundingBox())?.y, PATIENCE).toBeCloseTo(68, -1)
  await box.fill('<zzyzx>')
  await manual.getByRole('status').getByText('Nothing found').waitFor()
  await box.press('Escape')
  await shows('The bootstrap')

  const paper = () => manual.evaluate(() => getComputedStyle(document.body).backgroundColor)
  await app.menu('View', 'Theme', 'Dark')
  await expect.poll(paper, PATIENCE).toBe('rgb(27, 29, 33)')
  await app.menu('View', 'Theme', 'Light')
  await expect.poll(paper, PATIENCE).toBe('rgb(255, 255, 255)')
})

test('screens and settings lead to their pages, and Ctrl+W there leaves the project open', async () => {
  const app = await launch()
  await importFile(app, smallTable(), 'suffix')
  await tickLearners(app, 'RIPPER')
  await app.page.getByText('Settings: the defaults').last().click()
  const link = app.page.getByRole('button', { name: 'Read how it works' }).last()
  const { manual, shows } = await openedBy(app, () => link.click())
  await shows('RIPPER')
  await Promise.all([manual.waitForEvent('close'), press(app, 'W', 'control')])

  const again = await openedBy(app, () => app.click('Open the manual'))
  await again.shows('The manual')
  await app.click('Help')
  await again.shows('Studies')
  await app.click('Data')
  await heading(app, 'words.csv').waitFor()
  await app.electron.evaluate(({ BrowserWindow }) => {
    const main = BrowserWindow.getAllWindows().find((one) =>
      /\/app\//.test(one.webContents.getURL()),
    )
    main.focus()
    main.webContents.sendInputEvent({ type: 'keyDown', keyCode: 'F1' })
  })
  await again.shows('Projects and data')
  expect(await again.manual.locator(':target').innerText()).toBe('Data')
  await app.menu('File', 'Close Project')
  await heading(app, 'Try an example').waitFor()
  await app.menu('Help', 'Help for This Screen')
  await again.shows('The manual')
})

test('the manual has no bridge, goes nowhere else, and closes with the app', async () => {
  const server = await loopback()
  const app = await launch()
  const { electron, page } = app
  const { manual, shows } = await openedBy(app, () => app.click('A first study'))
  await shows('A first study')
  expect(await manual.evaluate(() => ['kindred', 'require'].filter((it) => it in window))).toEqual(
    [],
  )

  const loosened = await manual.evaluate(async () => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'ran = true' }))
    return ['ran' in window, await fetch('/manual.css').then(Boolean, () => false)]
  })
  expect(loosened, 'an inline script, and fetch').toEqual([false, false])

  await electron.evaluate(({ webContents }) => {
    globalThis.stopped = []
    for (const contents of webContents.getAllWebContents())
      contents.on('will-frame-navigate', (event) => globalThis.stopped.push(event.defaultPrevented))
  })
  const attempts = [
    [manual, server.url],
    [manual, page.url()],
    [page, manual.url()],
  ]
  for (const [at, [from, url]] of attempts.entries()) {
    await from.evaluate((url) => location.assign(url), url)
    await expect
      .poll(() => electron.evaluate(() => globalThis.stopped), PATIENCE)
      .toEqual(Array(at + 1).fill(true))
  }
  expect(server.connections()).toBe(0)

  const exit = once(electron.process(), 'exit')
  await electron.evaluate(({ BrowserWindow }) => {
    const main = BrowserWindow.getAllWindows().find((one) =>
      /\/app\//.test(one.webContents.getURL()),
    )
    setTimeout(() => main.close())
  })
  expect(await exit).toEqual([0, null])
})

test('About gives the version, and copies how to cite it', async () => {
  const app = await launch()
  await app.electron.evaluate(({ dialog, clipboard }) => {
    clipboard.clear()
    dialog.showMessageBox = async (_, { message, buttons }) => {
      globalThis.about = message
      return { response: buttons.indexOf('Copy the Citation') }
    }
  })
  await app.menu('Help', 'About Kindred')
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()), PATIENCE)
    .toContain(`Kindred (version ${version})`)
  expect(await app.electron.evaluate(() => globalThis.about)).toBe(`Kindred ${version}`)
})
