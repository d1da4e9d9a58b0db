import { expect, test } from 'vitest'
import { excerptOf, searcher } from '../../../build/manual/search/ranking.js'
import { sectionsOf } from '../../../build/manual/search/sections.js'
import { markdownFiles } from '../../support/manual'

const sections = markdownFiles('docs').flatMap((file) => sectionsOf(file, file))
const search = searcher(sections)
const best = (query: string) =>
  search(query)
    .slice(0, 3)
    .map(({ address }) => address)

test.each([
  ['ELAN', 'docs/elan.md'],
  ['backups', 'docs/app.md#backups'],
  ['how do I export to LaTeX?', 'docs/exports.md#latex'],
  ['hold out whole speakers', 'docs/studies.md#groups'],
  ['syllab', 'docs/segments.md#syllables'],
  ['standardizing', 'docs/recipes.md#standardising'],
  ['naïve bayes', 'docs/learners/naive-bayes.md'],
  ['wug tests zzyzx', 'docs/wug-test.md'],
])('“%s” finds %s among the first three', (query, address) => {
  expect(best(query)).toContain(address)
})

test('a user’s page comes before a programmer’s with the same heading', () => {
  const found = search('backups').map(({ address }) => address)
  expect(found[0]).toBe('docs/app.md#backups')
  expect(found).toContain('docs/contributing/project-file.md#backups')
})

test.each(['zzyzx', '', ' ( * \\ '])('“%s” finds nothing', (query) => {
  expect(search(query)).toEqual([])
})

test('a section holds the words of its tables and lists, without their markup', () => {
  const textOf = (address: string) => sections.find((one) => one.address === address).text
  expect(textOf('docs/app.md#projects')).toContain('File → Import Data · Ctrl+I;')
  expect(textOf('docs/security.md#limits')).toContain('TSV is written verbatim')
  expect(textOf('docs/app.md#projects')).not.toMatch(/\*\*|\]\(/)
})

test('an excerpt is where the words come together, and marks them', () => {
  const filler = 'so '.repeat(40)
  const excerpt = excerptOf(`gloss ${filler}Glosses of (morphs) ${filler}`, 'glossing a morph')
  const marked = excerpt.filter(({ isMatch }) => isMatch).map(({ word }) => word)
  expect(marked).toEqual(['Glosses', '(morphs)'])
  expect([excerpt[0].word, excerpt.at(-1).word]).toEqual(['…', '…'])
})
