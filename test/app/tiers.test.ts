import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { launch, type App } from '../support/app'
import { chooseFile, exportAs, heading, sees, shownRows } from '../support/app-steps'
import { DIALOGUE } from '../support/elan'
import { scratchFile, scratchFolder } from '../support/scratch'

const partsOn = ({ page }: App, line: string) =>
  page.getByRole('region', { name: 'Interlinear' }).locator(`[data-line="${line}"]`)
const shows = (app: App, line: string, text: string) =>
  expect
    .poll(async () => (await partsOn(app, line).allInnerTexts()).join(' '), { timeout: 20_000 })
    .toBe(text)

test("an ELAN file's tiers are shown as an interlinear, changed, and followed by a test file", async () => {
  const app = await launch()
  await chooseFile(app, scratchFile('dialogue.eaf', DIALOGUE))
  await shows(app, 'word', 'oxen walked Oxen walked ?')
  await shows(app, 'morph glosses', 'ox PL go PST')
  await shows(app, 'translation', 'The oxen went.')
  await app.field('Words 2').selectOption('')
  await shows(app, 'word', 'oxen walked')
  await app.field('Morph glosses').selectOption('gn@A')
  await shows(app, 'morph glosses', 'boi PL andar PST')
  await app.field('Class').selectOption({ label: 'morph glosses' })
  await app.pick(join(scratchFolder(), 'Oxen.kindred'))
  await app.click('Import')
  await heading(app, 'dialogue.eaf').waitFor()
  await shows(app, 'morph glosses', 'boi PL andar PST')
  await app.field('Show all columns, as a table').check()
  await sees(app, 'andar PST')
  expect(await shownRows(app)).toHaveLength(2)
  const out = join(scratchFolder(), 'out.eaf')
  await exportAs(app, 'ELAN annotations', out)
  expect(readFileSync(out, 'utf8')).toBe(DIALOGUE)

  await app.pick(scratchFile('more.eaf', DIALOGUE.replace('andar', 'ir')))
  await app.click('Import a test file…')
  await shows(app, 'morph glosses', 'boi PL ir PST')
  await shows(app, 'word', 'oxen walked')
})

test('a Toolbox text in Hebrew runs from right to left, and a FLEx file has no tiers to choose', async () => {
  const app = await launch()
  const text = '\\t סוסים רצו\n\\m סוס-ים רצ-ו\n\\g horse-PL run-3PL\n\\l Horses ran.\n'
  await chooseFile(app, scratchFile('horses.txt', text))
  await shows(app, 'morph glosses', 'horse PL run 3PL')
  const boxes = await Promise.all(
    (await partsOn(app, 'morph glosses').all()).map((part) => part.boundingBox()),
  )
  const lefts = boxes.map(({ x }) => x)
  expect(lefts).toEqual(lefts.toSorted((a, b) => b - a))
  await app.field('Word glosses').selectOption('g')
  await shows(app, 'gloss', 'horse-PL run-3PL')
  await shows(app, 'morph glosses', '')
  await app.click('Guess again')
  await shows(app, 'morph glosses', 'horse PL run 3PL')

  const word = '<word><item type="txt">kosi</item><item type="pos">v</item></word>'
  await chooseFile(app, scratchFile('a.flextext', `<words>${word}</words>`))
  await shows(app, 'tag', 'v')
  expect(await app.field('Morph glosses').count()).toBe(0)
})
