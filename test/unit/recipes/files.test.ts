import { readFileSync, truncateSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { LIMITS, stated } from '../../../src/core/limits'
import { pathsOutsideStudy } from '../../../src/runner/studies/reach'
import { kindred } from '../../support/command'
import { scratchFile } from '../../support/scratch'
import { studyFile } from '../../support/studies'

const GENDERS = 'word,gender\nHund,m\nTür,f\n'
const RECIPE = JSON.stringify({
  version: 1,
  steps: [{ step: 'join', options: { sheet: 'genders.csv', key: 'word' } }],
})

function layout(content: string | Uint8Array = RECIPE) {
  const words = scratchFile('words.csv', 'word,suffix\nHund,-e\nTür,-en\n')
  const folder = dirname(words)
  const genders = scratchFile('genders.csv', GENDERS, folder)
  return { words, genders, recipe: scratchFile('recipe.json', content, folder) }
}

test('a recipe that Notepad has saved as UTF-16 gives the same rows', () => {
  const [plain, wide] = [RECIPE, Buffer.from(`\ufeff${RECIPE}`, 'utf16le')].map((content) => {
    const { words, recipe } = layout(content)
    const out = join(dirname(words), 'out.csv')
    kindred(['convert', words, '--recipe', recipe, '--to', 'csv', '--out', out])
    return readFileSync(out, 'utf8')
  })
  expect(plain).toContain('gender')
  expect(wide).toBe(plain)
})

test('no command writes over a recipe, or over a sheet that it names', () => {
  const { words, genders, recipe } = layout()
  const learning = ['--learner', 'majority', '--train', words]
  for (const args of [
    ['convert', words, '--to', 'csv', '--out', recipe],
    ['convert', words, '--to', 'csv', '--out', genders],
    ['train', ...learning, '--out', genders],
    ['evaluate', ...learning, '--leave-one-out', '--predictions', genders],
  ])
    expect(kindred([...args, '--recipe', recipe]).stderr).toContain('this command reads this file')
  expect([recipe, genders].map((file) => readFileSync(file, 'utf8'))).toEqual([RECIPE, GENDERS])
})

test('looking where a study leads keeps to the limits on its files', async () => {
  const design = { datasets: [{ file: 'a.csv', recipe: 'r.json' }], learners: [{ id: 'ib1' }] }
  const file = studyFile(design, { 'r.json': '' })
  for (const [path, limit] of [
    [join(dirname(file), 'r.json'), LIMITS.recipeFile],
    [file, LIMITS.studyFile],
  ]) {
    truncateSync(path, limit.most + 1)
    await expect(pathsOutsideStudy({ file })).rejects.toThrow(`more than ${stated(limit)}`)
  }
})
