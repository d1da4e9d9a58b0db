import { writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { launch, PATIENCE, type App } from '../support/app'
import { heading, sees, startWith } from '../support/app-steps'
import { inspector } from '../support/inspecting'
import { scratchFile } from '../support/scratch'

const START = `noun,length,suffix\n${'Hund,4,-e\nAuto,4,-s\nTag,3,-e\nStraße,6,-n\n'.repeat(60_000)}`
const WAITING = 'These rows are from the start of the file'

/** Keeps main from hearing any preview of a whole file, until the function that it gives is called. */
async function holdPreviews({ electron }: App) {
  await electron.evaluate(() => {
    const { prototype } = process.getBuiltinModule('events')
    const { emit } = prototype
    const held = []
    prototype.emit = function (name, ...rest) {
      const hear = () => emit.call(this, name, ...rest)
      return name === 'message' && rest[0]?.output?.firstRows ? held.push(hear) > 0 : hear()
    }
    globalThis.release = () => {
      prototype.emit = emit
      for (const hear of held) hear()
    }
  })
  return () => electron.evaluate(() => globalThis.release())
}

test('a large file shows its first rows at once, and counts, guesses and imports only the whole', async () => {
  const app = await launch()
  const { page } = app
  const [stop, release] = [await inspector(app), await holdPreviews(app)]
  const file = scratchFile('nouns.csv', `${START}${'Ort,short,-e\n'.repeat(60_000)}`)
  await startWith(app, file)
  await sees(app, WAITING)
  const rows = page.getByRole('region', { name: 'Rows' })
  expect(await rows.locator('tbody tr').nth(3).innerText()).toMatch(/4\s+Straße\s+6\s+-n/)
  expect(await page.getByRole('main').innerText()).not.toMatch(
    /\d (rows|values|numbers)|decimal point/,
  )
  expect(await page.getByRole('button', { name: 'Import', exact: true }).isDisabled()).toBe(true)
  await stop('first rows of a large file')

  await release()
  await sees(app, '300,000 rows · 3 columns')
  expect(await page.getByText(WAITING).count()).toBe(0)
  expect(await app.field('Type of length').inputValue()).toBe('text')

  // What the previews have read is not taken for a file that has changed since.
  writeFileSync(file, `${START}Oma,3,-s\n`)
  await app.field('Class').selectOption('suffix')
  await app.click('Import')
  await heading(app, 'nouns.csv').waitFor()
  await sees(app, '240,001 rows · 2 features')
})

test('a fault beyond the first part is named with its line, and leaves no rows on show', async () => {
  const app = await launch()
  await startWith(app, scratchFile('nouns.csv', `${START}Ort,3,-e,extra\n`))
  await expect.poll(() => app.page.getByRole('alert').innerText(), PATIENCE).toMatch(/240,?002/)
  expect(await app.page.getByRole('region', { name: 'Rows' }).count()).toBe(0)
})
