import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../../../build/setup.js'
import { exampleOf, EXAMPLES } from '../../support/app-data'

const ids = readdirSync(EXAMPLES)
const page = readFileSync(join(ROOT, 'docs', 'examples.md'), 'utf8')

test.each(ids)('the manual has the questions to try of %s, and leads to its notice', (id) => {
  const { title, toTry } = exampleOf(id)
  const section = page.split(/^#+ /m).find((text) => text.startsWith(`${title}\n`))
  expect(section?.match(/(?<=^\d\. ).*/gm)).toEqual(toTry)
  expect(page).toContain(`(../examples/projects/${id}/NOTICE.md)`)
})

test('no two examples have the same credit, by which their datasets are known again', () => {
  expect(new Set(ids.map((id) => exampleOf(id).credit)).size).toBe(ids.length)
})
