// What a user does in many of the app's tests.
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import Papa from 'papaparse'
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

export async function importFile(
  app: App,
  file: string,
  className: string,
  ignored: string[] = [],
) {
  await chooseFile(app, file)
  await app.field('Class').selectOption({ label: className })
  for (const name of ignored) await app.field(name).check()
  await app.click('Import')
  await heading(app, basename(file)).waitFor()
}

export async function tickLearners(app: App, ...names: string[]) {
  await app.click('Studies')
  for (const name of names) await app.page.getByRole('checkbox', { name, exact: true }).check()
}

/** Waits until every run of the study on show has finished, and gives the sentence about it. */
export function outcome({ page }: App) {
  return page.getByRole('status').filter({ hasText: 'test item' }).innerText()
}

export function heading({ page }: App, name: string) {
  return page.getByRole('heading', { name, exact: true })
}

/** The figures that the table of accuracy should show, by `kindred evaluate`. */
export function evaluated(args: string[]) {
  const score = kindredJson(['evaluate', ...args])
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
