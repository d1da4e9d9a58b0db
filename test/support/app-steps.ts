// What a user does in many of the app's tests.
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import Papa from 'papaparse'
import { tickBox } from '../../build/driving.js'
import { percent, whole } from '../../src/core/wording'
import type { App } from './app'
import { kindredJson } from './command'

export function rowsOf(file: string) {
  return Papa.parse(readFileSync(file, 'utf8'), { header: true, skipEmptyLines: true }).data
}

export async function chooseFile(app: App, file: string) {
  await app.pick(file)
  await app.menu('File', 'Import Data…')
  await heading(app, `Import ${basename(file)}`).waitFor()
}

/** From the first screen. */
export async function startWith(app: App, file: string) {
  await app.pick(file)
  await app.click('Choose a data file…')
  await heading(app, `Import ${basename(file)}`).waitFor()
}

export async function importFile(
  app: App,
  file: string,
  className: string,
  ignored: string[] = [],
) {
  await chooseFile(app, file)
  // A column can be called "Class" too.
  await app.page
    .getByRole('combobox', { name: 'Class', exact: true })
    .selectOption({ label: className })
  // The preview for the new class may itself tick and move some columns.
  await app.page.getByRole('button', { name: 'Import', exact: true }).click({ trial: true })
  for (const name of ignored) await app.field(name).check()
  await app.click('Import')
  await heading(app, basename(file)).waitFor()
}

export async function tick({ page }: App, ...names: string[]) {
  for (const name of names) await tickBox(page, name)
}

/** Takes out the learners that a study of forms starts with. */
export async function untickProposed({ page }: App) {
  for (const name of ['Edit transducer', 'Form baseline'])
    await page.getByRole('checkbox', { name, exact: true }).uncheck()
}

export async function tickLearners(app: App, ...names: string[]) {
  await app.click('Studies')
  await tick(app, ...names)
}

/** Waits until every run of the study on show has finished or failed, and gives the sentence about it. */
export function finding({ page }: App) {
  return page.getByRole('status').filter({ hasText: 'test item' }).innerText()
}

export function heading({ page }: App, name: string) {
  return page.getByRole('heading', { name, exact: true })
}

/** The figures that the table of accuracy should show, by `kindred evaluate`. */
export function evaluated(args: string[], env = {}) {
  const score = kindredJson(['evaluate', ...args], env)
  const figures = [
    percent(score.accuracy),
    whole(score.correct),
    whole(score.total - score.correct),
  ]
  return { ...score, figures }
}

/** Each learner's label with its accuracy, and its right and wrong counts. */
export async function shownScores(app: App) {
  return (await app.table('Accuracy')).map((row) => row.slice(0, 4))
}

/** Drops real files, which a page can get only from a file field. */
export async function drop({ page }: App, ...files: string[]) {
  const field = await page.evaluateHandle(() =>
    document.body.appendChild(
      Object.assign(document.createElement('input'), { type: 'file', multiple: true }),
    ),
  )
  await field.setInputFiles(files)
  await field.evaluate((input) => {
    const dataTransfer = new DataTransfer()
    for (const file of input.files) dataTransfer.items.add(file)
    input.remove()
    document
      .querySelector('main')
      .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }))
  })
}

/** Waits for a text anywhere on the screen. */
export function sees({ page }: App, text: string | RegExp) {
  return page.getByText(text).first().waitFor()
}

/** The cells of the rows on show, without their numbers. */
export async function shownRows({ page }: App) {
  return page
    .getByRole('region', { name: 'Rows' })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].slice(1).map((cell) => cell.innerText)))
}

export async function addStep(app: App, label: string) {
  await app.click('Add a step')
  await app.click(label)
}

/** Exports the rows on show, and waits until the file is there. */
export async function exportAs(app: App, format: string, file: string) {
  await app.pick(file)
  await app.field('Export as').selectOption(format)
  await app.click('Export…')
  const anyway = app.page.getByRole('button', { name: 'Save anyway…' })
  await anyway
    .or(app.page.getByText(`Saved ${file}`))
    .first()
    .waitFor()
  if (await anyway.isVisible()) await anyway.click()
  await sees(app, `Saved ${file}`)
}
