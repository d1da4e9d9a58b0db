// What a user does on the Models screen.
import { join } from 'node:path'
import { expect } from 'vitest'
import { PATIENCE, type App } from './app'
import { sees } from './app-steps'
import { scratchFolder } from './scratch'

export async function train(app: App, label: string) {
  await app.menu('View', 'Models')
  await app.click('Train a model')
  await app.field('Learner').selectOption({ label })
  await app.click('Train')
}

export function shown(app: App, table: string, ...columns: number[]) {
  const cells = async () => (await app.table(table)).map((row) => columns.map((at) => row[at]))
  return expect.poll(cells, PATIENCE)
}

export async function exported(app: App, button: string, name: string) {
  const file = join(scratchFolder(), name)
  await app.pick(file)
  await app.page.getByRole('button', { name: button }).first().click()
  await sees(app, `Saved ${file}`)
  return file
}
