import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { SaxesParser } from 'saxes'
import type { App } from './app'
import { sees } from './app-steps'
import { scratchFolder } from './scratch'

export async function choose(app: App, menu: string, item: string) {
  await app.click(menu)
  await app.page.getByRole('menuitem', { name: item, exact: true }).click()
}

/** Saves something through a menu, and gives the file's path once it is there. */
export async function saved(app: App, menu: string, item: string, name: string) {
  const file = join(scratchFolder(), name)
  await app.pick(file)
  await choose(app, menu, item)
  await sees(app, file)
  return file
}

/** Changes a choice in a panel's form, and waits until it has been drawn. */
export async function setPanel(app: App, panel: string, field: string, label: string) {
  await choose(app, `Change ${panel}`, 'Name and settings…')
  await app.page.getByRole('form').getByLabel(field, { exact: true }).selectOption({ label })
  await app.click('Done')
}

export function clickScore({ page }: App, table: string, text: string) {
  const scores = page.getByRole('table', { name: table, exact: true })
  return scores.getByRole('button', { name: text, exact: true }).first().click()
}

/** The text of each cell of each table in a Word file, and of the paragraphs outside them. */
export function readWord(file: string) {
  const parts = unzipSync(readFileSync(file))
  const tables: string[][][] = []
  const paragraphs: string[] = []
  let into = paragraphs
  const parser = new SaxesParser()
  parser.on('opentag', ({ name }) => {
    if (name === 'w:tbl') tables.push([])
    if (name === 'w:tr') tables.at(-1).push((into = []))
    if (name === 'w:p') into.push('')
  })
  parser.on('closetag', ({ name }) => {
    if (name === 'w:tbl') into = paragraphs
  })
  parser.on('text', (text) => {
    if (into.length > 0) into[into.length - 1] += text
  })
  parser.write(strFromU8(parts['word/document.xml'])).close()
  const pictures = Object.keys(parts).filter((name) => name.endsWith('.png'))
  return { tables, paragraphs, pictures }
}
