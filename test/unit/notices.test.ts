import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { termsOf } from '../../build/licences/terms.js'
import { ROOT } from '../../build/setup.js'
import { scratchFile } from '../support/scratch'

const notices = readFileSync(join(ROOT, 'out', 'NOTICES.txt'), 'utf8')
const sections = notices.split(`\n\n${'='.repeat(80)}\n\n`)

/** The words with which MIT, ISC, BSD, Apache, Mozilla's, Blue Oak and the font's licence grant a use. */
const GRANT = /hereby\s+grant|Redistribution and use|gives everyone as much permission/

test('every package that ships comes with the text of its licence', () => {
  const ofPackages = sections.filter((section) => /^\S+ \d+\.\d+\.\d+\S*\n/.test(section))
  const namesIn = (section: string) => section.split('\n\n')[0].match(/^\S+/gm)
  expect(ofPackages.flatMap(namesIn)).toEqual(
    expect.arrayContaining(['saxes', 'css-render', 'vdirs', '@resvg/resvg-wasm', 'rolldown']),
  )
  expect(ofPackages.filter((section) => !GRANT.test(section)).flatMap(namesIn)).toEqual([])
})

test.each([
  { name: 'stranger', license: 'MIT' },
  { name: 'vdirs', license: 'GPL-3.0' },
])('the build refuses $name under $license without a text', (manifest) => {
  const folder = dirname(scratchFile('package.json', JSON.stringify(manifest)))
  expect(() => termsOf(folder)).toThrow(`${manifest.name} has no licence file`)
})

test('the notices give the terms of every example', () => {
  const examples = join(ROOT, 'examples', 'projects')
  const files = readdirSync(examples, { recursive: true }).filter((path) =>
    /(NOTICE\.md|LICENSE\.txt)$/.test(path),
  )
  expect(files).toContain(join('german-plurals', 'LICENSE.txt'))
  const isGiven = (path: string) =>
    notices.includes(readFileSync(join(examples, path), 'utf8').trim())
  expect(files.filter((path) => !isGiven(path))).toEqual([])
})
