import { EOL } from 'node:os'
import { expect, test } from 'vitest'
import { launch, PATIENCE } from '../support/app'

test('an example reaches the clipboard for Word, and for LaTeX', async () => {
  const { page, electron } = await launch()
  const words = [{ word: 'evler', morphs: 'ev ler', glosses: 'house PL' }]
  const copy = (format) =>
    page.evaluate((input) => window.kindred.call('texts', 'copyExample', input), { format, words })
  const copied = () => electron.evaluate(({ clipboard }) => clipboard.readText())
  const text = async () => (await copied()).replaceAll(EOL, '\n')
  await page.getByRole('heading').first().waitFor()

  await copy('word')
  await expect.poll(text, PATIENCE).toBe('ev-ler\nhouse-PL')
  const pasted = page.evaluate(
    () =>
      new Promise((resolve) =>
        document.addEventListener('paste', (event) =>
          resolve(event.clipboardData.getData('text/html')),
        ),
      ),
  )
  await page.keyboard.press('ControlOrMeta+V')
  expect(await pasted).toMatch(/<i>ev-ler<\/i>.*small-caps/s)

  await copy('latex')
  await expect.poll(text, PATIENCE).toContain('\\gll ev-ler \\\\')
})
