import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readPage } from '../../../build/manual/markdown.js'
import { ROOT } from '../../../build/setup.js'
import { followPage, isRun, markdownFiles } from '../../support/manual'
import { scratchFolder } from '../../support/scratch'

/** test/unit/plugins/writing.test.ts follows this one, and checks what comes of it. */
const TUTORIAL = 'docs/writing-a-plugin.md'

const pages = markdownFiles('docs').filter(
  (page) => page !== TUTORIAL && readPage(page).blocks.some(isRun),
)

test.each(pages)('the commands of %s work on the example data', (page) => {
  const folder = scratchFolder()
  cpSync(join(ROOT, 'examples', 'projects'), folder, { recursive: true })
  expect(followPage(page, folder).stdout).not.toBe('')
})
